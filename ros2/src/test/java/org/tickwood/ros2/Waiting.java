package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** Waits for other threads and processes, long enough for the slowest machine. */
final class Waiting {
  static final Duration LONG = Duration.ofSeconds(20);
  static final Duration SHORT = Duration.ofMillis(600);

  private Waiting() {}

  static ConditionFactory eventually() {
    return Awaitility.await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(5))
        .atMost(LONG);
  }

  static <T> T awaited(Future<T> future) throws Exception {
    return future.get(LONG.toSeconds(), TimeUnit.SECONDS);
  }

  static String failureOf(Future<?> future) {
    Throwable thrown = catchThrowable(() -> awaited(future));
    assertThat(thrown).hasCauseInstanceOf(Ros2Exception.class);
    return thrown.getCause().getMessage();
  }
}
