package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.tickwood.node.Declarations;

/**
 * What differs between the nodes of one type: their ports and services. Each node has them in a
 * list, and all nodes share the method handles that take such a list. The JVM would compile a
 * handle for each node separately.
 */
final class Items {
  private final List<Function<Declarations, Object>> makers = new ArrayList<>();

  /** The input ports for which a method computes a default, and the classes that they carry. */
  final Map<String, Class<?>> withComputedDefault = new HashMap<>();

  private final int given;

  /** The lists begin with this many items that are given to {@link #declare}. */
  Items(int given) {
    this.given = given;
  }

  /** Adds an item, and has a handle take the list in place of its first argument. */
  MethodHandle add(MethodHandle use, Function<Declarations, Object> make) {
    return onItem(use, reserve(make));
  }

  /** Adds an item, and gives its place in the list. */
  int reserve(Function<Declarations, Object> make) {
    makers.add(make);
    return given + makers.size() - 1;
  }

  static MethodHandle onItem(MethodHandle use, int index) {
    MethodHandle get = MethodHandles.insertArguments(Handles.find(List.class, "get"), 1, index);
    return MethodHandles.filterArguments(
        use, 0, get.asType(MethodType.methodType(use.type().parameterType(0), List.class)));
  }

  /** Declares one node's ports. The JIT treats the items of such a list as constants. */
  List<Object> declare(Declarations ports, Object... first) {
    Object[] items = Arrays.copyOf(first, first.length + makers.size());
    for (int i = 0; i < makers.size(); i++) {
      items[first.length + i] = makers.get(i).apply(ports);
    }
    return List.of(items);
  }
}
