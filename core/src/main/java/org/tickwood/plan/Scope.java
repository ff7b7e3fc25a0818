package org.tickwood.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;
import org.tickwood.tree.Tree;

/** The blackboard of the main tree, or of one use of a subtree. */
public final class Scope {
  /** A step by which a name inside a subtree becomes a name outside it. */
  public record Remap(PlanNode subtree, String inner, String outer, Span span) {
    public Finding.Remark remark() {
      return new Finding.Remark(
          span, "'" + inner + "' in " + subtree + " is '" + outer + "' outside it");
    }
  }

  /** Which keys that are not remapped by name are the parent's. */
  enum Autoremap {
    NONE,
    /** Those that do not start with an underscore. */
    PUBLIC,
    ALL
  }

  private static final int MOST_EXPLAINED = 3;

  private final @Nullable Scope parent;
  private final @Nullable PlanNode owner;
  private final Tree tree;
  private final Autoremap autoremap;
  private final Map<String, Key> keys = new LinkedHashMap<>();
  private final Map<String, Remap> remaps = new HashMap<>();

  Scope(@Nullable PlanNode owner, Tree tree, Autoremap autoremap) {
    this.parent = owner == null ? null : owner.scope();
    this.owner = owner;
    this.tree = tree;
    this.autoremap = autoremap;
  }

  public @Nullable Scope parent() {
    return parent;
  }

  /** The SubTree node; null for the main tree. */
  public @Nullable PlanNode owner() {
    return owner;
  }

  public Tree tree() {
    return tree;
  }

  /** The SubTree node's path; empty for the main tree. */
  public String path() {
    return owner == null ? "" : owner.path();
  }

  /** The entries that live here and that the plan knows. */
  public Collection<Key> keys() {
    return Collections.unmodifiableCollection(keys.values());
  }

  /** The entry that a name means here. It need not be one that the plan knows. */
  public Key resolve(String name) {
    if (name.startsWith("@")) {
      return root().local(name.substring(1));
    }
    Remap remap = remapOf(name);
    return remap == null || parent == null ? local(name) : parent.resolve(remap.outer());
  }

  /** The remaps that lead from a name here to its entry, innermost first. */
  public List<Remap> route(String name) {
    List<Remap> route = new ArrayList<>();
    for (Remap step = remapOf(name);
        step != null;
        step = step.subtree().scope().remapOf(step.outer())) {
      route.add(step);
    }
    return route;
  }

  /** The first few of those remaps, for a finding to point at. */
  public List<Finding.Remark> explain(String name) {
    return route(name).stream().limit(MOST_EXPLAINED).map(Remap::remark).toList();
  }

  private @Nullable Remap remapOf(String name) {
    if (owner == null || name.startsWith("@") || keys.containsKey(name)) {
      return null;
    }
    Remap written = remaps.get(name);
    boolean isShared =
        autoremap == Autoremap.ALL || (autoremap == Autoremap.PUBLIC && !name.startsWith("_"));
    return written == null && isShared ? new Remap(owner, name, name, owner.span()) : written;
  }

  Key local(String name) {
    Key known = keys.get(name);
    return known != null ? known : new Key(-1, this, name);
  }

  private Scope root() {
    return parent == null ? this : parent.root();
  }

  int number() {
    return owner == null ? 0 : owner.uid();
  }

  void add(Key key) {
    keys.put(key.name(), key);
  }

  void add(Remap remap) {
    remaps.put(remap.inner(), remap);
  }
}
