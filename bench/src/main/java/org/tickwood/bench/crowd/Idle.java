package org.tickwood.bench.crowd;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tickwood.AsCondition;
import org.tickwood.Crowd;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.xml.XmlReader;

/**
 * Frames of many agents whose pure guards watch an action that waits: {@code Idle [AGENTS
 * [GUARDS]]}. A frame's time includes its writes, of which one in a hundred fails a guard. The ways
 * take turns, each with agents of its own, and the median frame counts.
 */
public final class Idle {
  private static final int ROUNDS = 10;
  private static final int FRAMES_IN_A_ROUND = 10;
  private static final int ONE_IN = 100;

  private final int guards;
  private final long[] work;
  private final Instance[] agents;
  private final Entry[] sensors;
  private final Crowd crowd = new Crowd();
  private final long[] nanos = new long[ROUNDS * FRAMES_IN_A_ROUND];
  private int frame;

  /** An agent's object is its number, under which its starts and halts are summed. */
  @SuppressWarnings("ArrayRecordComponent") // It is shared on purpose, and never compared.
  private record Tally(long[] work, int agent) {}

  @AsCondition(kind = Kind.PURE)
  static boolean above(double value, double threshold) {
    return value > threshold;
  }

  private static final class Wait implements LongAction {
    @Override
    public Status start(Tick tick) {
      add(tick, 1);
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      return Status.RUNNING;
    }

    @Override
    public long waitNanos(View view) {
      return UNTIL_WOKEN;
    }

    @Override
    public void halted(Tick tick) {
      add(tick, 1_000);
    }

    private static void add(Tick tick, int amount) {
      Tally tally = tick.agent(Tally.class);
      tally.work[tally.agent] += amount;
    }
  }

  private Idle(Program program, int count, int guards) {
    this.guards = guards;
    work = new long[count];
    agents =
        IntStream.range(0, count)
            .mapToObj(i -> program.newInstance(new Tally(work, i)))
            .toArray(Instance[]::new);
    sensors =
        IntStream.range(0, guards).mapToObj(i -> program.entry("s" + i)).toArray(Entry[]::new);
  }

  private Idle inCrowd() {
    Stream.of(agents).forEach(crowd::add);
    return this;
  }

  private static Program load(int guards) {
    Loader loader =
        new Loader(new Nodes().scan(Idle.class).longAction("Wait", ports -> new Wait()));
    IntStream.range(0, guards).forEach(i -> loader.entry("s" + i, 50.0));
    String xml =
        IntStream.range(0, guards)
            .mapToObj(i -> "<Above value='{s" + i + "}' threshold='0.5'/>")
            .collect(Collectors.joining("", "<ReactiveSequence>", "<Wait/></ReactiveSequence>"));
    return loader.load(XmlReader.read("idle.xml", xml));
  }

  /** Gives a write to one agent in so many of a range. What it gets follows from the frame. */
  private void write(int from, int to, int oneIn) {
    for (int first = from; first + oneIn <= to; first += oneIn) {
      long mixed = (((long) frame << 32) + first + 1) * 0x9E3779B97F4A7C15L;
      mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
      int agent = oneIn == 1 ? first : first + (int) (mixed >>> 48) % oneIn;
      int sensor = (((int) (mixed >>> 32) & 0xFFFF) * guards) >>> 16;
      agents[agent].set(sensors[sensor], (double) (((int) (mixed >>> 16) & 0xFFFF) % 100));
    }
  }

  private void round(Runnable oneFrame) {
    for (int i = 0; i < FRAMES_IN_A_ROUND; i++, frame++) {
      long start = System.nanoTime();
      oneFrame.run();
      nanos[frame] = System.nanoTime() - start;
    }
  }

  private void poll() {
    write(0, agents.length, ONE_IN);
    for (Instance agent : agents) {
      agent.tick();
    }
  }

  private void tickTheAwake(int oneIn) {
    write(0, agents.length, oneIn);
    crowd.tick();
  }

  private void tickOnTwoThreads(ExecutorService other) {
    int half = agents.length / 2;
    CompletableFuture<?> written = CompletableFuture.runAsync(() -> write(0, half, 1), other);
    write(half, agents.length, 1);
    written.join();
    crowd.tick();
  }

  /** Of the later half of the frames. */
  private long median() {
    long[] warm = Arrays.stream(nanos, nanos.length / 2, nanos.length).sorted().toArray();
    return warm[warm.length / 2];
  }

  public static void main(String[] arguments) throws IOException {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100_000;
    int guards = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 20;
    Program program = load(guards);
    for (Idle few = new Idle(program, 1_000, guards); !program.isGenerated(); few.frame++) {
      few.poll();
    }
    ExecutorService other = Executors.newSingleThreadExecutor();
    Idle polled = new Idle(program, count, guards);
    Idle sleeping = new Idle(program, count, guards).inCrowd();
    Idle busy = new Idle(program, count, guards).inCrowd();
    Idle shared = new Idle(program, count, guards).inCrowd();
    shared.crowd.executor(other, 2);
    for (int round = 0; round < ROUNDS; round++) {
      polled.round(polled::poll);
      sleeping.round(() -> sleeping.tickTheAwake(ONE_IN));
      busy.round(() -> busy.tickTheAwake(1));
      shared.round(() -> shared.tickOnTwoThreads(other));
    }
    other.shutdown();
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("agents", count);
    figures.put("guards", guards);
    figures.put("polled_ns", polled.median());
    figures.put("sleeping_ns", sleeping.median());
    figures.put("busy_ns", busy.median());
    figures.put("busy_two_threads_ns", shared.median());
    figures.put(
        "same_checksum",
        Arrays.equals(polled.work, sleeping.work) && Arrays.equals(busy.work, shared.work));
    System.out.println(new ObjectMapper().writeValueAsString(figures));
  }
}
