package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** Random trees whose actions claim resources, stop slowly and throw. */
class HandOverPropertiesTest {
  private static final int TREES = 400;
  private static final List<String> CLAIMS = List.of("", "wheels", "arm", "wheels;arm");
  private static final List<String> CONTROLS =
      List.of(
          "Sequence",
          "Fallback",
          "ReactiveFallback",
          "ReactiveFallback",
          "SequenceWithMemory",
          "IfThenElse",
          "WhileDoElse",
          "TryCatch catch_on_halt='true'",
          "RoundRobin",
          "Parallel success_count='1'");
  private static final List<String> DECORATORS =
      List.of(
          "Inverter",
          "ForceFailure",
          "Timeout msec='3'",
          "RetryUntilSuccessful num_attempts='2'",
          "Delay delay_msec='2'",
          "ForceSuccess _while='n != 1'");

  @RegisterExtension final Warnings warnings = new Warnings();

  /** One run. A holder is active from its start until it finishes or has come to rest. */
  private static final class Run {
    final List<String> log = new ArrayList<>();
    final List<String> overlaps = new ArrayList<>();
    final List<Holder> holders = new ArrayList<>();
    final Random random;

    Run(long seed, String xml, Engine engine) {
      random = new Random(seed);
      Nodes nodes =
          new Nodes()
              .longAction(
                  "Hold", ports -> new Holder(ports.inputInt("id"), ports.inputInt("holds")));
      VirtualClock clock = new VirtualClock();
      Instance tree =
          new Loader(nodes)
              .quiet()
              .engine(engine)
              .entry("n", 0)
              .load(Rig.xml(xml))
              .newInstance(null, clock);
      for (int i = 0; i < 100; i++) {
        tree.set("n", random.nextInt(4));
        try {
          log.add(tree.tick().name());
        } catch (TickException failure) {
          log.add(failure.getMessage());
        }
        clock.park(1_000_000);
      }
    }

    private final class Holder implements LongAction {
      private final IntInput id;
      private final IntInput holds;
      private boolean runs;
      private long restsAt;

      Holder(IntInput id, IntInput holds) {
        this.id = id;
        this.holds = holds;
        holders.add(this);
      }

      @Override
      public Status start(Tick tick) {
        for (Holder other : holders) {
          if ((other.runs || other.isStopping(tick))
              && (other.holds.get(tick) & holds.get(tick)) != 0) {
            overlaps.add(id.get(tick) + " started beside " + other.id.get(tick) + " after " + log);
          }
        }
        runs = true;
        return running(tick);
      }

      @Override
      public Status running(Tick tick) {
        call("run", tick);
        runs = random.nextInt(3) != 0;
        return runs ? Status.RUNNING : Status.of(random.nextBoolean());
      }

      @Override
      public void halted(Tick tick) {
        runs = false;
        restsAt = tick.nanoTime() + random.nextInt(5) * 1_000_000L;
        call("halt", tick);
      }

      @Override
      public boolean isStopping(View view) {
        return view.nanoTime() < restsAt;
      }

      private void call(String hook, Tick tick) {
        log.add(hook + " " + id.get(tick));
        if (random.nextInt(100) == 0) {
          throw new IllegalStateException("a fault");
        }
      }
    }
  }

  private static String tree(Random random, int depth) {
    int sort = depth == 0 ? random.nextInt(3) : 2 + random.nextInt(6);
    if (sort == 0) {
      return "<ScriptCondition code='n == " + random.nextInt(4) + "'/>";
    }
    if (sort <= 2) {
      int holds = 1 + random.nextInt(3);
      return "<Hold id='%d' holds='%d' _claims='%s' _stop_ms='3'/>"
          .formatted(random.nextInt(1000), holds, CLAIMS.get(holds));
    }
    List<String> tags = sort == 3 ? DECORATORS : CONTROLS;
    String tag = tags.get(random.nextInt(tags.size()));
    String children =
        Stream.generate(() -> tree(random, depth - 1))
            .limit(sort == 3 ? 1 : 2 + random.nextInt(2))
            .collect(Collectors.joining());
    return "<%s>%s</%s>".formatted(tag, children, tag.replaceFirst(" .*", ""));
  }

  @Test
  void inATreeThatLoadsNoClaimHasTwoActiveHoldersOnEitherEngine() {
    int loaded = 0;
    for (int seed = 0; seed < TREES; seed++) {
      String xml = tree(new Random(seed * 7919L), 1 + seed % 3);
      try {
        Run run = new Run(seed, xml, Engine.INTERPRETED);
        assertThat(run.overlaps.stream().limit(1)).as(xml).isEmpty();
        assertThat(new Run(seed, xml, Engine.GENERATED).log).as(xml).isEqualTo(run.log);
        loaded++;
      } catch (LoadException refused) {
        assertThat(refused.findings())
            .as(xml)
            .allMatch(finding -> finding.rule().name().equals("resource-conflict"));
      }
    }
    assertThat(loaded).isGreaterThan(TREES / 2);
  }
}
