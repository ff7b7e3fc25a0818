package org.tickwood.prove;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Assertion.Event;
import org.tickwood.prove.Assertion.Form;
import org.tickwood.script.Expression;
import org.tickwood.wiring.Fault;

/**
 * Looks for a run that settles a claim. Its cells hold this tick's atoms, and the claim's memory.
 */
final class ClaimGoal extends Goal {
  private final Claim claim;

  /** The uids of the nodes that it names. Most steps concern none of them. */
  private final BitSet named = new BitSet();

  /** Whether the top may be ticked and halted any number of times in a tick. */
  private final boolean isLocal;

  private long haltedInStep = -1;

  ClaimGoal(Prover prover, Claim claim, Detail detail, boolean isLocal) {
    this.claim = claim;
    this.isLocal = isLocal;
    for (PlanNode node : claim.atomsOf.keySet()) {
      named.set(node.uid());
      detail.show(node);
      // Only an open node shows whether it was ticked, or something answered in its place.
      if (!node.hooks().isEmpty() || CacheModel.applies(prover, node)) {
        detail.open(node);
      }
    }
    for (Assertion.Clause clause : claim.assertion.clauses()) {
      detail.questions.add(new Samples.Scoped(clause.expression(), claim.scope, claim.constants));
    }
    claim.keys.forEach(key -> detail.sharpen(key, prover.keyUses()));
  }

  private static void note(Stepper stepper, long atoms) {
    stepper.state.set(FIRST_CELL, stepper.state.get(FIRST_CELL) | atoms);
  }

  @Override
  Order next(Stepper stepper) {
    if (!isLocal) {
      return super.next(stepper);
    }
    // A second halt in a row would change nothing.
    if (haltedInStep != stepper.steps && stepper.choose(2) == 1) {
      haltedInStep = stepper.steps;
      return Order.HALT;
    }
    return stepper.choose(2) == 0 ? Order.TICK : Order.END_TICK;
  }

  @Override
  void ticked(Stepper stepper, Part part, boolean wasRunning) {
    if (named.get(part.node.uid())) {
      note(stepper, claim.atomsOfTick(part.node, wasRunning));
    }
  }

  @Override
  void returned(Stepper stepper, Part part, int outcome, boolean wasTicked) {
    if (named.get(part.node.uid())) {
      note(stepper, claim.atomsOfResult(part.node, outcome));
    }
  }

  @Override
  void halted(Stepper stepper, Part part) {
    note(stepper, claim.atoms(part.node, Event.HALTED));
  }

  @Override
  void tickEnded(Stepper stepper) {
    for (Part part : stepper.running()) {
      note(stepper, claim.atoms(part.node, Event.RUNNING));
    }
    long memory =
        claim.step(
            stepper.state.get(SECOND_CELL),
            stepper.state.get(FIRST_CELL),
            test -> truth(stepper, test));
    stepper.state.set(FIRST_CELL, 0);
    stepper.state.set(SECOND_CELL, memory);
    if (memory == Claim.SETTLED) {
      stepper.reach();
    } else if (memory != 0 && claim.assertion.form() == Form.ONLY_AFTER) {
      throw new Fault("from here on it cannot be violated");
    }
  }

  private @Nullable Boolean truth(Stepper stepper, Expression test) {
    ScriptModel model =
        new ScriptModel(stepper, stepper.slice.top, claim.scope, claim.constants, false);
    try {
      return model.truth(model.value(test));
    } catch (Fault fault) {
      if (model.lackedValue || claim.keys.stream().anyMatch(stepper.entries()::mayHoldEitherSort)) {
        return null;
      }
      throw new Claim.IllTyped(fault);
    }
  }

  @Override
  boolean wantsEndlessRun() {
    return claim.assertion.form() == Form.EVENTUALLY;
  }

  @Override
  boolean pending(Stepper stepper) {
    return stepper.state.get(SECOND_CELL) != 0;
  }
}
