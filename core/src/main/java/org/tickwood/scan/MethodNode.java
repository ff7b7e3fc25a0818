package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.Service;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.engine.ticking.NonInlinedCalls;
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.Implementation;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** A node type made from an annotated method. */
public final class MethodNode {
  public final Method method;
  public final @Nullable Object receiver;
  private final MethodHandle target;
  private final TypeHierarchy ancestry;

  public MethodNode(Method method, Object owner, TypeHierarchy ancestry) {
    this.method = method;
    this.ancestry = ancestry;
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    if (!isStatic && owner instanceof Class) {
      throw MethodCall.wrong(method, "is not static, so scan an object of its class");
    }
    receiver = isStatic ? null : owner;
    try {
      method.setAccessible(true);
      MethodHandle unbound = MethodHandles.lookup().unreflect(method).asFixedArity();
      target = isStatic ? unbound : unbound.bindTo(owner);
    } catch (IllegalAccessException | InaccessibleObjectException e) {
      throw new IllegalArgumentException(
          method + " cannot be called; open its package to org.tickwood.core", e);
    }
  }

  public static String idOf(Method method) {
    AsCondition condition = method.getAnnotation(AsCondition.class);
    String given =
        condition != null ? condition.value() : method.getAnnotation(AsAction.class).value();
    return given.isEmpty()
        ? Character.toUpperCase(method.getName().charAt(0)) + method.getName().substring(1)
        : given;
  }

  /** The objects that the code starts from. A {@code Class} stands for its static fields. */
  public List<Object> state(Map<Class<?>, Object> services) {
    return Stream.concat(
            Stream.of(receiver == null ? method.getDeclaringClass() : receiver),
            Stream.of(method.getParameters())
                .filter(parameter -> parameter.isAnnotationPresent(Service.class))
                .map(parameter -> services.get(parameter.getType())))
        .toList();
  }

  public Implementation implementation() {
    AsCondition condition = method.getAnnotation(AsCondition.class);
    if (condition != null) {
      MethodCall call = MethodCall.ofCondition(method, target, ancestry);
      MethodLeaf.Call direct = new MethodLeaf.Call(method, receiver, call.sources(), false);
      return new Implementation.OfCondition(
          ports -> {
            mark(ports, condition);
            return new MethodCondition(call.handle(), call.declare(ports), direct);
          });
    }
    AsAction action = method.getAnnotation(AsAction.class);
    MethodCall call = MethodCall.ofAction(method, target, ancestry, action.output());
    MethodLeaf.Call direct =
        new MethodLeaf.Call(method, receiver, call.sources(), !action.output().isEmpty());
    Function<Ports, Action> factory =
        ports -> {
          ports.claims(action.claims());
          return new MethodAction(call.handle(), call.declare(ports), direct);
        };
    return action.blocking()
        ? new Implementation.OfBlockingAction(ports -> factory.apply(ports)::tick)
        : new Implementation.OfAction(factory);
  }

  private static void mark(ConditionPorts ports, AsCondition marked) {
    ports.kind(marked.kind());
    ports.habits(marked.habits());
    if (marked.cached()) {
      ports.cached();
    }
    if (!marked.allowEffects().isEmpty()) {
      ports.allowEffects(marked.allowEffects());
    }
  }

  private static RuntimeException rethrow(Throwable thrown) {
    MethodLeaf.keepInterrupt(thrown);
    throw NonInlinedCalls.unchecked(thrown);
  }

  @SuppressWarnings("serial") // A Condition is Serializable only to be inspected.
  private record MethodCondition(MethodHandle handle, List<Object> items, MethodLeaf.Call call)
      implements Condition, MethodLeaf {
    @Override
    public boolean test(View view) {
      try {
        return (boolean) handle.invokeExact(items, view);
      } catch (Throwable thrown) {
        throw rethrow(thrown);
      }
    }
  }

  private record MethodAction(MethodHandle handle, List<Object> items, MethodLeaf.Call call)
      implements Action, MethodLeaf {
    @Override
    public Status tick(Tick tick) {
      try {
        return (Status) handle.invokeExact(items, tick);
      } catch (Throwable thrown) {
        throw rethrow(thrown);
      }
    }
  }
}
