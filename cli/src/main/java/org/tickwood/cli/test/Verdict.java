package org.tickwood.cli.test;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.testkit.scenario.Outcome;
import org.tickwood.testkit.scenario.TickTrace;

/**
 * What came of one scenario file.
 *
 * @param scenario its path, as given
 * @param failure why it failed, if it did
 */
record Verdict(
    String scenario,
    Result result,
    @Nullable String failure,
    List<TickTrace> ticks,
    Outcome.@Nullable Stage error,
    @Nullable String message,
    List<Finding> warnings,
    Duration took) {

  enum Result {
    PASSED,
    FAILED,
    UPDATED,
    /** It ran, and expects nothing. */
    UNCHECKED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Verdict of(
      String scenario, Result result, @Nullable String failure, Outcome outcome, Duration took) {
    return new Verdict(
        scenario,
        result,
        failure,
        outcome.ticks(),
        outcome.error(),
        outcome.message(),
        outcome.warnings(),
        took);
  }

  /** The file is no scenario, so nothing was run. */
  static Verdict unreadable(String scenario, String message) {
    return new Verdict(
        scenario,
        Result.FAILED,
        message,
        List.of(),
        Outcome.Stage.LOAD,
        message,
        List.of(),
        Duration.ZERO);
  }
}
