package org.tickwood.prove;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;

/** What a search for a run comes to. */
public sealed interface Result {
  /** There is no such run. That is a proof. */
  record None() implements Result {}

  record Found(Run run) implements Result {}

  /**
   * It is not known whether there is one.
   *
   * @param node the node whose rule is not known, if that is the reason
   */
  record Undecided(Reason reason, @Nullable PlanNode node) implements Result {}

  /** Why a question is not decided. */
  enum Reason {
    /** The answer depends on a control or decorator whose rule the prover cannot follow. */
    UNKNOWN_NODE,
    /** The search is past its limit. */
    LIMIT,
    /** A run was found that rests on guessed values, and no real one like it. */
    UNCONFIRMED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
