package org.tickwood.monitor.recording;

import java.util.concurrent.TimeUnit;

/**
 * When a run was last heard from, by this machine's clock. A page cannot tell that from the trace,
 * whose times may be virtual and which does not say how old its end is.
 */
public final class Pulse {
  /**
   * Times in milliseconds.
   *
   * @param hasBeaten false for a run that was read from a file, whose ages mean nothing
   * @param sinceHeard since the last sign of life
   * @param sinceNews since the last that brought a record
   * @param pace the usual time between two signs of life
   */
  public record Reading(boolean hasBeaten, long sinceHeard, long sinceNews, long pace) {}

  private long heard = System.nanoTime();
  private long news = heard;
  private long size;
  private boolean hasBeaten;
  private long lastGap;
  private long pace;

  Pulse() {}

  /** The size is that of all records so far. */
  synchronized void beat(long size) {
    long now = System.nanoTime();
    long gap = hasBeaten ? now - heard : 0;
    // One long gap is a sleep or an outage. Two in a row are a slow tree.
    pace = Math.min(gap, lastGap);
    lastGap = gap;
    heard = now;
    news = size == this.size ? news : now;
    hasBeaten = true;
    this.size = size;
  }

  public synchronized Reading read() {
    long now = System.nanoTime();
    return new Reading(hasBeaten, millis(now - heard), millis(now - news), millis(pace));
  }

  private static long millis(long nanos) {
    return TimeUnit.NANOSECONDS.toMillis(nanos);
  }
}
