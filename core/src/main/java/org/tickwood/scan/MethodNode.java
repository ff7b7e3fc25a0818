package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.Service;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.kotlin.KotlinClass;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.Implementation;
import org.tickwood.node.LongAction;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.scan.MethodCall.Purpose;
import org.tickwood.scan.Variants.Variant;

/** A node type made from an annotated method. */
public final class MethodNode {
  public final Method method;
  public final @Nullable Object receiver;

  /** Kotlin's {@code method$default}, if a tick may call that to compute default arguments. */
  public final @Nullable Method defaults;

  private final Signature signature;

  MethodNode(Signature signature, Object owner) {
    this.signature = signature;
    method = signature.method;
    if (!signature.isStatic() && owner instanceof Class) {
      throw signature.wrong("is not static, so scan an object of its class");
    }
    receiver = signature.isStatic() ? null : owner;
    defaults = signature.computedDefaults();
  }

  public static String idOf(Method method) {
    AsCondition condition = method.getAnnotation(AsCondition.class);
    AsAction action = method.getAnnotation(AsAction.class);
    String given = condition != null ? condition.value() : action != null ? action.value() : "";
    String name = KotlinClass.nameInSource(method);
    return given.isEmpty() ? Character.toUpperCase(name.charAt(0)) + name.substring(1) : given;
  }

  /** The objects that the code starts from. A {@code Class} stands for its static fields. */
  public List<Object> state(Map<Class<?>, Object> services) {
    return Stream.concat(
            Stream.of(receiver == null ? method.getDeclaringClass() : receiver),
            signature.arguments.stream()
                .filter(argument -> argument.parameter().isAnnotationPresent(Service.class))
                .map(argument -> services.get(argument.type())))
        .toList();
  }

  Implementation implementation() {
    AsCondition condition = method.getAnnotation(AsCondition.class);
    if (condition != null) {
      return condition(condition);
    }
    AsAction marked = method.getAnnotation(AsAction.class);
    Class<?> result = signature.resultClass();
    if (CompletionStage.class.isAssignableFrom(result)) {
      return longAction(marked, future(marked.output()));
    }
    if (LongAction.class.isAssignableFrom(result)) {
      return longAction(marked, returned(marked.output()));
    }
    if (Future.class.isAssignableFrom(result) && marked.output().isEmpty()) {
      throw signature.wrong(
          "returns a Future, which cannot tell when it is done; return a CompletableFuture, or do"
              + " the work in the method with @AsAction(blocking = true)");
    }
    if (isCoroutine(result) && marked.output().isEmpty()) {
      throw signature.wrong(
          "returns a %s, which a tree cannot wait for; return a CompletableFuture instead, as"
                  .formatted(result.getSimpleName())
              + " scope.future { ... } does");
    }
    if (List.of(marked.habits()).contains(Habit.LONG) && !marked.blocking()) {
      return longAction(marked, polled(marked.output()));
    }
    Function<Ports, Action> factory = declaring(marked, instant(marked.output()));
    return marked.blocking()
        ? new Implementation.OfBlockingAction(ports -> factory.apply(ports)::tick)
        : new Implementation.OfAction(factory);
  }

  private static boolean isCoroutine(Class<?> type) {
    return type.getName().matches("kotlinx\\.coroutines\\.(Completable)?(Job|Deferred)");
  }

  /** Adds what the annotation declares to what a factory does. */
  static <T> Function<Ports, T> declaring(AsAction marked, Function<Ports, T> factory) {
    String[] claims = marked.claims();
    Habit[] habits = marked.habits();
    return ports -> {
      ports.claims(claims);
      ports.habits(habits);
      return factory.apply(ports);
    };
  }

  private Implementation longAction(AsAction marked, Function<Ports, LongAction> factory) {
    if (marked.blocking()) {
      throw signature.wrong("returns the work that it has begun, so it cannot be blocking too");
    }
    return new Implementation.OfLongAction(declaring(marked, factory));
  }

  private <T> Variants<T> variants(Purpose purpose, Function<MethodCall, T> finish) {
    return new Variants<>(
        0,
        (items, omitted) ->
            finish.apply(new MethodCall(signature, purpose, receiver, items, omitted, null)));
  }

  /** A call as the interpreter makes it, and as generated code does. */
  private record Calls(MethodHandle handle, MethodLeaf.Call direct) {
    Calls(MethodCall call) {
      this(call.handle(), call.direct());
    }
  }

  private Implementation condition(AsCondition marked) {
    if (signature.result != boolean.class) {
      throw signature.wrong("is a condition, so it must return boolean");
    }
    Variants<Calls> variants = variants(Purpose.CONDITION, Calls::new);
    return new Implementation.OfCondition(
        ports -> {
          mark(ports, marked);
          Variant<Calls> it = variants.of(ports);
          return new MethodCondition(it.code().handle, it.items().declare(ports), it.code().direct);
        });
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

  private Function<Ports, Action> instant(String output) {
    Variants<Calls> variants =
        variants(Purpose.ACTION, call -> new Calls(call.givingStatus(output)));
    return ports -> {
      Variant<Calls> it = variants.of(ports);
      return new MethodAction(it.code().handle, it.items().declare(ports), it.code().direct);
    };
  }

  /** The method is called in each tick, until it gives something other than RUNNING. */
  private Function<Ports, LongAction> polled(String output) {
    if (signature.result != Status.class || !output.isEmpty()) {
      throw signature.wrong(
          "has the habit LONG, so it must return the action's Status, a LongAction or a"
              + " CompletableFuture");
    }
    Variants<HookClass> variants =
        variants(
            Purpose.ACTION,
            call ->
                new HookClass(
                    method.getDeclaringClass().getName() + "$" + method.getName(),
                    Map.of(Hook.START, call.handle(), Hook.RUNNING, call.handle())));
    return ports -> {
      Variant<HookClass> it = variants.of(ports);
      return it.code().create(it.items().declare(ports));
    };
  }

  private Function<Ports, LongAction> returned(String output) {
    if (!output.isEmpty()) {
      throw signature.wrong(
          "returns a LongAction, so it has no value for an output; take the port as a parameter,"
              + " such as Output<Pose>");
    }
    Variants<MethodHandle> variants = variants(Purpose.ACTION, Beginning::adapt);
    return ports -> new ReturnedAction(Beginning.of(variants.of(ports), ports));
  }

  private Function<Ports, LongAction> future(String output) {
    Class<?> value =
        signature.ancestry.argumentOf(method.getGenericReturnType(), CompletionStage.class);
    if (!output.isEmpty() && Signature.isNothing(value)) {
      throw signature.wrong("has an output, so its future must give a value");
    }
    boolean answers = value == Status.class || value == Boolean.class;
    if (output.isEmpty() && !answers && !Signature.isNothing(value) && value != Object.class) {
      throw signature.wrong(
          "returns a future of "
              + value.getSimpleName()
              + "; name the port for that with @AsAction(output = ...)");
    }
    Variants<MethodHandle> variants = variants(Purpose.FUTURE, Beginning::adapt);
    return ports -> {
      Beginning beginning = Beginning.of(variants.of(ports), ports);
      @SuppressWarnings("unchecked") // The future's type says that it gives such values.
      Output<Object> port = output.isEmpty() ? null : (Output<Object>) ports.output(output, value);
      return new FutureAction(beginning, port, answers);
    };
  }

  @SuppressWarnings("serial") // A Condition is Serializable only to be inspected.
  private record MethodCondition(MethodHandle handle, List<Object> items, MethodLeaf.Call call)
      implements Condition, MethodLeaf {
    @Override
    public boolean test(View view) {
      try {
        return (boolean) handle.invokeExact(items, view);
      } catch (Throwable thrown) {
        throw Handles.rethrow(thrown);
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
        throw Handles.rethrow(thrown);
      }
    }
  }
}
