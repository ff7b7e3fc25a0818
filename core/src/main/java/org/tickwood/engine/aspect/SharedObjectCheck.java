package org.tickwood.engine.aspect;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Log;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.Fault;

/**
 * Finds one mutable object that children of a Parallel reach through different keys. Loading sees
 * only the keys, so this looks at what they hold, before and after the children are ticked. As for
 * one key, it is a refusal under a snapshot, and otherwise a warning.
 *
 * @param local the agent's {@link Seen}
 */
public record SharedObjectCheck(
    PlanNode parallel, List<Reader> readers, int local, AtomicBoolean hasWarned) implements Aspect {
  /**
   * A key that may hold a mutable object, and the child that reads it, or the Parallel if several
   * do.
   */
  public record Reader(Key key, int slot, PlanNode child) {}

  /** The objects that passed the last check, so that only a change costs another. */
  private static final class Seen {
    final @Nullable Object[] objects;
    final IdentityHashMap<Object, Reader> firstReaders = new IdentityHashMap<>(0);

    Seen(int count) {
      objects = new Object[count];
    }
  }

  /** Most Parallels have no two such keys, and are left as they are. */
  public static Node wrap(Node inner, Placement place) {
    PlanNode parallel = place.node();
    if (parallel.isolation().policy() == Isolation.Policy.ORDERED) {
      return inner;
    }
    Map<Key, PlanNode> children = new LinkedHashMap<>();
    for (PlanNode child : parallel.children()) {
      for (Access access : child.subtreeAccesses()) {
        if (access.key() != null && mayReadMutable(access)) {
          children.merge(access.key(), child, (one, other) -> one.equals(other) ? one : parallel);
        }
      }
    }
    if (children.size() < 2
        || (!children.containsValue(parallel)
            && children.values().stream().distinct().count() == 1)) {
      return inner;
    }
    List<Reader> readers =
        children.entrySet().stream()
            .map(it -> new Reader(it.getKey(), place.slot(it.getKey()).index(), it.getValue()))
            .toList();
    int local = place.layout().local(() -> new Seen(readers.size()));
    return new WrappedNode(
        new SharedObjectCheck(parallel, readers, local, new AtomicBoolean()), inner);
  }

  /** Only Java code, and a loop that empties a queue, can change an object. */
  private static boolean mayReadMutable(Access access) {
    Wire wire = access.node().wire(access.via());
    if (wire == null || !access.reads()) {
      return false;
    }
    ValueType type = access.type();
    return wire.port().role() == PortModel.Role.LIST
        || (access.node().origin() == PlanNode.Origin.JAVA
            && (type.isOpen() || !type.isImmutable()));
  }

  @Override
  public int enter(Context context) {
    check(context);
    return PROCEED;
  }

  @Override
  public int exit(Context context, int outcome) {
    check(context);
    return outcome;
  }

  @Override
  public int weight() {
    return 400;
  }

  @SuppressWarnings("ReferenceEquality") // It is about one object, not about equal ones.
  private void check(Context context) {
    Seen seen = (Seen) Objects.requireNonNull(context.locals[local]);
    boolean hasChanged = false;
    for (int i = 0; i < seen.objects.length; i++) {
      int slot = readers.get(i).slot;
      Object held = context.sort(slot) == Blackboard.OBJECT ? context.objects[slot] : null;
      if (held != seen.objects[i]) {
        seen.objects[i] = held;
        hasChanged = true;
      }
    }
    if (hasChanged && !hasWarned.get()) {
      compare(context, seen);
    }
  }

  private void compare(Context context, Seen seen) {
    seen.firstReaders.clear();
    for (int i = 0; i < seen.objects.length; i++) {
      Object held = seen.objects[i];
      Reader reader = readers.get(i);
      Reader first = held == null ? null : seen.firstReaders.putIfAbsent(held, reader);
      if (held != null
          && first != null
          && (!first.child.equals(reader.child) || first.child.equals(parallel))
          && context.machine.types().immutability().mutablePartOf(held) != null) {
        Arrays.fill(seen.objects, null);
        report(first.key, reader.key, held);
        return;
      }
    }
  }

  private void report(Key one, Key other, Object held) {
    String problem =
        ("its children read '%s' and '%s', which hold one mutable %s, so each sees at once what"
                + " another does to it; use an immutable type, give each key its own object or, if"
                + " objects of this class never change, say so with Nodes.immutable")
            .formatted(one, other, held.getClass().getTypeName());
    if (parallel.isolation().isSnapshot()) {
      throw new Fault(problem);
    }
    if (!hasWarned.getAndSet(true)) {
      Log.warn(parallel.span() + ": " + parallel + ": " + problem, null);
    }
  }
}
