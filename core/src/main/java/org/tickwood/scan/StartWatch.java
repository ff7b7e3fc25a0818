package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/**
 * Knows whether an annotated class's first hook was reached, or whether reading its arguments
 * failed before that. The engine halts the node in both cases, but an object that has not started
 * must not be told to stop. An object that is restored counts as started.
 */
final class StartWatch {
  private boolean isReadingArguments;

  /** The handles of one class. Each takes a node's {@link Items}. */
  record Calls(MethodHandle beforeArguments, MethodHandle afterArguments, MethodHandle hasStarted) {
    static Calls addTo(Items items) {
      int index = items.reserve(ports -> new StartWatch());
      return new Calls(
          on("beforeArguments", index), on("afterArguments", index), on("hasStarted", index));
    }

    private static MethodHandle on(String method, int index) {
      return Items.onItem(Handles.find(StartWatch.class, method), index);
    }

    MethodHandle watching(MethodHandle start) {
      return MethodHandles.foldArguments(start, beforeArguments);
    }

    MethodHandle ifStarted(MethodHandle halted) {
      return MethodHandles.guardWithTest(hasStarted, halted, MethodHandles.empty(halted.type()));
    }
  }

  void beforeArguments() {
    isReadingArguments = true;
  }

  void afterArguments() {
    isReadingArguments = false;
  }

  boolean hasStarted() {
    return !isReadingArguments;
  }
}
