package org.tickwood.prove;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.node.Move;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/**
 * Looks for a run in which one of some nodes reads a key and finds it in a certain state.
 *
 * <p>It serves advice, and so assumes the best of the user's code: a node writes its outputs unless
 * it fails, and one that tests the key has made sure of its value. The first cell has the key's
 * state, and the second the uid of the leaf that has failed.
 */
final class ReadGoal extends Goal {
  private static final Freshness[] STATES = Freshness.values();

  private final Key key;
  private final Freshness wanted;
  private final Set<PlanNode> readers = new HashSet<>();

  /** The readers whose code is the user's, and is taken to read when it starts. */
  private final Set<PlanNode> portReaders = new HashSet<>();

  /** The nodes after whose tick the key counts as fresh. */
  private final Set<PlanNode> refreshers = new HashSet<>();

  private final Set<PlanNode> producers;

  ReadGoal(QuickSearches.Reads reads, Freshness wanted, KeyUses uses, Detail detail) {
    this.key = reads.key();
    this.wanted = wanted;
    this.producers = reads.producers();
    for (Access read : reads.needs()) {
      readers.add(read.node());
      if (isByUsersCode(read)) {
        portReaders.add(read.node());
      }
    }
    for (Access access : uses.of(key)) {
      if (access.writes() && isByUsersCode(access)) {
        refreshers.add(access.node());
      }
    }
    refreshers.addAll(reads.testers());
    readers.forEach(detail::open);
    refreshers.forEach(detail::open);
    uses.writers(key).forEach(detail::open);
  }

  private static boolean isByUsersCode(Access access) {
    return access.script() == null && access.node().origin() != PlanNode.Origin.BUILT_IN;
  }

  @Override
  void ticked(Stepper stepper, Part part, boolean wasRunning) {
    if (!wasRunning && portReaders.contains(part.node)) {
      read(stepper, part);
    }
    if (refreshers.contains(part.node)) {
      set(stepper, Freshness.FRESH);
    }
  }

  @Override
  void needs(Stepper stepper, Part reader, Key needed) {
    if (needed.equals(key) && readers.contains(reader.node)) {
      read(stepper, reader);
    }
  }

  private void read(Stepper stepper, Part reader) {
    if (state(stepper) == wanted
        && !stepper.hasReached
        && (wanted != Freshness.LEFT_BY_FAILURE || goesOnFromFailure(stepper, reader.node))) {
      stepper.trace(trace -> trace.conclude(reader.node, Run.Deed.STARTS));
      stepper.reach();
    } else if (state(stepper) == Freshness.UNWRITTEN && wanted == Freshness.FRESH) {
      throw new Fault("a run that has once read too early does not show that it can go well");
    }
  }

  /** A reader before the failed leaf is part of a retry, and one beside it is meant to carry on. */
  private static boolean goesOnFromFailure(Stepper stepper, PlanNode reader) {
    PlanNode failed = stepper.prover.plan.node((int) stepper.state.get(SECOND_CELL));
    PlanNode above = failed;
    while (!above.contains(reader)) {
      above = Objects.requireNonNull(above.parent());
    }
    return failed.uid() < reader.uid() && !above.has(Habit.PIPELINED) && !above.has(Habit.PARALLEL);
  }

  @Override
  void wrote(Stepper stepper, Part writer, @Nullable Key written) {
    if (written == null || written.equals(key)) {
      set(stepper, Freshness.FRESH);
    }
  }

  @Override
  void returned(Stepper stepper, Part part, int outcome, boolean wasTicked) {
    if (wasTicked && outcome == Move.FAILURE && producers.contains(part.node)) {
      set(stepper, Freshness.LEFT_BY_FAILURE);
      stepper.state.set(SECOND_CELL, part.node.uid());
    }
    if (Statuses.isFinished(outcome)) {
      ended(stepper, part);
    }
  }

  @Override
  void halted(Stepper stepper, Part part) {
    ended(stepper, part);
  }

  /** A failure that has ended its whole tree has been dealt with. */
  private void ended(Stepper stepper, Part part) {
    if (state(stepper) == Freshness.UNWRITTEN) {
      return;
    }
    if (part.node.equals(key.scope().owner())) {
      set(stepper, Freshness.LEFT_BY_EARLIER_RUN);
    } else if (part.parent == null && state(stepper) == Freshness.LEFT_BY_FAILURE) {
      set(stepper, Freshness.FRESH);
    }
  }

  private static Freshness state(Stepper stepper) {
    return STATES[(int) stepper.state.get(FIRST_CELL)];
  }

  private static void set(Stepper stepper, Freshness state) {
    stepper.state.set(FIRST_CELL, Arrays.binarySearch(STATES, state));
    stepper.state.set(SECOND_CELL, 0);
  }
}
