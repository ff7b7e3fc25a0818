package org.tickwood.prove;

/**
 * Whether one use of a safety or live condition watches its work.
 *
 * @param guard the reading that the verdict is about
 * @param result what the search for a bad run of that reading came to
 */
public record Standing(Verdict verdict, Guard guard, Result result) {
  /** The cases that findings tell apart. */
  public enum Verdict {
    WATCHED,
    NOT_WATCHED,
    /** Its safe result is not declared, and it is watched on only one of two readings. */
    AMBIGUOUS,
    UNPROVEN,
    /** It guards no action, but its other result leads to one. */
    ONLY_REACTS,
    /** Neither of its results leads to an action. */
    POINTLESS
  }
}
