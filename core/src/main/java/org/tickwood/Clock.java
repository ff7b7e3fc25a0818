package org.tickwood;

import java.util.concurrent.locks.LockSupport;

/** The time that timers and caches go by. */
@FunctionalInterface
public interface Clock {
  Clock SYSTEM = System::nanoTime;

  /** Nanoseconds from any fixed moment. It must never go back. */
  long nanoTime();

  /** Waits this long at most. It may return early, and must when its thread is unparked. */
  default void park(long nanos) {
    LockSupport.parkNanos(nanos);
  }
}
