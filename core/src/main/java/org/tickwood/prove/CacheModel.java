package org.tickwood.prove;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Timer;
import org.tickwood.plan.Evaluation;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.Reuse;

/** A condition's kept result in a search. */
final class CacheModel {
  private final Stepper stepper;
  private final Part part;
  private final int cell;
  private final Timer lifetime;
  private final List<String> events;

  private CacheModel(Stepper stepper, Slice slice, Part part) {
    this.stepper = stepper;
    this.part = part;
    this.cell = slice.cell(part, Slice.Use.MEMORY);
    this.lifetime = stepper.timers.timer(slice, part, Slice.Use.LASTING_DEADLINE);
    this.events =
        stepper.prover.plan.subtree(part.node).stream()
            .flatMap(member -> member.evaluation().cacheEvents().stream())
            .toList();
  }

  /** Null if nothing is kept. A kept result is one of the node's own, so its parent cannot tell. */
  static @Nullable CacheModel of(Stepper stepper, Slice slice, Part part) {
    if ((part.parent == null && stepper.goal.haltsTop()) || !applies(stepper.prover, part.node)) {
      return null;
    }
    CacheModel cache = new CacheModel(stepper, slice, part);
    PlanNode reactive = Reuse.invariantUntil(part.node);
    for (Part above = part.parent; above != null && reactive != null; above = above.parent) {
      if (above.node.equals(reactive)) {
        above.invariants = Stream.concat(above.invariants.stream(), Stream.of(cache)).toList();
        return cache;
      }
    }
    return reactive == null ? cache : null;
  }

  static boolean applies(Prover prover, PlanNode node) {
    return prover.keepsPromises()
        && node.isCondition()
        && (Reuse.isKept(node) || Reuse.isAsync(node));
  }

  /** The result that answers for the condition; 0 if it must be evaluated. */
  int kept() {
    if (Reuse.isAsync(part.node)) {
      return fromAnotherThread();
    }
    boolean isWritten = false;
    for (Key key : Reuse.inputKeys(part.node)) {
      isWritten |= stepper.entries().takeUpdate(part, key);
    }
    int kept = (int) stepper.state.get(cell);
    if (kept == 0 || isWritten || lifetime.hasExpired(stepper)) {
      return 0;
    }
    if (!events.isEmpty() && stepper.choose(2) == 1) {
      stepper.trace(trace -> trace.hostRaises(events.get(0)));
      return 0;
    }
    return hasUnknownEnd() && !stepper.detail.samplesOnly && guessesEnd() ? 0 : kept;
  }

  /** A lifetime from a key, or a second reason to keep the result, is not followed. */
  private boolean hasUnknownEnd() {
    Wire port = Reuse.lifetimePort(part.node);
    return (port != null && port.key() != null)
        || Reuse.inputs(part.node).stream().anyMatch(input -> input.key() == null);
  }

  private boolean guessesEnd() {
    stepper.guessed(Set.of());
    return stepper.choose(2) == 1;
  }

  /**
   * Either result may land at any time. In a scenario a stub's SUCCESS lands a tick after its
   * start.
   */
  private int fromAnotherThread() {
    Status ifStale = Objects.requireNonNull(part.node.evaluation().async()).ifStale();
    if (stepper.state.get(cell) == 0) {
      stepper.state.set(cell, Move.RUNNING);
      return Move.give(ifStale);
    }
    if (stepper.detail.samplesOnly) {
      return Move.SUCCESS;
    }
    stepper.guessed(Set.of());
    return Move.give(Status.of(stepper.choose(2) == 0));
  }

  void keep(int outcome) {
    boolean keepsFailure = Reuse.isCached(part.node);
    boolean keeps = outcome == Move.SUCCESS || (outcome == Move.FAILURE && keepsFailure);
    stepper.state.set(cell, keeps ? outcome : 0);
    Wire port = Reuse.lifetimePort(part.node);
    long millis =
        port != null && port.literal() instanceof Long given
            ? given
            : part.node.evaluation().cacheMillis();
    if (millis != Evaluation.NONE) {
      lifetime.start(stepper, TimeUnit.MILLISECONDS.toNanos(millis));
    }
  }

  /** The run of an invariant's reactive ancestor has ended. A cache of its own outlasts that. */
  void forget() {
    if (!Reuse.isCached(part.node)) {
      stepper.state.set(cell, 0);
    }
  }
}
