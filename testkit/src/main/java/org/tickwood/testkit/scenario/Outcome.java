package org.tickwood.testkit.scenario;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;

/**
 * What a scenario's tree did.
 *
 * @param ticks those that ended well
 * @param error where the run broke off, if it did
 * @param message the cause of that error
 * @param warnings parts of the scenario that had no effect
 * @param failedAssertions why each assertion of {@code expect} fails that does
 */
public record Outcome(
    Scenario scenario,
    List<TickTrace> ticks,
    @Nullable Stage error,
    @Nullable String message,
    List<Finding> warnings,
    List<String> failedAssertions) {

  /** Where a run can break off. */
  public enum Stage {
    LOAD,
    TICK;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Outcome {
    ticks = List.copyOf(ticks);
    warnings = List.copyOf(warnings);
    failedAssertions = List.copyOf(failedAssertions);
  }

  /**
   * Why the test fails, if it does: the first difference from {@code expect}, in several lines.
   * Without {@code expect}, only an error fails it.
   */
  public Optional<String> failure() {
    return scenario.expect == null
        ? Optional.ofNullable(message)
        : scenario.expect.differenceFrom(this);
  }

  /**
   * Whether it may be recorded as the scenario's {@code expect}. A tree that is broken for the
   * moment must not wipe out the trace that it should give, nor what an author has picked out.
   */
  public boolean mayBeRecorded() {
    return !hasUnexpectedError() && (scenario.expect == null || scenario.expect.givesWayTo(this));
  }

  /** Whether there is an error that the scenario does not foresee. */
  public boolean hasUnexpectedError() {
    return error != null && (scenario.expect == null || !scenario.expect.foresees(this));
  }
}
