package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Agent;
import org.tickwood.Port;
import org.tickwood.Service;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.engine.ticking.MethodLeaf.Source;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.BooleanOutput;
import org.tickwood.node.Declarations;
import org.tickwood.node.Dice;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongInput;
import org.tickwood.node.LongOutput;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/**
 * An annotated method, joined with the reading of its ports into one method handle, so that a call
 * boxes nothing. The handle takes a node's ports as a list, and then the view or tick. All nodes of
 * the type share it: the JVM would compile a handle for each node separately. Only the interpreter
 * and background jobs call it.
 */
final class MethodCall {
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

  private static final MethodHandle SUCCEED = MethodHandles.constant(Status.class, Status.SUCCESS);

  private final Method method;
  private final TypeHierarchy ancestry;

  /** View for a condition, and Tick for an action. */
  private final Class<?> given;

  /** What makes each item of a node's list. */
  private final List<Function<Declarations, Object>> items = new ArrayList<>();

  private final List<Source> sources = new ArrayList<>();
  private MethodHandle handle;

  private MethodCall(Method method, MethodHandle target, TypeHierarchy ancestry, Class<?> given) {
    this.method = method;
    this.ancestry = ancestry;
    this.given = given;
    MethodHandle call = target;
    List<MethodHandle> arguments =
        Stream.of(method.getParameters())
            .map(parameter -> argument(parameter).asType(returning(parameter.getType())))
            .toList();
    // What is collected last runs first, and ports are to be read from left to right.
    for (int i = arguments.size() - 1; i >= 0; i--) {
      call = MethodHandles.collectArguments(call, i, arguments.get(i));
    }
    handle = sharingArguments(call);
  }

  static MethodCall ofCondition(Method method, MethodHandle target, TypeHierarchy ancestry) {
    if (method.getReturnType() != boolean.class) {
      throw wrong(method, "is a condition, so it must return boolean");
    }
    return new MethodCall(method, target, ancestry, View.class);
  }

  static MethodCall ofAction(
      Method method, MethodHandle target, TypeHierarchy ancestry, String output) {
    MethodCall call = new MethodCall(method, target, ancestry, Tick.class);
    call.handle = output.isEmpty() ? call.givingStatus() : call.writingTo(output);
    return call;
  }

  MethodHandle handle() {
    return handle;
  }

  /** Where each argument comes from. */
  List<Source> sources() {
    return List.copyOf(sources);
  }

  /** Declares one node's ports. The JIT treats the items of such a list as constants. */
  List<Object> declare(Declarations ports) {
    return List.of(items.stream().map(item -> item.apply(ports)).toArray());
  }

  private MethodHandle givingStatus() {
    Class<?> returned = method.getReturnType();
    if (returned == void.class || returned == boolean.class) {
      return MethodHandles.filterReturnValue(
          handle, returned == void.class ? SUCCEED : find(Status.class, "of"));
    }
    if (returned != Status.class) {
      throw wrong(
          method,
          "returns "
              + returned.getSimpleName()
              + "; name the port for it with @AsAction(output = ...)");
    }
    return handle;
  }

  private MethodHandle writingTo(String port) {
    Class<?> returned = method.getReturnType();
    if (returned == void.class) {
      throw wrong(method, "has an output, so it must return its value");
    }
    Primitive primitive = primitive(each -> each.type() == returned);
    Class<?> carried = ancestry.classOf(method.getGenericReturnType());
    MethodHandle deliver =
        primitive != null
            ? onItem(
                MethodHandles.filterReturnValue(find(primitive.output(), "set"), SUCCEED),
                ports -> primitive.declareOutput().apply((Ports) ports, port))
            : onItem(
                find(MethodLeaf.class, "deliver"), ports -> ((Ports) ports).output(port, carried));
    MethodType withValue = returning(Status.class).appendParameterTypes(returned);
    return sharingArguments(MethodHandles.collectArguments(deliver.asType(withValue), 2, handle));
  }

  /** One argument, as a function of the list and the view or tick. */
  private MethodHandle argument(Parameter parameter) {
    Class<?> type = parameter.getType();
    Primitive written = primitive(each -> each.output() == type);
    boolean isOutput = type == Output.class || written != null;
    if (given == View.class && (type == Tick.class || type == Dice.class || isOutput)) {
      throw wrong(
          method,
          "is a condition, and conditions only read, so it cannot take a " + type.getSimpleName());
    }
    if (type == View.class || type == Tick.class) {
      sources.add(Source.VIEW);
      return MethodHandles.dropArguments(MethodHandles.identity(type), 0, List.class);
    }
    if (parameter.isAnnotationPresent(Agent.class)) {
      sources.add(Source.AGENT);
      return MethodHandles.dropArguments(
          MethodHandles.insertArguments(find(View.class, "agent"), 1, type), 0, List.class);
    }
    if (type == Dice.class) {
      return item(ports -> ((Ports) ports).dice());
    }
    if (parameter.isAnnotationPresent(Service.class)) {
      return item(ports -> ports.service(type));
    }
    return isOutput ? item(output(parameter, written)) : input(parameter);
  }

  // A default can be given as text only for the boxed type, so a primitive port is declared twice.

  private Function<Declarations, Object> output(
      Parameter parameter, @Nullable Primitive primitive) {
    String name = portName(parameter);
    String byDefault = portDefault(parameter);
    Class<?> carried = primitive != null ? primitive.boxed() : typeArgument(parameter);
    return declarations -> {
      Ports ports = (Ports) declarations;
      Object output =
          byDefault == null ? ports.output(name, carried) : ports.output(name, carried, byDefault);
      return primitive != null ? primitive.declareOutput().apply(ports, name) : output;
    };
  }

  private MethodHandle input(Parameter parameter) {
    Class<?> type = parameter.getType();
    String name = portName(parameter);
    String byDefault = portDefault(parameter);
    Primitive primitive = primitive(each -> each.type() == type || each.input() == type);
    Class<?> carried =
        primitive != null
            ? primitive.boxed()
            : type == Input.class
                ? typeArgument(parameter)
                : ancestry.classOf(parameter.getParameterizedType());
    Function<Declarations, Object> declare =
        ports -> {
          Object input =
              byDefault == null
                  ? ports.input(name, carried)
                  : ports.input(name, carried, byDefault);
          return primitive != null ? primitive.declareInput().apply(ports, name) : input;
        };
    Class<?> port = primitive == null ? Input.class : primitive.input();
    if (type == port) {
      return item(declare);
    }
    sources.add(Source.READ);
    return onItem(find(port, "get"), declare);
  }

  private MethodHandle item(Function<Declarations, Object> make) {
    sources.add(Source.ITEM);
    return onItem(
        MethodHandles.dropArguments(MethodHandles.identity(Object.class), 1, View.class), make);
  }

  /** Adds an item to the list, and has a handle take the list in place of its first argument. */
  private MethodHandle onItem(MethodHandle use, Function<Declarations, Object> make) {
    MethodHandle get = MethodHandles.insertArguments(find(List.class, "get"), 1, items.size());
    items.add(make);
    return MethodHandles.filterArguments(
        use, 0, get.asType(MethodType.methodType(use.type().parameterType(0), List.class)));
  }

  /** Passes one list and one view or tick to a handle that takes the two over and over. */
  private MethodHandle sharingArguments(MethodHandle call) {
    int[] order = IntStream.range(0, call.type().parameterCount()).map(i -> i % 2).toArray();
    return MethodHandles.permuteArguments(call, returning(call.type().returnType()), order);
  }

  private MethodType returning(Class<?> result) {
    return MethodType.methodType(result, List.class, given);
  }

  private String portName(Parameter parameter) {
    Port port = parameter.getAnnotation(Port.class);
    if (port != null && !port.value().isEmpty()) {
      return port.value();
    }
    if (!parameter.isNamePresent()) {
      throw wrong(
          method,
          "was compiled without parameter names; pass -parameters to javac (in Maven, set"
              + " maven.compiler.parameters), or name each port with @Port");
    }
    return parameter.getName();
  }

  private @Nullable String portDefault(Parameter parameter) {
    Port port = parameter.getAnnotation(Port.class);
    if (port != null && port.byDefault().length > 1) {
      throw wrong(method, "gives its port '" + portName(parameter) + "' more than one default");
    }
    return port == null || port.byDefault().length == 0 ? null : port.byDefault()[0];
  }

  private Class<?> typeArgument(Parameter parameter) {
    if (parameter.getParameterizedType() instanceof ParameterizedType generic) {
      return ancestry.classOf(generic.getActualTypeArguments()[0]);
    }
    throw wrong(
        method, "must say what its port '" + portName(parameter) + "' carries, as in Output<Pose>");
  }

  private static @Nullable Primitive primitive(Predicate<Primitive> wanted) {
    return PRIMITIVES.stream().filter(wanted).findAny().orElse(null);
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

  static IllegalArgumentException wrong(Method method, String problem) {
    return new IllegalArgumentException(
        method.getDeclaringClass().getSimpleName() + "." + method.getName() + " " + problem);
  }
}
