package org.tickwood.engine.ticking;

import java.util.function.UnaryOperator;
import org.tickwood.node.Move;

/** A node inside an {@link Aspect}. The two share one status. */
public final class WrappedNode extends Node {
  private final Aspect aspect;
  private final Node inner;

  public WrappedNode(Aspect aspect, Node inner) {
    super(
        inner.planned(),
        inner.outcomes() | (aspect.maySkip() ? Outcomes.bit(Move.SKIPPED) : 0),
        inner.cell());
    this.aspect = aspect;
    this.inner = inner;
  }

  /** Puts an aspect inside those that a node has already. */
  public static Node innermost(Aspect aspect, Node node) {
    return node instanceof WrappedNode outer
        ? new WrappedNode(outer.aspect, innermost(aspect, outer.inner))
        : new WrappedNode(aspect, node);
  }

  public Aspect aspect() {
    return aspect;
  }

  @Override
  public boolean lingers() {
    return inner.lingers();
  }

  public Node inner() {
    return inner;
  }

  @Override
  public int tick(Context context) {
    try {
      int answer = aspect.enter(context);
      return answer != Aspect.PROCEED ? answer : aspect.exit(context, inner.tick(context));
    } catch (Throwable thrown) {
      throw NodeFailure.inTick(planned(), NodeFailure.Stage.OUTSIDE_RULE, thrown);
    }
  }

  @Override
  void reset(Context context) {
    if (!isRunning(context, cell())) {
      inner.reset(context);
      return;
    }
    aspect.halting(context);
    if (!inner.isIdle(context)) {
      inner.reset(context);
    }
    try {
      aspect.halted(context);
    } catch (Throwable thrown) {
      Halting.note(context, planned(), thrown);
    }
  }

  @Override
  public Node unwrapped() {
    return inner.unwrapped();
  }

  @Override
  public Node withChildren(UnaryOperator<Node> change) {
    return new WrappedNode(aspect, inner.withChildren(change));
  }
}
