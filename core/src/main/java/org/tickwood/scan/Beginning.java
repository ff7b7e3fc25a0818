package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.scan.Variants.Variant;

/** One node's call of a method that begins some work, and returns what stands for it. */
record Beginning(MethodHandle handle, List<Object> items) {
  static MethodHandle adapt(MethodCall call) {
    return call.handle().asType(call.handle().type().changeReturnType(Object.class));
  }

  static Beginning of(Variant<MethodHandle> variant, Ports ports) {
    return new Beginning(variant.code(), variant.items().declare(ports));
  }

  @Nullable Object call(Tick tick) {
    try {
      return (Object) handle.invokeExact(items, tick);
    } catch (Throwable thrown) {
      throw Handles.rethrow(thrown);
    }
  }
}
