package org.tickwood.ros2;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the messages of one reader that were dropped, and reports each cause once a second. */
final class Drops {
  private static final long PERIOD_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final int MOST_REPORTS_A_PERIOD = 4;

  private final Connection connection;
  private final String name;
  private final Set<String> reported = new HashSet<>();
  private long periodStart = System.nanoTime();

  /** Read without the lock, so that a condition that asks for it never waits for the log. */
  private final AtomicLong total = new AtomicLong();

  Drops(Connection connection, String name) {
    this.connection = connection;
    this.name = name;
  }

  synchronized void add(long count, String cause) {
    long soFar = total.addAndGet(count);
    long now = System.nanoTime();
    if (now - periodStart >= PERIOD_NANOS) {
      periodStart = now;
      reported.clear();
    }
    if (reported.size() < MOST_REPORTS_A_PERIOD && reported.add(cause)) {
      connection.report(name + ": dropped a message (" + soFar + " so far): " + cause);
    }
  }

  long total() {
    return total.get();
  }
}
