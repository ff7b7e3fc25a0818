package org.tickwood;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.BooleanOutput;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.Declarations;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Implementation;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongInput;
import org.tickwood.node.LongOutput;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.runtime.OutOfLine;

/**
 * A node type made from an annotated method. Ports and method are joined into one method handle, so
 * a call boxes nothing and the JIT inlines all of it.
 */
final class MethodNode {
  /** How a port of one primitive type is declared and used. */
  private record Primitive(
      Class<?> type,
      Class<?> boxed,
      Class<?> input,
      Class<?> output,
      BiFunction<Declarations, String, Object> declareInput,
      BiFunction<Ports, String, Object> declareOutput) {}

  private static final List<Primitive> PRIMITIVES =
      List.of(
          new Primitive(
              double.class,
              Double.class,
              DoubleInput.class,
              DoubleOutput.class,
              Declarations::inputDouble,
              Ports::outputDouble),
          new Primitive(
              int.class,
              Integer.class,
              IntInput.class,
              IntOutput.class,
              Declarations::inputInt,
              Ports::outputInt),
          new Primitive(
              long.class,
              Long.class,
              LongInput.class,
              LongOutput.class,
              Declarations::inputLong,
              Ports::outputLong),
          new Primitive(
              boolean.class,
              Boolean.class,
              BooleanInput.class,
              BooleanOutput.class,
              Declarations::inputBoolean,
              Ports::outputBoolean));

  final Method method;
  final @Nullable Object receiver;
  private final MethodHandle target;
  private final Ancestry ancestry;

  MethodNode(Method method, Object owner, Ancestry ancestry) {
    this.method = method;
    this.ancestry = ancestry;
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    if (!isStatic && owner instanceof Class) {
      throw wrong("is not static, so scan an object of its class");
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

  static String idOf(Method method) {
    AsCondition condition = method.getAnnotation(AsCondition.class);
    String given =
        condition != null ? condition.value() : method.getAnnotation(AsAction.class).value();
    return given.isEmpty()
        ? Character.toUpperCase(method.getName().charAt(0)) + method.getName().substring(1)
        : given;
  }

  /** See {@link ConditionUse#state}. */
  List<Object> state(Map<Class<?>, Object> services) {
    return Stream.concat(
            Stream.of(receiver == null ? method.getDeclaringClass() : receiver),
            Stream.of(method.getParameters())
                .filter(parameter -> parameter.isAnnotationPresent(Service.class))
                .map(parameter -> services.get(parameter.getType())))
        .toList();
  }

  Implementation implementation() {
    AsCondition condition = method.getAnnotation(AsCondition.class);
    if (condition != null) {
      return new Implementation.OfCondition(ports -> condition(ports, condition));
    }
    AsAction action = method.getAnnotation(AsAction.class);
    return action.blocking()
        ? new Implementation.OfBlockingAction(ports -> action(ports, action)::tick)
        : new Implementation.OfAction(ports -> action(ports, action));
  }

  private Condition condition(ConditionPorts ports, AsCondition marked) {
    if (method.getReturnType() != boolean.class) {
      throw wrong("is a condition, so it must return boolean");
    }
    ports.kind(marked.kind());
    if (marked.cached()) {
      ports.cached();
    }
    if (!marked.allowEffects().isEmpty()) {
      ports.allowEffects(marked.allowEffects());
    }
    return new Asking(withArguments(ports, null, View.class));
  }

  private Action action(Ports ports, AsAction marked) {
    MethodHandle call = withArguments(ports, ports, Tick.class);
    Class<?> returned = method.getReturnType();
    MethodHandle succeed = MethodHandles.constant(Status.class, Status.SUCCESS);
    if (!marked.output().isEmpty()) {
      if (returned == void.class) {
        throw wrong("has an output, so it must return its value");
      }
      Primitive primitive = primitive(each -> each.type() == returned);
      MethodHandle deliver =
          primitive != null
              ? MethodHandles.filterReturnValue(
                  find(primitive.output(), "set")
                      .bindTo(primitive.declareOutput().apply(ports, marked.output())),
                  succeed)
              : find(MethodNode.class, "deliver")
                  .bindTo(
                      ports.output(
                          marked.output(), ancestry.classOf(method.getGenericReturnType())));
      MethodHandle both =
          MethodHandles.filterArguments(
              deliver.asType(MethodType.methodType(Status.class, Tick.class, returned)), 1, call);
      return new Acting(
          MethodHandles.permuteArguments(
              both, MethodType.methodType(Status.class, Tick.class), 0, 0));
    }
    if (returned == void.class || returned == boolean.class) {
      return new Acting(
          MethodHandles.filterReturnValue(
              call, returned == void.class ? succeed : find(Status.class, "of")));
    }
    if (returned != Status.class) {
      throw wrong(
          "returns "
              + returned.getSimpleName()
              + "; name the port for it with @AsAction(output = ...)");
    }
    return new Acting(call);
  }

  static Status deliver(Output<Object> output, Tick tick, @Nullable Object value) {
    if (value != null) {
      output.set(tick, value);
    }
    return Status.of(value != null);
  }

  /** The method as a function of the view or tick alone. */
  private MethodHandle withArguments(Declarations inputs, @Nullable Ports outputs, Class<?> given) {
    MethodHandle[] arguments =
        Stream.of(method.getParameters())
            .map(
                parameter ->
                    argument(parameter, inputs, outputs)
                        .asType(MethodType.methodType(parameter.getType(), given)))
            .toArray(MethodHandle[]::new);
    return MethodHandles.permuteArguments(
        MethodHandles.filterArguments(target, 0, arguments),
        MethodType.methodType(method.getReturnType(), given),
        new int[arguments.length]);
  }

  private MethodHandle argument(Parameter parameter, Declarations inputs, @Nullable Ports outputs) {
    Class<?> type = parameter.getType();
    Primitive written = primitive(each -> each.output() == type);
    if (outputs == null && (type == Tick.class || type == Output.class || written != null)) {
      throw wrong(
          "is a condition, and conditions only read, so it cannot take a " + type.getSimpleName());
    }
    if (type == View.class || type == Tick.class) {
      return MethodHandles.identity(type);
    }
    if (parameter.isAnnotationPresent(Agent.class)) {
      return MethodHandles.insertArguments(find(View.class, "agent"), 1, type);
    }
    if (parameter.isAnnotationPresent(Service.class)) {
      return constant(inputs.service(type));
    }
    String name = portName(parameter);
    String byDefault = portDefault(parameter);
    if (outputs != null && (written != null || type == Output.class)) {
      Class<?> carried = written != null ? written.boxed() : typeArgument(parameter);
      Object output =
          byDefault == null
              ? outputs.output(name, carried)
              : outputs.output(name, carried, byDefault);
      return constant(written != null ? written.declareOutput().apply(outputs, name) : output);
    }
    Primitive primitive = primitive(each -> each.type() == type || each.input() == type);
    Class<?> carried =
        primitive != null
            ? primitive.boxed()
            : type == Input.class
                ? typeArgument(parameter)
                : ancestry.classOf(parameter.getParameterizedType());
    Object input =
        byDefault == null ? inputs.input(name, carried) : inputs.input(name, carried, byDefault);
    if (primitive != null) {
      input = primitive.declareInput().apply(inputs, name);
    }
    return type.isInstance(input) && type != Object.class
        ? constant(input)
        : find(primitive == null ? Input.class : primitive.input(), "get").bindTo(input);
  }

  private String portName(Parameter parameter) {
    Port port = parameter.getAnnotation(Port.class);
    if (port != null && !port.value().isEmpty()) {
      return port.value();
    }
    if (!parameter.isNamePresent()) {
      throw wrong(
          "was compiled without parameter names; pass -parameters to javac (in Maven, set"
              + " maven.compiler.parameters), or name each port with @Port");
    }
    return parameter.getName();
  }

  private @Nullable String portDefault(Parameter parameter) {
    Port port = parameter.getAnnotation(Port.class);
    if (port != null && port.byDefault().length > 1) {
      throw wrong("gives its port '" + portName(parameter) + "' more than one default");
    }
    return port == null || port.byDefault().length == 0 ? null : port.byDefault()[0];
  }

  private Class<?> typeArgument(Parameter parameter) {
    if (parameter.getParameterizedType() instanceof ParameterizedType generic) {
      return ancestry.classOf(generic.getActualTypeArguments()[0]);
    }
    throw wrong("must say what its port '" + portName(parameter) + "' carries, as in Output<Pose>");
  }

  private static @Nullable Primitive primitive(Predicate<Primitive> wanted) {
    return PRIMITIVES.stream().filter(wanted).findAny().orElse(null);
  }

  private static MethodHandle constant(Object value) {
    return MethodHandles.dropArguments(MethodHandles.constant(Object.class, value), 0, View.class);
  }

  private static final Map<String, MethodHandle> FOUND = new ConcurrentHashMap<>();

  private static MethodHandle find(Class<?> owner, String name) {
    return FOUND.computeIfAbsent(
        owner.getName() + name,
        key -> {
          try {
            return MethodHandles.lookup()
                .unreflect(
                    Stream.of(owner.getDeclaredMethods())
                        .filter(each -> each.getName().equals(name))
                        .findAny()
                        .orElseThrow());
          } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  private IllegalArgumentException wrong(String problem) {
    return new IllegalArgumentException(
        method.getDeclaringClass().getSimpleName() + "." + method.getName() + " " + problem);
  }

  private static RuntimeException rethrow(Throwable thrown) {
    if (thrown instanceof InterruptedException) {
      // It will be wrapped, and the thread's owner must still learn of the interrupt.
      Thread.currentThread().interrupt();
    }
    throw OutOfLine.unchecked(thrown);
  }

  @SuppressWarnings("serial") // A Condition is Serializable only to be inspected.
  record Asking(MethodHandle call) implements Condition {
    @Override
    public boolean test(View view) {
      try {
        return (boolean) call.invokeExact(view);
      } catch (Throwable thrown) {
        throw rethrow(thrown);
      }
    }
  }

  private record Acting(MethodHandle call) implements Action {
    @Override
    public Status tick(Tick tick) {
      try {
        return (Status) call.invokeExact(tick);
      } catch (Throwable thrown) {
        throw rethrow(thrown);
      }
    }
  }
}
