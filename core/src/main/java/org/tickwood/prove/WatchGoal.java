package org.tickwood.prove;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;

/**
 * Looks for a run in which a guarded action is ticked, or left running when a tick ends, although
 * the condition's latest answer in that tick is not the safe one, or was for an older value of a
 * key that both read.
 */
final class WatchGoal extends Goal {
  /** In the first cell. The second has a bit for each key that has been written since. */
  private static final long IS_SAFE = 1;

  /** A pre-condition has answered for the use, inside the aggregate that is being asked. */
  private static final long WAS_LEFT_OUT = 2;

  /** The second cell's upper half has a bit for each key whose write a snapshot holds back. */
  private static final int HELD_BACK = Integer.SIZE;

  private final Guard guard;
  private final int safe;
  private final Set<PlanNode> askers;
  private final BitSet guarded;
  private final boolean isLocal;
  private final List<Key> inputs = new ArrayList<>();

  /** For each input, the uids of the guarded actions that read it. */
  private final List<BitSet> readers = new ArrayList<>();

  WatchGoal(
      Prover prover,
      Guard guard,
      Status safe,
      List<PlanNode> askers,
      BitSet guarded,
      Detail detail,
      boolean isLocal) {
    this.guard = guard;
    this.safe = Move.give(safe);
    this.askers = new HashSet<>(askers);
    this.guarded = guarded;
    this.isLocal = isLocal;
    askers.forEach(detail::open);
    for (PlanNode member = guard.use();
        !member.equals(guard.asker());
        member = Objects.requireNonNull(member.parent())) {
      if (!member.hooks().isEmpty()) {
        detail.open(member);
      }
    }
    for (PlanNode work : guard.work()) {
      if (guard.stated(Attributes.GUARDS) != null) {
        detail.show(work);
      }
      openHandlers(work, prover.runFacts(), detail);
    }
    for (Key key : Reuse.inputKeys(guard.asker())) {
      BitSet reading = new BitSet();
      prover.keyUses().readers(key).forEach(node -> reading.set(node.uid()));
      reading.and(guarded);
      if (!reading.isEmpty() && !prover.keyUses().writers(key).isEmpty()) {
        inputs.add(key);
        readers.add(reading);
        prover.keyUses().writers(key).forEach(detail::open);
      }
    }
  }

  /** A stub's actions act only while it is ticked, unless a halt can tick them. */
  private static void openHandlers(PlanNode node, Facts facts, Detail detail) {
    if (facts.answers(node).ticksWhileHalting()) {
      detail.open(node);
      node.children().forEach(child -> openHandlers(child, facts, detail));
    }
  }

  @Override
  boolean haltsTop() {
    return isLocal;
  }

  @Override
  boolean trustsHabits() {
    return true;
  }

  @Override
  boolean wantsFewestSteps() {
    return true;
  }

  @Override
  void ticked(Stepper stepper, Part part, boolean wasRunning) {
    if (part.children.length > 0 || !holdsAny(guarded, part.node)) {
      return;
    }
    boolean isStale = false;
    for (int i = 0; i < inputs.size(); i++) {
      isStale |=
          (stepper.state.get(SECOND_CELL) & bit(i)) != 0 && holdsAny(readers.get(i), part.node);
    }
    if (isStale || (stepper.state.get(FIRST_CELL) & IS_SAFE) == 0) {
      breach(stepper, part, part.node, wasRunning ? Run.Deed.GOES_ON : Run.Deed.STARTS);
    }
  }

  private static long bit(int input) {
    return 1L << Math.min(input, HELD_BACK - 1);
  }

  private static boolean holdsAny(BitSet uids, PlanNode top) {
    int first = uids.nextSetBit(top.uid());
    return first >= 0 && first <= top.lastUid();
  }

  private static void breach(Stepper stepper, Part part, PlanNode node, Run.Deed deed) {
    if (!stepper.hasReached) {
      boolean isExact =
          part.isOpen
              || (node.equals(part.node) && node.children().isEmpty() && node.hooks().isEmpty());
      stepper.trace(trace -> trace.conclude(node, deed));
      if (!isExact) {
        stepper.trace(trace -> trace.guessedSubtree(node));
      }
      stepper.reach();
    }
  }

  @Override
  void returned(Stepper stepper, Part part, int outcome, boolean wasTicked) {
    long known = stepper.state.get(FIRST_CELL);
    if (wasTicked && askers.contains(part.node)) {
      boolean isSafe = outcome == safe && (known & WAS_LEFT_OUT) == 0;
      stepper.state.set(FIRST_CELL, isSafe ? IS_SAFE : 0);
      stepper.state.set(SECOND_CELL, stepper.state.get(SECOND_CELL) & (-1L << HELD_BACK));
    } else if (part.isSnapshot) {
      publish(stepper, part);
    }
    if (!wasTicked && part.node.contains(guard.use()) && !part.node.contains(guard.asker())) {
      stepper.state.set(FIRST_CELL, known | WAS_LEFT_OUT);
    }
  }

  /** What a snapshot has held back from the condition is written now, after its answer. */
  private void publish(Stepper stepper, Part parallel) {
    long bits = stepper.state.get(SECOND_CELL);
    if (bits >>> HELD_BACK != 0 && askers.stream().anyMatch(parallel.node::contains)) {
      long stale = Integer.toUnsignedLong((int) bits) | (bits >>> HELD_BACK);
      stepper.state.set(SECOND_CELL, parallel.isolated == null ? stale : bits | stale);
      Key first = inputs.get(Long.numberOfTrailingZeros(bits >>> HELD_BACK));
      stepper.trace(trace -> trace.tellWrite(parallel.node, first));
    }
  }

  @Override
  void wrote(Stepper stepper, Part writer, @Nullable Key key) {
    for (int i = 0; i < inputs.size(); i++) {
      Key written = inputs.get(i);
      if (key != null && !key.equals(written)) {
        continue;
      }
      if ((stepper.state.get(FIRST_CELL) & IS_SAFE) != 0) {
        stepper.state.set(SECOND_CELL, stepper.state.get(SECOND_CELL) | bit(i));
        stepper.trace(trace -> trace.tellWrite(writer.node, written));
      }
      if (isHiddenFromAnAsker(writer)) {
        stepper.state.set(SECOND_CELL, stepper.state.get(SECOND_CELL) | (bit(i) << HELD_BACK));
      }
    }
  }

  private boolean isHiddenFromAnAsker(Part writer) {
    for (Part child = writer.isolated; child != null; child = child.outerIsolated()) {
      PlanNode own = child.node;
      PlanNode parallel = Objects.requireNonNull(own.parent());
      if (askers.stream().anyMatch(asker -> parallel.contains(asker) && !own.contains(asker))) {
        return true;
      }
    }
    return false;
  }

  @Override
  void tickEnded(Stepper stepper) {
    for (Part part :
        (stepper.state.get(FIRST_CELL) & IS_SAFE) == 0 ? stepper.running() : List.<Part>of()) {
      for (PlanNode node : part.children.length > 0 ? List.<PlanNode>of() : part.standsFor()) {
        if (holdsAny(guarded, node)) {
          breach(
              stepper,
              part,
              holdsAny(guarded, part.node) ? part.node : node,
              Run.Deed.IS_LEFT_RUNNING);
          break;
        }
      }
    }
    stepper.state.set(FIRST_CELL, 0);
    stepper.state.set(SECOND_CELL, 0);
  }
}
