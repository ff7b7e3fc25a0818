package org.tickwood.bench.tick;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Ticks different trees in turn in one JVM, and then each by itself: {@code ManyTrees TREE...}. The
 * first tree is also timed before the JVM has met any other.
 */
public final class ManyTrees {
  private static final long SECOND = 1_000_000_000;
  private static final int SECONDS_IN_TURN = 15;
  private static final int ROUNDS = 200;

  private ManyTrees() {}

  public static void main(String[] files) throws IOException {
    List<Workload> trees = new ArrayList<>(List.of(load(files[0])));
    System.out.printf("the first tree, in a new JVM: %.1f ns%n", nanosPerTick(trees, 3 * SECOND));
    for (int i = 1; i < files.length; i++) {
      trees.add(load(files[i]));
    }
    double inTurn = 0;
    for (int second = 1; second <= SECONDS_IN_TURN; second++) {
      inTurn = nanosPerTick(trees, SECOND);
      System.out.printf("%2d s: %,.1f ns for each of %d in turn%n", second, inTurn, trees.size());
    }
    double alone =
        trees.stream()
            .mapToDouble(tree -> nanosPerTick(List.of(tree), 5 * SECOND / trees.size()))
            .average()
            .orElseThrow();
    System.out.printf(
        "each alone: %.1f ns; in turn takes %.2f times that%n", alone, inTurn / alone);
  }

  private static Workload load(String file) throws IOException {
    return Workload.of("tickwood", Path.of(file), 1).orElseThrow();
  }

  /** The best of some rounds. */
  private static double nanosPerTick(List<Workload> trees, long nanos) {
    Workload[] all = trees.toArray(Workload[]::new);
    int turns = Math.max(1, 1_000 / all.length);
    double best = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      long ticks = 0;
      for (; System.nanoTime() - start < nanos / ROUNDS; ticks += (long) turns * all.length) {
        for (int turn = 0; turn < turns; turn++) {
          for (Workload tree : all) {
            tree.tick();
          }
        }
      }
      best = Math.min(best, (double) (System.nanoTime() - start) / (double) ticks);
    }
    return best;
  }
}
