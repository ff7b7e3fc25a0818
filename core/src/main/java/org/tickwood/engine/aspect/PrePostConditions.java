package org.tickwood.engine.aspect;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.formula.Formula;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Halting;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.event.Observer;
import org.tickwood.node.Move;
import org.tickwood.plan.Hook;
import org.tickwood.plan.PlanNode;

/** The pre- and post-conditions that any node may carry. */
public final class PrePostConditions {
  private PrePostConditions() {}

  public static Node wrap(Node inner, Placement place) {
    PlanNode node = inner.planned();
    Map<Hook, Formula> hooks = new EnumMap<>(Hook.class);
    node.hooks().forEach((hook, script) -> hooks.put(hook, place.compile(script)));
    Node wrapped = inner;
    if (hooks.keySet().stream().anyMatch(Hook::isPrecondition)) {
      wrapped =
          new WrappedNode(
              new Before(
                  node,
                  inner.cell(),
                  hooks.get(Hook.FAILURE_IF),
                  hooks.get(Hook.SUCCESS_IF),
                  hooks.get(Hook.SKIP_IF),
                  hooks.get(Hook.WHILE)),
              wrapped);
    }
    // Outermost, since it also follows a result that a pre-condition gave.
    if (!hooks.keySet().stream().allMatch(Hook::isPrecondition)) {
      wrapped =
          new WrappedNode(
              new After(
                  hooks.get(Hook.ON_SUCCESS),
                  hooks.get(Hook.ON_FAILURE),
                  hooks.get(Hook.POST),
                  hooks.get(Hook.ON_HALTED)),
              wrapped);
    }
    return wrapped;
  }

  private record Before(
      PlanNode node,
      int cell,
      @Nullable Formula failureIf,
      @Nullable Formula successIf,
      @Nullable Formula skipIf,
      @Nullable Formula onlyWhile)
      implements Aspect {
    @Override
    public int enter(Context context) {
      if (!Node.isRunning(context, cell)) {
        if (failureIf != null && failureIf.truth(context)) {
          return answer(context, Move.FAILURE);
        }
        if (successIf != null && successIf.truth(context)) {
          return answer(context, Move.SUCCESS);
        }
        if (skipIf != null && skipIf.truth(context)) {
          return answer(context, Move.SKIPPED);
        }
      }
      return onlyWhile == null || onlyWhile.truth(context) ? PROCEED : stop(context);
    }

    private int stop(Context context) {
      if (Node.isRunning(context, cell)) {
        Halting.reset(context, context.node(node.uid()), Observer.Cause.WHILE, node);
      }
      return answer(context, Move.SKIPPED);
    }

    private int answer(Context context, int outcome) {
      context.skipped(node, Observer.Skip.PRECONDITION);
      return outcome;
    }

    @Override
    public boolean maySkip() {
      return skipIf != null || onlyWhile != null;
    }
  }

  private record After(
      @Nullable Formula onSuccess,
      @Nullable Formula onFailure,
      @Nullable Formula post,
      @Nullable Formula onHalted)
      implements Aspect {
    @Override
    public int exit(Context context, int outcome) {
      if (onSuccess != null && outcome == Move.SUCCESS) {
        onSuccess.run(context);
      }
      if (onFailure != null && outcome == Move.FAILURE) {
        onFailure.run(context);
      }
      if (post != null && Outcomes.isFinished(outcome)) {
        post.run(context);
      }
      return outcome;
    }

    @Override
    public void halted(Context context) {
      if (onHalted != null) {
        onHalted.run(context);
      }
    }
  }
}
