package org.tickwood.engine.reload;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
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

  private @Nullable Key linked(Key old) {
    Scope scope = scopes.get(old.scope());
    Key key = scope == null ? null : scope.resolve(old.name());
    return key != null && key.scope().equals(scope) ? key : null;
  }

  /** Fills a new agent's entries. One that the edited tree no longer names keeps its value too. */
  void carry(Context from, Context to) {
    for (Scope scope : scopes.keySet()) {
      for (Slot slot : earlier.slotsOf(from, scope)) {
        Object stored = from.stored(slot.index());
        Key key = stored == null ? null : linked(slot.key());
        if (stored != null && key != null && !startsOtherwise(slot.key(), stored, key)) {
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

  /** What copies the entries back, for the actions that are still stopping in the earlier tree. */
  Consumer<Context> refresher(Context old, Context present) {
    List<Slot> sources = new ArrayList<>();
    List<Slot> targets = new ArrayList<>();
    for (Key key : earlier.plan().keys()) {
      Key now = linked(key);
      if (now != null && (now.index() < 0 || now.type().name().equals(key.type().name()))) {
        sources.add(present.slot(now));
        targets.add(old.slot(key));
      }
    }
    return from -> copy(from, sources, old, targets);
  }

  /** Makes some slots of one context like those of another, with no history and no notice. */
  static void copy(Context from, List<Slot> sources, Context to, List<Slot> targets) {
    for (int i = 0; i < sources.size(); i++) {
      copy(from, sources.get(i), to, targets.get(i));
    }
  }

  static void copy(Context from, Slot source, Context to, Slot target) {
    ValueType type = to.machine.types().like(from.type(source.index()));
    to.copyFrom(from, source.index(), target.index(), type);
  }
}
