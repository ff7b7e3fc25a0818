package org.tickwood.check;

import java.util.ArrayList;
import java.util.List;
import org.tickwood.check.Guarded.Lapse;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;

/** Words the findings of {@link SafetyNotWatched}. */
final class WatchFindings {
  private WatchFindings() {}

  /**
   * Reports work that is not watched.
   *
   * @param other the work that starts on the condition's other result, or else the same
   * @param certain false if the work may be watched after all, or may not need to be
   */
  static Finding lapse(PlanNode use, Lapse lapse, PlanNode work, PlanNode other, boolean certain) {
    boolean safety = use.evaluation().kind() == Kind.SAFETY;
    Grade grade =
        safety && certain ? Grade.REFUSED_HARMFUL : safety || certain ? Grade.WARNING : Grade.NOTE;
    List<Finding.Remark> remarks = new ArrayList<>();
    if (!lapse.by().equals(use)) {
      remarks.add(new Finding.Remark(lapse.by().span(), "because of this"));
    }
    remarks.add(new Finding.Remark(work.span(), "this runs unwatched"));
    if (!other.equals(work)) {
      remarks.add(
          new Finding.Remark(
              other.span(), "so does this, on the other result; only the reaction may"));
    }
    return SafetyNotWatched.RULE
        .at(use.span(), grade, subject(use) + " " + problem(use, lapse, work))
        .with(remarks)
        .suggesting(mend(lapse, work));
  }

  static Finding shared(PlanNode use, PlanNode aggregate) {
    return SafetyNotWatched.ASSUMED
        .at(
            use.span(),
            Grade.NOTE,
            subject(use)
                + " halts nothing by itself: another member of "
                + aggregate
                + " can decide in its place")
        .suggesting("if it must be able to, move it out of " + aggregate);
  }

  static Finding mayStall(PlanNode use, PlanNode above) {
    boolean branches = above.has(Habit.BRANCHES);
    return SafetyNotWatched.ASSUMED
        .at(
            use.span(),
            above.origin() == PlanNode.Origin.JAVA ? Grade.WARNING : Grade.NOTE,
            subject(use)
                + " watches its work only if "
                + (branches
                    ? "the first child of " + above + " never gives RUNNING"
                    : above + " ticks or halts a running child in every tick"))
        .with(List.of(new Finding.Remark(above.span(), "the habits do not say")))
        .suggesting(
            branches
                ? "model that child as a condition, or give it _habits=\"instant\""
                : "if it does, give it the habit resumes or reactive");
  }

  static Finding takenAsReaction(PlanNode use, PlanNode reaction, int result) {
    String status = result == Answers.SUCCESS ? "SUCCESS" : "FAILURE";
    return SafetyNotWatched.ASSUMED
        .at(
            use.span(),
            Grade.NOTE,
            subject(use)
                + " does not watch "
                + reaction
                + ", which is right only if "
                + status
                + " is its adverse result")
        .with(List.of(new Finding.Remark(reaction.span(), "taken as the reaction")))
        .suggesting("say which in its model: _habits=\"safe_on_success\" or \"safe_on_failure\"");
  }

  private static String subject(PlanNode use) {
    return "the " + use.evaluation().kind() + " condition " + use;
  }

  private static String problem(PlanNode use, Lapse lapse, PlanNode work) {
    PlanNode by = lapse.by();
    return switch (lapse.cause()) {
      case RESUMED ->
          "is not asked again while "
              + work
              + " runs, since "
              + by
              + " resumes at its running child";
      case BESIDE -> "does not watch " + work + ", which runs beside it under " + by;
      case LEFT_OUT ->
          "is not asked in every tick in which "
              + work
              + " runs: "
              + (by.equals(use) ? "a pre-condition" : by)
              + " may answer without it";
      case OVERRULED ->
          "cannot be relied on to halt "
              + work
              + ": "
              + by
              + " may give the same answer on either of its results";
      case IN_VAIN ->
          "cannot keep "
              + work
              + " stopped: however the reaction under "
              + by
              + " ends, "
              + work
              + " starts again";
      case TOO_LATE -> "comes after " + work + " under " + by + ", so it does not guard that";
      case STALLED ->
          "is not asked while the first child of "
              + by
              + " gives RUNNING, yet "
              + work
              + " is not halted then";
      case UNKNOWN_HABITS ->
          "may or may not watch " + work + ": the habits of " + by + " do not say";
    };
  }

  private static String mend(Lapse lapse, PlanNode work) {
    PlanNode by = lapse.by();
    String ahead = "put the condition ahead of " + work + " in a ReactiveSequence";
    return switch (lapse.cause()) {
      case RESUMED ->
          by.has(Habit.BRANCHES)
              ? "use a WhileDoElse, which asks in every tick"
              : by.has(Habit.ADVANCES_ON_FAILURE)
                  ? "put the condition ahead of " + work + " in a ReactiveFallback"
                  : ahead + "; steps that must not restart go in a Sequence inside it";
      case BESIDE -> ahead;
      case STALLED -> "put the condition ahead of " + by + " in a ReactiveSequence";
      case LEFT_OUT -> "take the condition out from under that, so that nothing can skip it";
      case OVERRULED ->
          "let its result reach the reactive node; if any one of several conditions is enough, say"
              + " so with AnyOf";
      case IN_VAIN -> "let the reaction end with the result that keeps " + work + " from starting";
      case TOO_LATE ->
          work.has(Habit.LONG) || work.origin() != PlanNode.Origin.MODEL
              ? ahead
              : ahead + " or, if that never runs, give its model _habits=\"instant\"";
      case UNKNOWN_HABITS ->
          "declare them in its model, as in _habits=\"advances_on_success;reactive\" or"
              + " \"passes_result\"";
    };
  }
}
