package org.tickwood.bench.parallel;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.model.Status;
import org.tickwood.tree.NodeBuilder;
import org.tickwood.tree.Trees;

/**
 * Compares a tick of a Parallel that keeps the promise with one of an ordered Parallel, which is
 * what BehaviorTree.CPP has. The two take turns in short rounds, and the best round of each counts.
 *
 * <p>Usage: {@code bench/run parallel.Ticks [AUTO|GENERATED|INTERPRETED]}
 */
public final class Ticks {
  private static final long NANOS_FOR_A_ROW = 2_000_000_000;
  private static final int TICKS_IN_A_ROUND = 20_000;

  private Ticks() {}

  public static void main(String[] arguments) {
    Engine engine = arguments.length == 0 ? Engine.AUTO : Engine.valueOf(arguments[0]);
    System.out.println("children  shape      isolation   ns/tick   ordered   ratio   bytes/tick");
    for (Shape.Children children : Shape.Children.values()) {
      for (Shape shape : Shape.values()) {
        compare(shape, children, engine);
      }
    }
  }

  private static void compare(Shape shape, Shape.Children children, Engine engine) {
    String isolation = shape == Shape.APART ? "" : "snapshot";
    Instance measured = instance(shape, shape.tree(children, isolation), engine);
    Instance ordered = instance(shape, shape.tree(children, "ordered"), engine);
    double best = Double.MAX_VALUE;
    double bestOrdered = Double.MAX_VALUE;
    for (long start = System.nanoTime(); System.nanoTime() - start < NANOS_FOR_A_ROW; ) {
      best = Math.min(best, nanosPerTick(measured));
      bestOrdered = Math.min(bestOrdered, nanosPerTick(ordered));
    }
    System.out.printf(
        Locale.ROOT,
        "%-9s %-10s %-9s %9.1f %9.1f %7.2f %12.3f%n",
        children,
        shape,
        isolation.isEmpty() ? "none" : isolation,
        best,
        bestOrdered,
        best / bestOrdered,
        bytesPerTick(measured));
  }

  private static Instance instance(Shape shape, NodeBuilder tree, Engine engine) {
    Loader loader = new Loader(shape.nodes()).engine(engine).entry("input", 1.0);
    IntStream.range(0, Shape.SIZE).forEach(key -> loader.entry("k" + key, 1.0));
    return loader.load(Trees.document(tree)).newInstance();
  }

  private static double nanosPerTick(Instance instance) {
    long start = System.nanoTime();
    for (int i = 0; i < TICKS_IN_A_ROUND; i++) {
      if (instance.tick() == Status.FAILURE) {
        throw new IllegalStateException("the Parallel has failed");
      }
    }
    return (System.nanoTime() - start) / (double) TICKS_IN_A_ROUND;
  }

  private static double bytesPerTick(Instance instance) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    nanosPerTick(instance);
    return (threads.getCurrentThreadAllocatedBytes() - before) / (double) TICKS_IN_A_ROUND;
  }
}
