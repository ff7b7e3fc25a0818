package org.tickwood.prove;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Rule;
import org.tickwood.plan.PlanNode;

/** One node in a search: an open one that follows its rule, or a stub for a whole subtree. */
final class Part {
  static final Part[] NO_CHILDREN = {};

  final PlanNode node;
  final @Nullable Part parent;
  final boolean isOpen;

  /** The nearest part, itself included, whose writes a snapshot Parallel holds back. */
  final @Nullable Part isolated;

  /** Above 0 while it runs, and below while it lingers. It is the first of its cells. */
  final int statusCell;

  /** The ends of its own cells, and of those of the parts below it. */
  int ownCellsEnd;

  int cellsEnd;

  Part[] children = NO_CHILDREN;

  /** Null for a stub and for a leaf of the user's, which give any of their answers. */
  @Nullable Rule rule;

  Answers answers = Answers.ANY;

  /** Whether it gives what the sibling before it has just given, and so has no state. */
  boolean follows;

  /** For a stub that answers in a group, all of that. */
  List<PlanNode> members = List.of();

  boolean lingers;
  boolean isSnapshot;
  @Nullable CacheModel cache;

  /** The caches of the invariants that end when it does. */
  List<CacheModel> invariants = List.of();

  /** Set once its rule has read a sample, after which its durations and limits are unknown. */
  boolean readsSamples;

  Part(PlanNode node, @Nullable Part parent, boolean isOpen, int statusCell) {
    this.node = node;
    this.parent = parent;
    this.isOpen = isOpen;
    this.statusCell = statusCell;
    this.isolated = parent == null ? null : parent.isSnapshot ? this : parent.isolated;
  }

  List<PlanNode> standsFor() {
    return members.isEmpty() ? List.of(node) : members;
  }

  /** For an isolated part, the next one further out. */
  @Nullable Part outerIsolated() {
    return parent == null ? null : parent.isolated;
  }
}
