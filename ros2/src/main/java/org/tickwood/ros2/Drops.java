package org.tickwood.ros2;

import java.util.concurrent.TimeUnit;

/** Counts the messages of one reader that were dropped, and reports at most once a second. */
final class Drops {
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final Connection connection;
  private final String name;
  private long total;
  private long reportedAt = System.nanoTime() - QUIET_NANOS;

  Drops(Connection connection, String name) {
    this.connection = connection;
    this.name = name;
  }

  synchronized void add(long count, String cause) {
    total += count;
    long now = System.nanoTime();
    if (now - reportedAt >= QUIET_NANOS) {
      reportedAt = now;
      connection.report(name + ": dropped a message (" + total + " so far): " + cause);
    }
  }

  synchronized long total() {
    return total;
  }
}
