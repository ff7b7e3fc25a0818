package org.tickwood.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.PortModel;
import org.tickwood.source.Span;

/**
 * One place where a node may read or write an entry.
 *
 * @param key null if it is known only at run time
 * @param name the key as the node names it, before remapping
 * @param via the port or attribute
 */
public record Access(
    PlanNode node, @Nullable Key key, Access.Way way, String name, String via, Span span) {
  /** What is done to the entry. */
  public enum Way {
    READ,
    WRITE,
    /** Through a port that no model declares. */
    UNKNOWN;

    /** As messages say it. */
    public String verb() {
      return this == READ ? "reads" : this == WRITE ? "writes" : "uses";
    }
  }

  public boolean reads() {
    return way == Way.READ;
  }

  public boolean writes() {
    return way == Way.WRITE;
  }

  /** The remaps between this access and a node above it, innermost first. */
  public List<Scope.Remap> remapsUpTo(PlanNode ancestor) {
    List<Scope.Remap> route = new ArrayList<>(node.scope().route(name));
    route.removeIf(remap -> !ancestor.contains(remap.subtree()));
    return route;
  }

  /** The key's name in the tree of a node above this access, which must be able to reach it. */
  public String nameAt(PlanNode ancestor) {
    List<Scope.Remap> remaps = remapsUpTo(ancestor);
    Scope.Remap last = remaps.isEmpty() ? null : remaps.get(remaps.size() - 1);
    String outer = last == null ? name : last.outer();
    boolean spelledBelow = !(last == null ? node : last.subtree()).scope().equals(ancestor.scope());
    // A subtree needs the @ to reach the root's entry, and the main tree does not.
    return spelledBelow && ancestor.scope().parent() == null && outer.startsWith("@")
        ? outer.substring(1)
        : outer;
  }

  /** The script that it stands in, if any. */
  public @Nullable PlannedScript script() {
    Wire wire = node.wire(via);
    return wire != null
        ? wire.script()
        : node.hooks().entrySet().stream()
            .filter(hook -> hook.getKey().attribute().equals(via))
            .map(Map.Entry::getValue)
            .findAny()
            .orElse(null);
  }

  /** Whether it stands in a script that is asked as a condition. */
  public boolean isInGuard() {
    Wire wire = node.wire(via);
    return wire != null
        ? wire.port().role() == PortModel.Role.GUARD
        : node.hooks().keySet().stream()
            .anyMatch(hook -> hook.isPrecondition() && hook.attribute().equals(via));
  }

  /** The type of its port if that has one and is wired to the key, else the key's. */
  public ValueType type() {
    Wire wire = node.wire(via);
    boolean typed =
        wire != null
            && wire.port().role() == PortModel.Role.VALUE
            && !wire.type().equals(ValueType.ANY);
    return wire != null && typed ? wire.type() : key == null ? ValueType.ANY : key.type();
  }
}
