package org.tickwood.plan;

import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;

/** One blackboard entry, after remapping. Two names that reach one entry give one Key. */
public final class Key {
  private final int index;
  private final Scope scope;
  private final String name;
  private boolean existsAtLoad;
  private boolean isHosts;
  private ValueType type = ValueType.ANY;
  private @Nullable Object initialValue;
  private Span declaredAt = Span.NOWHERE;

  Key(int index, Scope scope, String name) {
    this.index = index;
    this.scope = scope;
    this.name = name;
  }

  /** Its place in {@link Plan#keys()}; -1 for a key that only turned up at run time. */
  public int index() {
    return index;
  }

  /** The blackboard that holds it. */
  public Scope scope() {
    return scope;
  }

  /** Its name in that blackboard. */
  public String name() {
    return name;
  }

  /** Whether the entry is there before the first tick, with or without a value. */
  public boolean existsAtLoad() {
    return existsAtLoad;
  }

  /** Whether the host has stored it before loading, or is declared to supply it. */
  public boolean isHosts() {
    return isHosts;
  }

  public ValueType type() {
    return type;
  }

  /** The stored value that the host or a SubTree's literal gave it. */
  public @Nullable Object initialValue() {
    return initialValue;
  }

  /** What created the entry, and so gave it its type. */
  public Span declaredAt() {
    return declaredAt;
  }

  /** That place, for a finding to point at. */
  public Finding.Remark declaration() {
    return new Finding.Remark(declaredAt, "'" + name + "' becomes " + type + " here");
  }

  void giveToHost() {
    isHosts = true;
  }

  void create(ValueType type, @Nullable Object initialValue, Span at) {
    this.existsAtLoad = true;
    this.type = type;
    this.initialValue = initialValue;
    this.declaredAt = at;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key && scope.equals(key.scope) && name.equals(key.name);
  }

  @Override
  public int hashCode() {
    return scope.number() * 0x9E3779B1 + name.hashCode();
  }

  /** The name, after the path of its subtree if it is not in the root blackboard. */
  @Override
  public String toString() {
    return scope.parent() == null ? name : scope.path() + "/" + name;
  }
}
