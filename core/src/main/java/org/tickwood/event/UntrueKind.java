package org.tickwood.event;

import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/**
 * A condition whose cached result was out of date, as found by {@code Loader.audit}. What the
 * condition declares, such as {@code _kind="pure"}, is therefore not true.
 *
 * @param why what allowed the skip, and is therefore untrue
 * @param kept the result that the tree was given
 */
public record UntrueKind(PlanNode condition, Observer.Skip why, Status kept, long tick) {
  @Override
  public String toString() {
    String claim =
        switch (why) {
          case INVARIANT -> "is declared invariant";
          case PURE -> "is declared pure, and no input was written";
          default -> "is cached with _cache_on, and none of those events or writes happened";
        };
    return condition.span()
        + ": "
        + condition
        + " "
        + claim
        + ", but in tick "
        + tick
        + " its result was no longer "
        + kept;
  }
}
