package org.tickwood.prove;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.formula.Calculator;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.prove.Assertion.Event;
import org.tickwood.script.Expression;
import org.tickwood.script.Script;
import org.tickwood.wiring.Fault;

/**
 * Watches the engine replay a run, and says whether that settles a claim as the search has said.
 */
public final class Witness implements Observer {
  private final Claim claim;
  private final Calculator calculator;
  private final Map<Integer, PlanNode> named = new HashMap<>();
  private final Set<PlanNode> running = new HashSet<>();
  private final Map<PlanNode, Boolean> wasRunning = new HashMap<>();
  private final Map<String, @Nullable Object> values = new HashMap<>();
  private final List<Long> memories = new ArrayList<>(List.of(0L));
  private long atoms;

  /** The replay may be of another load of the same tree. */
  public Witness(Prover prover, Claim claim) {
    this.claim = claim;
    this.calculator = prover.calculator(claim.constants);
    claim.atomsOf.keySet().forEach(node -> named.put(node.uid(), node));
    claim.keys.forEach(key -> values.put(identify(key), key.initialValue()));
  }

  private static String identify(Key key) {
    PlanNode owner = key.scope().owner();
    return (owner == null ? 0 : owner.uid()) + "/" + key.name();
  }

  /**
   * Whether the ticks so far end as the run does: settled in the last, or waiting all round its
   * loop.
   */
  public boolean confirms(Run run) {
    if (memories.size() != run.ticks() + 1) {
      return false;
    }
    return run.isEndless()
        ? !memories.subList(run.ticksBeforeLoop(), memories.size()).contains(0L)
        : settledIn() == run.ticks();
  }

  /** The first tick that violates the claim or, for {@code possible}, shows it; else 0. */
  public int settledIn() {
    return Math.max(0, memories.indexOf(Claim.SETTLED));
  }

  /** The tick since which a {@code leads to} has waited for its answer; 0 if it does not wait. */
  public int waitsSince() {
    Assertion.Form form = claim.assertion.form();
    boolean canWait = form == Assertion.Form.WITHIN || form == Assertion.Form.EVENTUALLY;
    int since = memories.lastIndexOf(0L) + 1;
    return canWait && since < memories.size() ? since : 0;
  }

  @Override
  public void entered(PlanNode node) {
    PlanNode own = named.get(node.uid());
    if (own != null) {
      wasRunning.put(own, running.contains(own));
    }
  }

  @Override
  public void skipped(PlanNode node, Skip why) {
    wasRunning.remove(named.get(node.uid()));
  }

  @Override
  public void returned(PlanNode node, Status status) {
    PlanNode own = named.get(node.uid());
    if (own == null) {
      return;
    }
    Boolean resumed = wasRunning.remove(own);
    atoms |=
        (resumed == null ? 0 : claim.atomsOfTick(own, resumed))
            | claim.atomsOfResult(own, Move.give(status));
    if (status == Status.RUNNING) {
      running.add(own);
    } else {
      running.remove(own);
    }
  }

  @Override
  public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
    PlanNode own = named.get(node.uid());
    if (own != null) {
      atoms |= claim.atoms(own, Event.HALTED);
      running.remove(own);
    }
  }

  @Override
  public boolean watchesWrites() {
    return !values.isEmpty();
  }

  @Override
  public void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    if (seenBy == null) {
      values.replace(identify(key), value == null ? null : ValueType.toStored(value));
    }
  }

  @Override
  public void tickEnded(Status status) {
    running.forEach(node -> atoms |= claim.atoms(node, Event.RUNNING));
    memories.add(claim.step(memories.get(memories.size() - 1), atoms, this::truth));
    atoms = 0;
  }

  private @Nullable Boolean truth(Expression test) {
    Expression known =
        Claim.withValues(
            test,
            name ->
                claim.constants.containsKey(name)
                    ? null
                    : values.get(identify(claim.scope.resolve(name))));
    boolean lacksValue =
        new Script("", List.of(known))
            .uses().stream().anyMatch(use -> !claim.constants.containsKey(use.name().name()));
    try {
      return lacksValue ? null : calculator.truth(calculator.value(known));
    } catch (Fault unfit) {
      return null;
    }
  }
}
