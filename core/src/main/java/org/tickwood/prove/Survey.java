package org.tickwood.prove;

import java.util.BitSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;

/** What one node can do with children that do what theirs can, whatever its parent does to it. */
final class Survey extends Goal {
  /** A stub's status from the moment that it gives RUNNING until its parent's tick ends. */
  private static final long RAN_IN_THIS_TICK = 2;

  /** The children that it ever ticks. */
  final BitSet ticked = new BitSet();

  /** Those that it ever ticks while they are running. */
  final BitSet resumedChildren = new BitSet();

  /** Those that it may leave running in a tick in which it neither ticks nor halts them. */
  final BitSet stalled = new BitSet();

  /** Those that may still be running after it has gone on to another. */
  final BitSet overlapped = new BitSet();

  /** Why its Java rule cannot be followed, if it cannot. */
  @Nullable String unexplorable;

  /** Whether it ever asks for the next tick to come at once. */
  boolean yields;

  /** Whether the search came to no end, so that the rule may do anything. */
  boolean isIncomplete;

  boolean keepsBaseline;
  boolean takesPermit;
  boolean draws;

  private int atStart;
  private int resumed;
  private boolean ticksWhileHalting;
  private @Nullable Answers answers;

  /** For a node of which nothing could be found out. */
  static Survey anything(PlanNode node) {
    Survey survey = new Survey();
    Stream.of(survey.ticked, survey.resumedChildren, survey.stalled, survey.overlapped)
        .forEach(set -> set.set(0, node.children().size()));
    survey.isIncomplete = true;
    survey.atStart = Statuses.ANY;
    survey.resumed = Statuses.ANY;
    return survey;
  }

  boolean alwaysFails() {
    return atStart == 0;
  }

  Answers answers() {
    if (answers == null) {
      answers = new Answers(atStart, resumed, ticksWhileHalting);
    }
    return answers;
  }

  @Override
  void keptBaseline() {
    keepsBaseline = true;
  }

  @Override
  void tookPermit() {
    takesPermit = true;
  }

  @Override
  void drew() {
    draws = true;
  }

  @Override
  boolean haltsTop() {
    return true;
  }

  @Override
  Order next(Stepper stepper) {
    Order order = super.next(stepper);
    stepper.state.set(
        FIRST_CELL, order == Order.TICK && stepper.isRunning(stepper.slice.top) ? 1 : 0);
    return order;
  }

  @Override
  void ticked(Stepper stepper, Part part, boolean wasRunning) {
    if (part.parent != null && wasRunning) {
      mark(resumedChildren, part);
    }
  }

  @Override
  void woke() {
    yields = true;
  }

  @Override
  void returned(Stepper stepper, Part part, int outcome, boolean wasTicked) {
    if (part.parent == null && stepper.state.get(FIRST_CELL) == 0) {
      atStart |= Statuses.of(outcome);
    } else if (part.parent == null) {
      resumed |= Statuses.of(outcome);
    } else if (!part.follows) {
      mark(ticked, part);
      if (outcome == Move.RUNNING) {
        stepper.state.set(part.statusCell, RAN_IN_THIS_TICK);
      }
    }
  }

  @Override
  void tickedWhileHalting() {
    ticksWhileHalting = true;
  }

  @Override
  void tickEnded(Stepper stepper) {
    for (Part part : stepper.running()) {
      if (part.parent != null) {
        if (stepper.state.get(part.statusCell) != RAN_IN_THIS_TICK) {
          mark(stalled, part);
        }
        if (stepper.lastChild(part.parent) != part.node.position() || !part.members.isEmpty()) {
          mark(overlapped, part);
        }
        stepper.state.set(part.statusCell, 1);
      }
    }
  }

  /** What is seen of one stub in a group may be true of any. */
  private static void mark(BitSet children, Part child) {
    int first = child.members.isEmpty() ? child.node.position() : child.members.get(0).position();
    if (!children.get(child.node.position())) {
      children.set(first, first + Math.max(child.members.size(), 1));
    }
  }
}
