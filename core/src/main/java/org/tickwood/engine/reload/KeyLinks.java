package org.tickwood.engine.reload;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.state.TreeState;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Log;
import org.tickwood.engine.ticking.OutputPort;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.Fault;

/** Says which entries of an edited tree are those of the earlier one, and moves their values. */
final class KeyLinks {
  private final TreeState earlier;
  private final Map<Scope, Scope> scopes = new LinkedHashMap<>();

  /** A subtree keeps its blackboard as long as a call that is written alike is left, anywhere. */
  KeyLinks(TreeState earlier, TreeState next, NodePairs pairs) {
    this.earlier = earlier;
    Map<PlanNode, Scope> unclaimed = new HashMap<>();
    Map<List<Object>, List<Scope>> calls = new HashMap<>();
    for (Scope scope : next.plan().scopes()) {
      if (scope.owner() != null) {
        unclaimed.put(scope.owner(), scope);
        List<Object> call = List.of(Objects.requireNonNull(scope.parent()), scope.tree().id());
        calls.computeIfAbsent(call, first -> new ArrayList<>()).add(scope);
      }
    }
    scopes.put(earlier.plan().scopes().get(0), next.plan().scopes().get(0));
    for (Scope scope : earlier.plan().scopes()) {
      NodePairs.Pair pair = scope.owner() == null ? null : pairs.of(scope.owner());
      Scope same = pair == null ? null : unclaimed.remove(pair.next().planned());
      if (same != null) {
        scopes.put(scope, same);
      }
    }
    for (Scope scope : earlier.plan().scopes()) {
      PlanNode owner = scope.owner();
      Scope parent = scopes.get(scope.parent());
      if (owner != null && parent != null && !scopes.containsKey(scope)) {
        calls.getOrDefault(List.of(parent, scope.tree().id()), List.of()).stream()
            .map(Scope::owner)
            .filter(call -> unclaimed.containsKey(call) && pairs.areWrittenAlike(owner, call))
            .findFirst()
            .ifPresent(call -> scopes.put(scope, unclaimed.remove(call)));
      }
    }
  }

  /** The key that a port reads or writes, if that is known at load. */
  static @Nullable Key keyOf(Wire wire) {
    return wire.key() != null ? wire.key() : wire.named();
  }

  @Nullable Key linked(Key old) {
    Scope scope = scopes.get(old.scope());
    Key key = scope == null ? null : scope.resolve(old.name());
    return key != null && key.scope().equals(scope) ? key : null;
  }

  /** Fills a new agent's entries. One that the edited tree no longer names keeps its value too. */
  void carry(Context from, Context to) {
    for (Scope scope : scopes.keySet()) {
      for (Slot slot : earlier.slotsOf(from, scope)) {
        Object stored = from.stored(slot.index());
        boolean wasRemoved =
            slot.key().existsAtLoad() && from.sort(slot.index()) == Blackboard.ABSENT;
        Key key = stored == null && !wasRemoved ? null : linked(slot.key());
        if (key != null && wasRemoved) {
          to.remove(to.slot(key), null);
        } else if (stored != null && key != null && !startsOtherwise(slot.key(), stored, key)) {
          carry(stored, to.machine.types().like(from.type(slot.index())), to, key);
        }
      }
    }
  }

  /** An entry that still has its first value takes the first value of the edited tree. */
  private static boolean startsOtherwise(Key old, Object stored, Key key) {
    return key.initialValue() != null && stored.equals(old.initialValue());
  }

  private static void carry(Object stored, ValueType own, Context to, Key key) {
    ValueType declared = key.type();
    try {
      if (declared.form() == ValueType.Form.ANY || declared.equals(own)) {
        to.store(to.slot(key), own, stored, null);
      } else {
        to.store(to.slot(key), declared, OutputPort.fit(stored, own, declared, key), null);
      }
    } catch (Fault mismatch) {
      Log.warn("After the reload " + mismatch.getMessage() + ", so that value is dropped", null);
    }
  }
}
