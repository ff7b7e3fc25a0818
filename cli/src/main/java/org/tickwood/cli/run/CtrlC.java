package org.tickwood.cli.run;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** While it is open, an interrupt or a termination lets the tree halt before the process ends. */
final class CtrlC implements AutoCloseable {
  /** For the last tick and the halt. The slowest stop that the tree allows comes on top. */
  private static final long PATIENCE_SECONDS = 5;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;
  private final long patienceSeconds;

  CtrlC(Runnable stop, Plan plan) {
    long stopMillis = plan.nodes().stream().mapToLong(PlanNode::stopMillis).max().orElse(0);
    patienceSeconds = PATIENCE_SECONDS + TimeUnit.MILLISECONDS.toSeconds(stopMillis);
    hook =
        new Thread(
            () -> {
              stop.run();
              awaitClose();
            });
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void awaitClose() {
    try {
      if (!closed.await(patienceSeconds, TimeUnit.SECONDS)) {
        System.err.println("tickwood: the tree did not halt within " + patienceSeconds + " s");
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyEnding) {
      // The hook is running, and has just been told that it may end.
    }
  }
}
