package org.tickwood.engine.ticking;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;

/** A leaf that only calls an annotated method, so that generated code can make the call itself. */
public interface MethodLeaf {
  /** Where an argument comes from. */
  enum Source {
    /** The view of a condition, or the tick of an action. */
    VIEW,
    AGENT,
    /** The next of the leaf's items: a service or a port. */
    ITEM,
    /** What the next item, an input port, reads. */
    READ,
    /** The same for a parameter that may be null. */
    READ_OR_NULL
  }

  /**
   * What all leaves of one type share.
   *
   * @param adapter what to call in place of the method, where Kotlin's is not called as it is
   * @param writesResult whether the last item is an output port for what the method returns
   */
  record Call(
      Method method,
      @Nullable MethodHandle adapter,
      @Nullable Object receiver,
      List<Source> arguments,
      boolean writesResult) {
    /** What is passed after the receiver, and what is returned. */
    public MethodType type() {
      return adapter != null
          ? adapter.type()
          : MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    }
  }

  Call call();

  List<Object> items();

  /** Null unless the node, inside its aspects, is such a leaf. */
  static @Nullable MethodLeaf of(Node node) {
    Object code =
        node.unwrapped() instanceof ActionNode leaf
            ? leaf.action()
            : node.unwrapped() instanceof ConditionNode leaf ? leaf.condition() : null;
    return code instanceof MethodLeaf method ? method : null;
  }

  /** Writes an object that the method returned. Null is a failure. */
  static Status deliver(Output<Object> output, Tick tick, @Nullable Object value) {
    if (value != null) {
      output.set(tick, value);
    }
    return Status.of(value != null);
  }

  /** What a method throws will be wrapped, and the thread's owner must learn of an interrupt. */
  static void keepInterrupt(Throwable thrown) {
    if (thrown instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
  }
}
