package org.tickwood.monitor.trace;

import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;

/**
 * The records of a trace, with nodes and keys numbered as in its {@link Outline}. They mean what
 * {@link Observer}'s calls mean. A value is a Boolean, Long, Double or String, or null for an entry
 * that was removed. Times are nanoseconds since the first tick. A receiver that cannot write throws
 * {@link java.io.UncheckedIOException}.
 */
public interface TraceEvents {
  default void tickStarted(long tick, long nanos) {}

  default void tickEnded(Status status) {}

  default void tickFailed(int node, String message) {}

  /** The time of the records that follow. Without it, they have the time of their tick. */
  default void timePassed(long nanos) {}

  default void entered(int node) {}

  default void returned(int node, Status status) {}

  default void skipped(int node, Observer.Skip why) {}

  default void evaluatedOffThread(int node, @Nullable Status status, long nanosTaken) {}

  /** The cause is null if the source does not tell it. */
  default void halted(int node, Observer.@Nullable Cause cause, int by) {}

  default void stopping(int action, Observer.Stop stage) {}

  default void heldBack(int action, int stopping) {}

  /** Comes between two ticks. The sleep lasts until the next record. */
  default void fellAsleep(long nanosToAlarm) {}

  /**
   * Comes between two ticks, so that what has happened since the last need not wait for the next.
   */
  default void caughtUp() {}

  /**
   * The instance goes on with another tree or a restored state, in the {@linkplain TraceSource#next
   * next run}.
   */
  default void reloaded() {}

  /** Names a key that the outline does not have. It may be named again later. */
  default void keyNamed(int key, String name) {}

  default void wrote(int key, @Nullable Object value, int writer, int seenBy) {}

  /** Gives an entry whose write the trace does not hold. Tick 0 is before the recording began. */
  default void restated(int key, @Nullable Object value, int writer, long tick) {}

  /** Ticks are missing here. Entries are restated next; which nodes were running is not. */
  default void dropped(long ticks) {}

  /** A run's last record. The problem is empty if the recording was closed in good order. */
  default void ended(String problem) {}
}
