package org.tickwood.prove;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** How closely a search follows the tree. It only ever grows. */
final class Detail {
  /** The period that lets a timer fall due in any later tick. */
  static final long ANY_PERIOD = 0;

  final long periodNanos;

  /** The nodes that follow their rules. Their other children are stubs. */
  final Set<PlanNode> opened = new HashSet<>();

  /** The stubs that answer for themselves, and never in step with their siblings. */
  final Set<PlanNode> singled = new HashSet<>();

  /** The nodes whose timers and counters are exact. */
  final Set<PlanNode> exactNodes = new HashSet<>();

  /** The children of wide nodes of which it is remembered whether they have been picked. */
  final Set<PlanNode> followedChildren = new HashSet<>();

  /** The keys whose values are followed. Any other may hold anything at each read. */
  final Set<Key> tracked = new LinkedHashSet<>();

  /** The tracked keys whose values are kept as they are, and not as ranges. */
  final Set<Key> exactKeys = new HashSet<>();

  /**
   * Set once no more detail can help. The search then takes each sample for a real value and leaves
   * out what it cannot follow, so it finds only real runs, and proves nothing.
   */
  boolean samplesOnly;

  /** The expressions of the question itself, which cut out ranges as the tree's scripts do. */
  final List<Samples.Scoped> questions = new ArrayList<>();

  private @Nullable Samples samples;

  Detail(long periodNanos) {
    this.periodNanos = periodNanos;
  }

  /** False if the node was open already. */
  boolean open(PlanNode node) {
    boolean isNew = opened.add(node);
    PlanNode above = node.parent();
    while (isNew && above != null && opened.add(above)) {
      above = above.parent();
    }
    return isNew;
  }

  /** Makes a node's ticks, results and halts visible to the search. */
  void show(PlanNode node) {
    singled.add(node);
    PlanNode parent = node.parent();
    if (parent != null) {
      open(parent);
    }
  }

  /** Follows a key one step more closely. False if that cannot be done. */
  boolean sharpen(Key key, KeyUses uses) {
    if (!tracked.add(key)) {
      return exactKeys.add(key);
    }
    uses.writers(key).forEach(this::open);
    return true;
  }

  Samples samples(Plan plan) {
    if (samples == null) {
      samples = new Samples(plan, questions);
    }
    return samples;
  }
}
