package org.tickwood.purity;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;

/**
 * What the verifier found out about a condition.
 *
 * @param reason what decided the level, as a phrase whose subject is the condition
 * @param chain the calls that lead there, from the condition's own code inward
 * @param alsoReads where an unproven condition is known to read outside state, if anywhere
 */
public record Verdict(
    Level level, String reason, List<StackTraceElement> chain, @Nullable Verdict alsoReads) {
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

  public Verdict(Level level, String reason, List<StackTraceElement> chain) {
    this(level, reason, chain, null);
  }

  /** The read that rules out the kind {@code pure}, if one was found. */
  public @Nullable Verdict outsideRead() {
    return level == Level.READS_OUTSIDE_STATE ? this : alsoReads;
  }

  /** Why a condition that is declared so cannot be used with this code; null if it can. */
  public @Nullable String refusal(NodeModel declared) {
    if (level == Level.EFFECT) {
      return declared.effects() == null ? explain() : null;
    }
    Verdict read = outsideRead();
    return read == null || declared.kind() != Kind.PURE
        ? null
        : read.explain()
            + "\n"
            + "A pure condition depends on its inputs alone. Make that state an input, or do not"
            + " declare the condition pure.";
  }

  /** The reason and the source lines that lead to it, on one line. */
  public String summary() {
    StringJoiner lines = new StringJoiner(" > ", " (", ")").setEmptyValue("");
    for (StackTraceElement frame : chain) {
      boolean hasLine = frame.getFileName() != null && frame.getLineNumber() > 0;
      lines.add(hasLine ? frame.getFileName() + ":" + frame.getLineNumber() : frame.toString());
    }
    return reason + lines;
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
