package org.tickwood.purity;

import java.util.List;

/**
 * What the verifier found out about a condition.
 *
 * @param reason what decided the level, as a phrase whose subject is the condition
 * @param chain the calls that lead there, from the condition's own code inward
 */
public record Verdict(Level level, String reason, List<StackTraceElement> chain) {
  /** From best to worst. A condition gets the worst that applies. */
  public enum Level {
    /** It depends on its inputs alone. */
    PURE,
    /** It changes nothing, but reads a sensor, a clock or other state that is not an input. */
    READS_OUTSIDE_STATE,
    /** No effect was found, but some of the code could not be read. */
    UNPROVEN,
    /** It writes an object that the call did not create, or does I/O. */
    EFFECT
  }

  public Verdict {
    chain = List.copyOf(chain);
  }

  /** The reason, the call chain down to the source line, and what to do, on several lines. */
  public String explain() {
    StringBuilder text = new StringBuilder("It ").append(reason).append('.');
    String verb = "\n  in ";
    for (StackTraceElement frame : chain) {
      text.append(verb).append(frame);
      verb = "\n  calling ";
    }
    return text.append(advice()).toString();
  }

  private String advice() {
    return switch (level) {
      case PURE, READS_OUTSIDE_STATE -> "";
      case UNPROVEN -> "\nCheck it with the test kit's ConditionAssertions.";
      case EFFECT ->
          "\nMove the effect into an action. To remember a value or a time, use ports.mark().";
    };
  }
}
