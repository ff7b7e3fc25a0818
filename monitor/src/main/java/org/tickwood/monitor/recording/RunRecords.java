package org.tickwood.monitor.recording;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Run;

/** Writes the prover's runs as trace records, which the page plays as it does a recording. */
public final class RunRecords {
  /** The bytes that all the runs of one list may take, so that a page still opens quickly. */
  private static final int ROOM = 1 << 20;

  private int room = ROOM;

  /** The run of a finding, as the prover saw it. */
  Outline.Run sketch(Run run) {
    Encoder encoder = new Encoder(room);
    run.visits().showTo(forwardingTo(encoder));
    encoder.ended("");
    int culprit = run.steps().get(run.steps().size() - 1).node().uid();
    return new Outline.Run(keep(encoder), 0, true, culprit);
  }

  /**
   * A run as the engine plays it.
   *
   * @param played describes the tree that is played
   * @param shown describes the tree on the page, which has the same nodes but may have other keys
   * @param player plays the run, and hands out the instance before its first tick
   */
  public Outline.Run record(
      Run run, Outline played, Outline shown, Consumer<Consumer<Instance>> player) {
    Encoder encoder = new Renumbering(room, played.keys(), shown.keys());
    Destination destination = Destination.decoded(played, encoder, () -> {}, () -> {});
    List<Recorder> recorders = new ArrayList<>();
    player.accept(
        instance -> {
          Recorder recorder = new Recorder(instance, played, destination, false);
          recorder.waitForRoom();
          recorders.add(recorder);
        });
    try {
      recorders.get(0).close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Outline.Run(keep(encoder), run.ticksBeforeLoop() + 1, false, 0);
  }

  private String keep(Encoder encoder) {
    if (encoder.overflowed() || encoder.size() > room) {
      return "";
    }
    room -= encoder.size();
    return Base64.getEncoder().encodeToString(Arrays.copyOf(encoder.bytes(), encoder.size()));
  }

  /** Whether each run in an outline that has been read from a file can be played. */
  static boolean areWhole(Outline outline) {
    return Stream.concat(
            outline.findings().stream().map(Outline.Problem::run),
            outline.assertions().stream().map(Outline.Assertion::run))
        .filter(Objects::nonNull)
        .allMatch(run -> isWhole(run, outline));
  }

  private static boolean isWhole(Outline.Run run, Outline outline) {
    Decoder decoder = new Decoder(outline, new TraceEvents() {});
    try {
      ByteBuffer records = ByteBuffer.wrap(Base64.getDecoder().decode(run.records()));
      decoder.read(records);
      return (decoder.hasEnded() || run.records().isEmpty())
          && !records.hasRemaining()
          && run.culprit() >= 0
          && run.culprit() <= outline.nodes().size();
    } catch (IllegalArgumentException | Decoder.Damage damaged) {
      return false;
    }
  }

  private static Observer forwardingTo(TraceEvents events) {
    return new Observer() {
      @Override
      public void tickStarted(long tick, long nanoTime) {
        events.tickStarted(tick, nanoTime);
      }

      @Override
      public void tickEnded(Status status) {
        events.tickEnded(status);
      }

      @Override
      public void entered(PlanNode node) {
        events.entered(node.uid());
      }

      @Override
      public void returned(PlanNode node, Status status) {
        events.returned(node.uid(), status);
      }

      @Override
      public void skipped(PlanNode node, Skip why) {
        events.skipped(node.uid(), why);
      }

      @Override
      public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
        events.halted(node.uid(), cause, by == null ? 0 : by.uid());
      }
    };
  }

  /** Gives each key the number that its name has in another outline. */
  private static final class Renumbering extends Encoder {
    private final List<String> names;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final boolean isNeedless;
    private int nextNumber;

    Renumbering(int limit, List<String> from, List<String> to) {
      super(limit);
      names = new ArrayList<>(from);
      isNeedless = from.equals(to);
      to.forEach(name -> numbers.putIfAbsent(name, nextNumber++));
    }

    @Override
    public void keyNamed(int key, String name) {
      if (isNeedless) {
        super.keyNamed(key, name);
      } else if (key == names.size()) {
        names.add(name);
      }
    }

    @Override
    public void wrote(int key, @Nullable Object value, int writer, int seenBy) {
      super.wrote(number(key), value, writer, seenBy);
    }

    @Override
    public void restated(int key, @Nullable Object value, int writer, long tick) {
      super.restated(number(key), value, writer, tick);
    }

    private int number(int key) {
      return isNeedless
          ? key
          : numbers.computeIfAbsent(
              names.get(key),
              name -> {
                super.keyNamed(nextNumber, name);
                return nextNumber++;
              });
    }
  }
}
