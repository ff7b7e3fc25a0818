package org.tickwood.plan;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.source.Span;
import org.tickwood.tree.TreeNode;

/** One node of the expanded tree. A node of a subtree has one of these for each use. */
public final class PlanNode {
  /** Where the description of a node type comes from. */
  public enum Origin {
    BUILT_IN,
    JAVA,
    /** A {@code <TreeNodesModel>}, with no code behind it. */
    MODEL,
    /** Nowhere: the model is guessed from this use. Also a subtree that is not defined. */
    UNKNOWN
  }

  private final int uid;
  private final TreeNode written;
  private final NodeModel model;
  private final Origin origin;
  private final @Nullable PlanNode parent;
  private final int position;
  private final Scope scope;
  private final List<Access> planAccesses;
  private final int firstAccess;

  // The planner fills these in, and they never change after it is done.
  List<PlanNode> children = List.of();
  List<Wire> wires = List.of();
  Map<Hook, PlannedScript> hooks = Map.of();
  Evaluation evaluation = Evaluation.PLAIN;
  Isolation isolation = Isolation.UNSTATED;
  List<String> claims = List.of();
  long stopMillis = HandOverAttributes.DEFAULT_STOP_MILLIS;
  boolean waits;
  boolean neverWaits;
  int ownAccessesEnd;
  int subtreeAccessesEnd;
  int lastUid;

  PlanNode(
      int uid,
      TreeNode written,
      Catalog.Entry type,
      @Nullable PlanNode parent,
      int position,
      Scope scope,
      List<Access> planAccesses) {
    this.uid = uid;
    this.written = written;
    this.model = type.model();
    this.origin = type.origin();
    this.parent = parent;
    this.position = position;
    this.scope = scope;
    this.planAccesses = planAccesses;
    this.firstAccess = planAccesses.size();
  }

  /** From 1, depth first, as BehaviorTree.CPP numbers nodes. */
  public int uid() {
    return uid;
  }

  /** The uid of its last descendant, or its own. */
  public int lastUid() {
    return lastUid;
  }

  public TreeNode written() {
    return written;
  }

  public Span span() {
    return written.span();
  }

  /** Its {@code name} attribute, else its ID. */
  public String name() {
    return written.name();
  }

  /** Its name for display: the ID, where the name is blank. */
  public String label() {
    return name().isBlank() ? written.id() : name();
  }

  /** The enclosing subtrees' paths and its name; {@code ID::uid} stands in for a missing name. */
  public String path() {
    return path(scope, written, uid);
  }

  static String path(Scope scope, TreeNode written, int uid) {
    String own = written.name().equals(written.id()) ? written.id() + "::" + uid : written.name();
    return scope.parent() == null ? own : scope.path() + "/" + own;
  }

  public NodeModel model() {
    return model;
  }

  public Origin origin() {
    return origin;
  }

  public boolean has(Habit habit) {
    return model.has(habit);
  }

  /** A condition, or an aggregate of them. */
  public boolean isCondition() {
    return model.category() == Category.CONDITION || has(Habit.AGGREGATES);
  }

  /** A condition, or a leaf of which nothing says what it is. */
  public boolean mayBeCondition() {
    return isCondition()
        || (origin == Origin.UNKNOWN && written.category() == null && model.category().isLeaf());
  }

  /** Whether it is a use of a safety or live condition. An aggregate counts through its members. */
  public boolean mustWatch() {
    return evaluation.kind().isNeverSkipped() && children.isEmpty();
  }

  public @Nullable PlanNode parent() {
    return parent;
  }

  /** Its number among its parent's children, from 0. */
  public int position() {
    return position;
  }

  /** A SubTree node has the root of its tree as its one child. */
  public List<PlanNode> children() {
    return children;
  }

  /** Whether the other node is this one or below it. */
  public boolean contains(PlanNode other) {
    return other.uid >= uid && other.uid <= lastUid;
  }

  /** The nearest ancestor with a habit. */
  public @Nullable PlanNode enclosing(Habit habit) {
    PlanNode ancestor = parent;
    while (ancestor != null && !ancestor.has(habit)) {
      ancestor = ancestor.parent;
    }
    return ancestor;
  }

  /** The blackboard in which its ports and scripts name keys. */
  public Scope scope() {
    return scope;
  }

  /** One for each port of its model, and for each port that is used but not modelled. */
  public List<Wire> wires() {
    return wires;
  }

  public @Nullable Wire wire(String port) {
    for (Wire wire : wires) {
      if (wire.port().name().equals(port)) {
        return wire;
      }
    }
    return null;
  }

  public Map<Hook, PlannedScript> hooks() {
    return hooks;
  }

  public Evaluation evaluation() {
    return evaluation;
  }

  public Isolation isolation() {
    return isolation;
  }

  /**
   * What this action commands: the claims of its model and of this use. Empty if none is declared.
   */
  public List<String> claims() {
    return claims;
  }

  /** Whether both declare claims and share none, so that neither need make way for the other. */
  public boolean hasClaimsApartFrom(PlanNode other) {
    if (claims.isEmpty() || other.claims.isEmpty()) {
      return false;
    }
    // By index, since a tick asks this and must not allocate.
    for (int i = 0; i < claims.size(); i++) {
      if (other.claims.contains(claims.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** How long this action may take to stop after a halt: its {@code _stop_ms}, or 5,000. */
  public long stopMillis() {
    return stopMillis;
  }

  /**
   * Whether it waits for stopping actions even as the reaction to a safety condition. The nearest
   * {@code _waits}, on it or above it, decides.
   */
  public boolean waits() {
    return waits;
  }

  /** Whether the nearest {@code _waits} is false, so that it starts while others are stopping. */
  public boolean neverWaits() {
    return neverWaits;
  }

  /** What its own ports, scripts and attributes may read and write. */
  public List<Access> accesses() {
    return Collections.unmodifiableList(planAccesses.subList(firstAccess, ownAccessesEnd));
  }

  /** The same for it and all below it, in document order. */
  public List<Access> subtreeAccesses() {
    return Collections.unmodifiableList(planAccesses.subList(firstAccess, subtreeAccessesEnd));
  }

  /** As messages name it: {@code Spin}, or {@code Spin 'turn'}. */
  @Override
  public String toString() {
    String type = written.isSubTree() ? "SubTree " + written.id() : written.id();
    return label().equals(written.id()) ? type : type + " '" + name() + "'";
  }
}
