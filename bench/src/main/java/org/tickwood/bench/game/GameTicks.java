package org.tickwood.bench.game;

import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.Timepiece;
import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.utils.NonBlockingSemaphoreRepository;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.tickwood.Crowd;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.xml.XmlReader;

/**
 * Times each game node against its counterpart in gdx-ai: {@code game.GameTicks [AGENTS
 * [SHAPE...]]}. Each figure is the median of several rounds in a JVM of its own. It fails unless
 * both libraries do the same work on average.
 */
public final class GameTicks {
  private static final String ONE_SIDE = "--side";
  private static final int FRAME_MILLIS = 16;
  private static final int WARM_UP_ROUNDS = 12;
  private static final int ROUNDS = 9;
  private static final long ROUND_NANOS = 100_000_000;
  private static final int TICKS_BETWEEN_CLOCK_READS = 1_000;
  private static final double MOST_WORK_DIFFERENCE = 0.05;

  private record Figures(double nanos, double bytes, double work) {}

  private GameTicks() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length > 0 && arguments[0].equals(ONE_SIDE)) {
      Shape shape = Shape.valueOf(arguments[2]);
      int agents = Integer.parseInt(arguments[3]);
      Figures own =
          measure(
              arguments[1].equals("gdx") ? gdx(shape, agents) : tickwood(shape, agents), agents);
      System.out.println(own.nanos + " " + own.bytes + " " + own.work);
      return;
    }
    String agents = arguments.length > 0 ? arguments[0] : "1";
    List<Shape> shapes =
        arguments.length > 1
            ? Stream.of(arguments).skip(1).map(Shape::valueOf).toList()
            : List.of(Shape.values());
    System.out.println("| ns a tick of 20 nodes | Tickwood | gdx-ai | ratio | bytes a tick |");
    for (Shape shape : shapes) {
      Figures ours = inNewJvm("tickwood", shape, agents);
      Figures theirs = inNewJvm("gdx", shape, agents);
      if (Math.abs(ours.work / theirs.work - 1) > MOST_WORK_DIFFERENCE) {
        throw new IllegalStateException(shape + " did different work: " + ours + ", " + theirs);
      }
      System.out.printf(
          Locale.ROOT,
          "| %s | %.0f | %.0f | %.1fx | %.1f |%n",
          shape,
          ours.nanos,
          theirs.nanos,
          theirs.nanos / ours.nanos,
          ours.bytes);
    }
  }

  private static Figures inNewJvm(String side, Shape shape, String agents)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                GameTicks.class.getName(),
                ONE_SIDE,
                side,
                shape.name(),
                agents)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(side + " ended with " + process.exitValue());
    }
    double[] numbers =
        Stream.of(output.strip().split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    return new Figures(numbers[0], numbers[1], numbers[2]);
  }

  /** Gives a frame: it ticks each agent, and moves the time on. */
  private static Runnable tickwood(Shape shape, int agents) {
    Program program =
        new Loader(new Nodes().gameNodes().scan(Shape.Leaves.class))
            .engine(Engine.GENERATED)
            .load(XmlReader.read("tree.xml", shape.xml()));
    VirtualClock clock = new VirtualClock();
    Duration frame = Duration.ofMillis(FRAME_MILLIS);
    Instance[] instances =
        Stream.generate(() -> program.newInstance(null, clock))
            .limit(agents)
            .toArray(Instance[]::new);
    if (shape == Shape.RANDOM_WAIT_IN_CROWD) {
      Crowd crowd = new Crowd(clock);
      Stream.of(instances).forEach(crowd::add);
      return () -> {
        crowd.tick();
        clock.advance(frame);
      };
    }
    return () -> {
      for (Instance instance : instances) {
        instance.tick();
      }
      if (shape.takesTime()) {
        clock.advance(frame);
      }
    };
  }

  private static Runnable gdx(Shape shape, int agents) {
    NonBlockingSemaphoreRepository.addSemaphore("door", 3);
    Timepiece time = GdxAI.getTimepiece();
    BehaviorTree<?>[] trees =
        Stream.generate(() -> new BehaviorTree<>(shape.gdxTree(), ""))
            .limit(agents)
            .toArray(BehaviorTree<?>[]::new);
    return () -> {
      for (BehaviorTree<?> tree : trees) {
        tree.step();
      }
      if (shape.takesTime()) {
        time.update(FRAME_MILLIS / 1000f);
      }
    };
  }

  private static Figures measure(Runnable frame, int agents) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int frames = Math.max(TICKS_BETWEEN_CLOCK_READS / agents, 1);
    // gdx-ai keeps its time in a float, which grows coarse, so the work is compared early on.
    repeat(frame, 200);
    long workBefore = Shape.work;
    int compared = Math.max(20_000 / agents, 100);
    repeat(frame, compared);
    double work = (Shape.work - workBefore) / ((double) compared * agents);
    double[] nanos = new double[ROUNDS];
    double bytes = Double.MAX_VALUE;
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      long ticks = 0;
      long allocated = threads.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      while (System.nanoTime() - start < ROUND_NANOS) {
        repeat(frame, frames);
        ticks += (long) frames * agents;
      }
      nanos[Math.max(round, 0)] = (System.nanoTime() - start) / (double) ticks;
      bytes =
          Math.min(bytes, (threads.getCurrentThreadAllocatedBytes() - allocated) / (double) ticks);
    }
    Arrays.sort(nanos);
    return new Figures(nanos[ROUNDS / 2], bytes, work);
  }

  private static void repeat(Runnable frame, int times) {
    for (int i = 0; i < times; i++) {
      frame.run();
    }
  }
}
