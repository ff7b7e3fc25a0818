package org.tickwood.cli.run;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While it is open, an interrupt or a termination lets the tree halt before the process ends. */
final class CtrlC implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 10;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;

  CtrlC(Runnable stop) {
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
      if (!closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        System.err.println("tickwood: the tree did not halt within " + PATIENCE_SECONDS + " s");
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
