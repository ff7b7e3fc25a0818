package org.tickwood.cpp.eval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The ports in a value. As in a {@code PortsList}, the first of each name counts.
 *
 * @param isWhole false if the value holds anything that is not known to be a port
 */
public record Ports(List<Value.Port> all, boolean isWhole) {
  public static final Ports NONE = new Ports(List.of(), true);

  public static Ports in(Value value) {
    Map<String, Value.Port> byName = new LinkedHashMap<>();
    boolean isWhole = true;
    for (Value item : leaves(value)) {
      if (item instanceof Value.Port port) {
        byName.putIfAbsent(port.model().name(), port);
      } else {
        isWhole = false;
      }
    }
    return new Ports(List.copyOf(byName.values()), isWhole);
  }

  static List<Value> without(Value.Items list, @Nullable String name) {
    return leaves(list).stream()
        .filter(item -> !(item instanceof Value.Port port && port.model().name().equals(name)))
        .toList();
  }

  static List<Value> leaves(Value value) {
    List<Value> leaves = new ArrayList<>();
    collect(value, leaves, Collections.newSetFromMap(new IdentityHashMap<>()));
    return leaves;
  }

  private static void collect(Value value, List<Value> leaves, Set<Value> seen) {
    if (!(value instanceof Value.Items list)) {
      leaves.add(value);
    } else if (seen.add(list)) {
      list.items().forEach(item -> collect(item, leaves, seen));
    }
  }
}
