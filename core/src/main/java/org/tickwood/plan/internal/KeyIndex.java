package org.tickwood.plan.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;

/**
 * A plan's accesses, sorted by key.
 *
 * <p>Gathering each Parallel's accesses in turn would visit a node once for each Parallel above it.
 * Instead: a key's accesses are in document order, so those below any node form one run, and the
 * nodes where two children use the key are the lowest common ancestors of neighbours in that order.
 */
public final class KeyIndex {
  private static final Uses UNUSED = new Uses();

  /** The accesses to one key. */
  private static final class Uses {
    final List<Access> all = new ArrayList<>(2);
    final List<Access> reads = new ArrayList<>(1);
    final List<Access> writes = new ArrayList<>(1);
    final List<Access> unknown = new ArrayList<>(0);

    boolean removed;

    void add(Access access) {
      Wire wire = access.writes() ? access.node().wire(access.via()) : null;
      removed |= wire != null && wire.port().role() == PortModel.Role.REMOVED_KEY;
      all.add(access);
      (access.reads() ? reads : access.writes() ? writes : unknown).add(access);
    }
  }

  private final Map<Key, Uses> byKey = new HashMap<>();
  private final List<Access> atRunTime = new ArrayList<>();
  private final List<PlanNode> missingSubtrees = new ArrayList<>();
  private final Map<PlanNode, Set<Key>> sharedKeys = new HashMap<>();

  public KeyIndex(Plan plan) {
    List<PlanNode> path = new ArrayList<>();
    for (PlanNode node : plan.nodes()) {
      while (!path.isEmpty() && !path.get(path.size() - 1).contains(node)) {
        path.remove(path.size() - 1);
      }
      path.add(node);
      if (node.written().isSubTree() && node.children().isEmpty()) {
        missingSubtrees.add(node);
      }
      node.accesses().forEach(access -> add(access, path));
    }
  }

  private void add(Access access, List<PlanNode> path) {
    Key key = access.key();
    if (key == null) {
      atRunTime.add(access);
      return;
    }
    Uses uses = byKey.computeIfAbsent(key, first -> new Uses());
    if (!uses.all.isEmpty()) {
      int previous = uses.all.get(uses.all.size() - 1).node().uid();
      PlanNode fork = path.get(countUpTo(path, PlanNode::uid, previous) - 1);
      if (fork.uid() != previous && fork.has(Habit.PARALLEL)) {
        sharedKeys.computeIfAbsent(fork, first -> new LinkedHashSet<>()).add(key);
      }
    }
    uses.add(access);
  }

  /** Every access to a key, in document order. */
  public List<Access> accesses(Key key) {
    return Collections.unmodifiableList(uses(key).all);
  }

  /** Whether any node of the plan may read a key. */
  public boolean mayBeRead(Key key) {
    return uses(key).all.size() > uses(key).writes.size();
  }

  /** Whether an entry has a type from the start, and no node can remove it or reach it unseen. */
  public boolean keepsItsType(Key key) {
    return !key.type().equals(ValueType.ANY) && !uses(key).removed && atRunTime.isEmpty();
  }

  /** The reads of a key by a node and those below it. */
  public List<Access> reads(Key key, PlanNode top) {
    return within(uses(key).reads, top);
  }

  /** The same for writes. */
  public List<Access> writes(Key key, PlanNode top) {
    return within(uses(key).writes, top);
  }

  /** The accesses below a node whose keys are known only at run time. */
  public List<Access> atRunTimeBelow(PlanNode top) {
    return between(atRunTime, top.uid() + 1, top.lastUid());
  }

  /** The first SubTree tag below a node whose tree is not defined, and so may touch anything. */
  public @Nullable PlanNode missingSubtreeBelow(PlanNode top) {
    int first = countUpTo(missingSubtrees, PlanNode::uid, top.uid());
    return first < missingSubtrees.size() && top.contains(missingSubtrees.get(first))
        ? missingSubtrees.get(first)
        : null;
  }

  /** For each key that two or more children of a Parallel use, how they do. */
  public List<Sharing> sharedUnder(PlanNode parallel) {
    return sharedKeys.getOrDefault(parallel, Set.of()).stream()
        .map(key -> sharing(parallel, key))
        .toList();
  }

  /** How a Parallel's children use any key. */
  public Sharing sharing(PlanNode parallel, Key key) {
    Uses uses = uses(key);
    List<Sharing.Part> parts = new ArrayList<>();
    int next = countUpTo(uses.all, KeyIndex::uid, parallel.uid());
    while (next < uses.all.size() && parallel.contains(uses.all.get(next).node())) {
      PlanNode child = childAbove(parallel, uses.all.get(next).node());
      parts.add(
          new Sharing.Part(
              child,
              within(uses.reads, child),
              within(uses.writes, child),
              within(uses.unknown, child)));
      next = countUpTo(uses.all, KeyIndex::uid, child.lastUid());
    }
    return new Sharing(parallel, key, parts);
  }

  /** The child of a node that is, or is above, a node below it. */
  public static PlanNode childAbove(PlanNode parent, PlanNode below) {
    return parent.children().get(countUpTo(parent.children(), PlanNode::uid, below.uid()) - 1);
  }

  private Uses uses(Key key) {
    return byKey.getOrDefault(key, UNUSED);
  }

  private static List<Access> within(List<Access> accesses, PlanNode top) {
    return between(accesses, top.uid(), top.lastUid());
  }

  private static List<Access> between(List<Access> accesses, int firstUid, int lastUid) {
    int from = countUpTo(accesses, KeyIndex::uid, firstUid - 1);
    int to = countUpTo(accesses, KeyIndex::uid, lastUid);
    return from == to ? List.of() : Collections.unmodifiableList(accesses.subList(from, to));
  }

  private static int uid(Access access) {
    return access.node().uid();
  }

  /** How many items of a sorted list have a uid of at most this one. */
  private static <T> int countUpTo(List<T> sorted, ToIntFunction<T> uidOf, int uid) {
    int low = 0;
    int high = sorted.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (uidOf.applyAsInt(sorted.get(middle)) <= uid) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
