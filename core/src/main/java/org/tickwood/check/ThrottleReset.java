package org.tickwood.check;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds a decorator that spaces out the runs of its child, but never keeps its state to do so. */
public final class ThrottleReset {
  public static final RuleInfo RULE =
      new RuleInfo(
          "throttle-reset",
          "A decorator that limits how often its child runs, such as RateController,"
              + " has no effect. A reactive node or a loop above it resets it each time the"
              + " child has finished, so it never waits.");

  private ThrottleReset() {}

  static void check(Prover prover, Consumer<Finding> report) {
    for (PlanNode node : prover.plan().nodes()) {
      if (node.model().category() == Category.DECORATOR
          && node.has(Habit.LINGERS)
          && !node.has(Habit.INSTANT)) {
        checkAncestors(node, prover.facts(), report);
      }
    }
  }

  /**
   * The nearest node that ticks it again decides. A plain node on the way resets it by finishing.
   */
  private static void checkAncestors(PlanNode throttle, Facts facts, Consumer<Finding> report) {
    PlanNode child = throttle;
    for (PlanNode above = child.parent(); above != null; child = above, above = above.parent()) {
      if (above.has(Habit.REACTIVE)) {
        PlanNode runner = runnerAfter(child, child.equals(throttle), facts);
        if (runner != null) {
          report.accept(
              finding(throttle, above, "in every tick in which " + runner + " runs")
                  .with(
                      List.of(
                          new Finding.Remark(runner.span(), "this keeps " + above + " RUNNING"))));
        }
        return;
      }
      if (above.has(Habit.REPEATS) && above.has(Habit.MASKS_SUCCESS)) {
        report.accept(finding(throttle, above, "in every round"));
        return;
      }
      if (above.has(Habit.GATES) || facts.whyUnknown(above) != null) {
        return;
      }
    }
  }

  /** A later sibling that runs on after the child has finished. */
  private static @Nullable PlanNode runnerAfter(PlanNode child, boolean mustReset, Facts facts) {
    return Stream.of(Status.SUCCESS, Status.FAILURE)
        .filter(result -> facts.canGive(child, result))
        .flatMap(result -> facts.enteredOn(child, result).stream())
        .filter(later -> facts.canGive(later, Status.RUNNING))
        .filter(later -> !mustReset || facts.resetsSiblingsByRunning(later))
        .findFirst()
        .orElse(null);
  }

  private static Finding finding(PlanNode throttle, PlanNode above, String when) {
    String problem =
        "under %s, %s is reset %s, so it ticks its child again without waiting"
            .formatted(above, throttle, when);
    // Nav2's own route trees have one under a RecoveryNode in a pipeline, and many copy those.
    Grade grade = above.has(Habit.PIPELINED) ? Grade.NOTE : Grade.WARNING;
    return RULE.at(throttle.span(), grade, problem)
        .suggesting(
            "make it a direct child of a PipelineSequence, before the action that keeps"
                + " running");
  }
}
