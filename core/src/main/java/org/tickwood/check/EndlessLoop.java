package org.tickwood.check;

import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Access;
import org.tickwood.plan.Hook;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;

/** Finds a loop without end whose child never takes time. */
public final class EndlessLoop {
  public static final RuleInfo RULE =
      new RuleInfo(
          "endless-loop",
          "A Repeat or RetryUntilSuccessful without a limit (-1) has a child that never"
              + " returns RUNNING. The loop never pauses, so it keeps a processor core busy,"
              + " and BehaviorTree.CPP's `tickOnce` does not return while it lasts.");

  private EndlessLoop() {}

  static void check(Prover prover, Consumer<Finding> report) {
    Facts facts = prover.facts();
    for (PlanNode loop : prover.plan().nodes()) {
      PlanNode child = loop.children().size() == 1 ? loop.children().get(0) : null;
      if (child == null || facts.canGive(child, Status.RUNNING) || !facts.yields(loop)) {
        continue;
      }
      Set<Status> repeated = facts.statuses(child);
      boolean mayEnd =
          repeated.removeAll(facts.statuses(loop)) || loop.hooks().containsKey(Hook.WHILE);
      // A loop that writes may be counting towards its own end.
      if (!repeated.isEmpty()
          && (!mayEnd || child.subtreeAccesses().stream().allMatch(Access::reads))) {
        report.accept(finding(loop, child, mayEnd, prover.mode()));
      }
    }
  }

  private static Finding finding(PlanNode loop, PlanNode child, boolean mayEnd, Mode mode) {
    String harm =
        mode == Mode.COMPAT ? "tickOnce does not return" : "the tree keeps a processor core busy";
    String message =
        "%s restarts %s without a pause, so %s%s"
            .formatted(
                loop,
                child,
                harm,
                mayEnd ? " until the child's result changes" : ", and the loop never ends");
    // It yields between rounds, so the nodes that overlap it get to write what it waits for.
    boolean waitsForTree =
        mayEnd
            && !child.subtreeAccesses().isEmpty()
            && child.origin() == PlanNode.Origin.BUILT_IN
            && loop.enclosing(Habit.PARALLEL) != null;
    return RULE.at(loop.span(), waitsForTree ? Grade.NOTE : Grade.WARNING, message)
        .suggesting(
            "put a Sleep or a Delay in the loop, or use KeepRunningUntilFailure, which waits for"
                + " the next tick");
  }
}
