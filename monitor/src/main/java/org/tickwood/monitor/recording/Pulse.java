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
   * @param sinceNews since the last that brought a tick or a halt
   * @param pace the usual time between two signs of life
   */
  public record Reading(boolean hasBeaten, long sinceHeard, long sinceNews, long pace) {}

  private long heard = System.nanoTime();
  private long news = heard;
  private boolean wasAsleep;
  private boolean hasBeaten;
  private long lastGap;
  private long pace;

  Pulse() {}

  synchronized void beat(boolean hasNews, boolean isAsleep) {
    long now = System.nanoTime();
    long gap = hasBeaten && !wasAsleep ? now - heard : 0;
    // One long gap is an outage. Two in a row are a slow tree.
    pace = Math.min(gap, lastGap);
    lastGap = gap;
    heard = now;
    news = hasNews ? now : news;
    hasBeaten = true;
    wasAsleep = isAsleep;
  }

  public synchronized Reading read() {
    long now = System.nanoTime();
    return new Reading(hasBeaten, millis(now - heard), millis(now - news), millis(pace));
  }

  private static long millis(long nanos) {
    return TimeUnit.NANOSECONDS.toMillis(nanos);
  }
}
