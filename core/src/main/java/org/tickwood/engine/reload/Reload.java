package org.tickwood.engine.reload;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.Fields;
import org.tickwood.engine.state.NodeState;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.AsyncResult;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Halting;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.engine.ticking.RandomNumbers;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/** Moves one agent to an edited tree: halts what cannot go on there, and carries the rest over. */
public final class Reload extends Succession {
  private final TreeChange change;

  /** The earlier nodes, by uid, that are not idle and stay so. */
  private final BitSet staying = new BitSet();

  /** {@code next} is a new agent of the edited tree. */
  public Reload(TreeChange change, Context old, Context next) {
    super(old, next, change.next);
    this.change = change;
  }

  @Override
  void haltWhatEnds() {
    PlanNode root = change.earlier.plan().root();
    findStaying(root);
    haltOthers(root);
  }

  /** Goes from the leaves up, since a node stays for the sake of what runs below it. */
  private boolean findStaying(PlanNode node) {
    NodeState state = change.earlier.of(node);
    if (state.isIdle(old)) {
      return false;
    }
    boolean hasRunningChild = false;
    boolean keepsOne = false;
    for (PlanNode child : node.children()) {
      boolean stays = findStaying(child);
      if (change.earlier.of(child).isRunning(old)) {
        hasRunningChild = true;
        keepsOne |= stays;
      }
    }
    NodePairs.Pair pair = change.movable(node, old);
    boolean stays;
    if (pair == null) {
      stays = keepsOne && change.pairs.of(node) == null;
    } else if (state.isWaiting(old)) {
      stays = pair.next().canWait(next.machine);
    } else if (!state.isRunning(old)) {
      stays = pair.edit() == StatePart.Edit.NONE && hasSameParent(node, pair);
    } else {
      stays = keepsOne || goesOnAlone(state, pair, hasRunningChild);
    }
    staying.set(node.uid(), stays);
    return stays;
  }

  private boolean hasSameParent(PlanNode node, NodePairs.Pair pair) {
    NodePairs.Pair parents = node.parent() == null ? null : change.pairs.of(node.parent());
    return parents != null && parents.next().planned().equals(pair.next().planned().parent());
  }

  /**
   * Whether a running node keeps its place although no child of it goes on. A Sequence whose
   * running step has been edited goes on with that step, provided that it still has the steps
   * before it.
   */
  private boolean goesOnAlone(NodeState state, NodePairs.Pair pair, boolean hadRunningChild) {
    Frame frame = state.frame();
    int last = frame == null ? Frame.NO_CHILD : frame.last(old);
    if (!hadRunningChild && (last == Frame.NO_CHILD || pair.edit() == StatePart.Edit.NONE)) {
      return true;
    }
    int place = last == Frame.NO_CHILD ? NodePairs.NONE : pair.places()[last];
    if (place == NodePairs.NONE || !NodePairs.keepsOnlyItsStatus(state)) {
      return place != NodePairs.NONE && !hadRunningChild;
    }
    for (int child = 0; child < place; child++) {
      int before = pair.earlierPlaces()[child];
      if (before == NodePairs.NONE
          || before > last
          || change.pairs.of(state.planned().children().get(before)) == null) {
        return false;
      }
    }
    // Generated code resumes only at a child that can run.
    PlanNode resumed = pair.next().planned().children().get(place);
    return Outcomes.includes(change.next.of(resumed).node().outcomes(), Move.RUNNING);
  }

  private void haltOthers(PlanNode node) {
    if (staying.get(node.uid())) {
      node.children().forEach(this::haltOthers);
    } else {
      Halting.haltForHost(old, node);
    }
  }

  @Override
  @Nullable Key successorOf(Key key) {
    return change.keys.linked(key);
  }

  /** Whatever is not idle by now is staying. */
  @Override
  void fill() {
    next.ticks = old.ticks;
    RandomNumbers.copy(old, next);
    change.keys.carry(old, next);
    for (NodeState state : change.earlier.stateful()) {
      PlanNode node = state.planned();
      // For a node that stays, that was decided before its children were halted.
      NodePairs.Pair pair =
          staying.get(node.uid()) ? change.pairs.of(node) : change.movable(node, old);
      if (pair != null) {
        carryStatus(state, pair);
        carryParts(state, pair);
      }
    }
    old.machine.layout().asyncResults.forEach(this::carryResult);
  }

  private void carryResult(PlanNode condition, AsyncResult earlier) {
    NodePairs.Pair pair = change.pairs.of(condition);
    AsyncResult result =
        pair == null || pair.edit() != StatePart.Edit.NONE
            ? null
            : next.machine.layout().asyncResults.get(pair.next().planned());
    if (result != null) {
      result.takeOver(next, earlier, old);
    }
  }

  private void carryParts(NodeState state, NodePairs.Pair pair) {
    for (int i = 0; i < state.parts().size(); i++) {
      // Both contexts have one clock, so times need no shift.
      Fields values = new Fields(0);
      state.parts().get(i).save(old, values);
      pair.next().parts().get(i).restore(next, values, child -> pair.earlierPlaces()[child]);
    }
  }

  private void carryStatus(NodeState state, NodePairs.Pair pair) {
    if (state.isIdle(old)) {
      return;
    }
    NodeState edited = pair.next();
    next.state[edited.node().cell()] = old.state[state.node().cell()];
    Frame frame = state.frame();
    ActionNode.Working work = edited.work();
    if (frame != null && frame.last(old) > Frame.NO_CHILD) {
      Objects.requireNonNull(edited.frame()).suspend(next, placeOfLast(state, frame, pair));
    } else if (work != null && work.hasStarted(next)) {
      new CarriedAction(old, state, next, edited).install(next, work);
      if (Objects.requireNonNull(state.work()).of(old) instanceof HeldAction held
          && held.isYetToResume()) {
        HeldAction.hold(next, edited);
      }
    }
    // The nodes above it that are still idle are new reactive controls.
    PlanNode child = edited.planned();
    for (PlanNode above = child.parent();
        above != null && change.next.of(above).isIdle(next);
        above = above.parent()) {
      Objects.requireNonNull(change.next.of(above).frame()).suspend(next, child.position());
      child = above;
    }
  }

  /** If the child that a Parallel ticked last is gone, any that goes on will do. */
  private int placeOfLast(NodeState state, Frame frame, NodePairs.Pair pair) {
    int place = pair.places()[frame.last(old)];
    for (PlanNode child : state.planned().children()) {
      if (place == NodePairs.NONE && change.earlier.of(child).isRunning(old)) {
        place = pair.places()[child.position()];
      }
    }
    return place;
  }
}
