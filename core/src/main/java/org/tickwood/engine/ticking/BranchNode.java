package org.tickwood.engine.ticking;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;

/** A node that follows a {@link Rule}. */
public final class BranchNode extends Node {
  private final Frame frame;
  private final Node[] children;

  // Copied from the frame, which a node without state then never has to load.
  private final Rule rule;
  private final boolean stateless;

  /** The children that keep a status. Only they ever need a reset. */
  private final int[] stateful;

  public BranchNode(Frame frame, Node[] children, int outcomes) {
    super(frame.planned(), outcomes, frame.cell());
    this.frame = frame;
    this.children = children;
    this.rule = frame.rule();
    this.stateless = !frame.hasState();
    int[] found = new int[children.length];
    int count = 0;
    for (int i = 0; i < children.length; i++) {
      if (children[i].cell() != NO_CELL) {
        found[count++] = i;
      }
    }
    this.stateful = Arrays.copyOf(found, count);
  }

  public Frame frame() {
    return frame;
  }

  @Override
  public boolean lingers() {
    return frame.lingers();
  }

  public List<Node> children() {
    return Collections.unmodifiableList(Arrays.asList(children));
  }

  @Override
  public int tick(Context context) {
    try {
      int child = Frame.NO_CHILD;
      int move = stateless ? rule.start(context) : frame.firstMove(context);
      while (move >= 0 && move < children.length) {
        child = move;
        Status status = Outcomes.status(children[child].tick(context));
        move = Frame.counted(rule.after(context, child, status), context, child);
      }
      boolean settled = stateless && (move == Move.SUCCESS || move == Move.FAILURE);
      return settled ? move : settle(context, move, child);
    } catch (Throwable thrown) {
      throw NodeFailure.inTick(planned(), NodeFailure.Stage.IN_RULE, thrown);
    }
  }

  /** Whether a rule may end its tick with this move. */
  public boolean mayEndWith(int move) {
    return move < 0
        && move >= Move.RUNNING_ALONE
        && Outcomes.includes(outcomes(), move == Move.RUNNING_ALONE ? Move.RUNNING : move);
  }

  /** Carries out the move that ends a tick, and returns the outcome. */
  private int settle(Context context, int move, int last) {
    if (!mayEndWith(move)) {
      throw frame.illegal(move);
    }
    if (move == Move.RUNNING_ALONE) {
      resetChildren(context, last);
    }
    if (move == Move.RUNNING || move == Move.RUNNING_ALONE) {
      frame.suspend(context, last);
      return Move.RUNNING;
    }
    try {
      resetChildren(context, Frame.NO_CHILD);
    } catch (NodeFailure failure) {
      throw NodeFailure.inTick(planned(), NodeFailure.Stage.RULE_FINISHED, failure);
    }
    frame.finish(context, move);
    return move;
  }

  /** Resets every child but one. */
  public void resetChildren(Context context, int spared) {
    for (int child : stateful) {
      if (child != spared && !children[child].isIdle(context)) {
        frame.resetChild(context, child);
      }
    }
  }

  @Override
  void reset(Context context) {
    reset(context, frame.last(context));
  }

  /** The rule hears of it unless {@code last} is IDLE. */
  void reset(Context context, int last) {
    if (last != Frame.IDLE && !context.extras().halting.finishedRules.remove(planned())) {
      try {
        frame.rule().halted(context, last);
      } catch (Throwable thrown) {
        Halting.note(context, planned(), thrown);
      }
    }
    for (int child : stateful) {
      if (!children[child].isIdle(context)) {
        children[child].reset(context);
      }
    }
    frame.clear(context);
  }

  /** An error cuts a tick short before a node above a running one has said RUNNING itself. */
  void markIfAChildRuns(Context context) {
    for (int child : stateful) {
      if (cell() != NO_CELL && isRunning(context, children[child].cell())) {
        frame.suspend(context, child);
      }
    }
  }

  @Override
  public Node withChildren(UnaryOperator<Node> change) {
    return new BranchNode(frame, Stream.of(children).map(change).toArray(Node[]::new), outcomes());
  }
}
