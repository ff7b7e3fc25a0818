package org.tickwood.scan;

import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Agent;
import org.tickwood.Port;
import org.tickwood.Service;
import org.tickwood.attribute.Attributes;
import org.tickwood.kotlin.KotlinClass;
import org.tickwood.kotlin.KotlinFunction;
import org.tickwood.kotlin.ValueClass;
import org.tickwood.node.Dice;
import org.tickwood.node.InputPort;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.ValueTypes;

/** A method as its author wrote it, which in Kotlin says more than the JVM's method does. */
final class Signature {
  /**
   * What one parameter is to be given.
   *
   * @param port null for the view, dice, the agent and a service
   * @param byDefault the port's default as text
   * @param hasComputedDefault whether the method finds a value itself if the port is left out
   * @param conversion makes what the JVM's method takes of a value of {@code type}
   */
  record Argument(
      Parameter parameter,
      Class<?> type,
      @Nullable String port,
      boolean isNullable,
      @Nullable String byDefault,
      boolean hasComputedDefault,
      @Nullable MethodHandle conversion) {
    boolean isAmong(Set<String> omitted) {
      return hasComputedDefault && omitted.contains(port);
    }
  }

  final Method method;
  final TypeHierarchy ancestry;
  final List<Argument> arguments = new ArrayList<>();

  /** What a call gives. It is void for Kotlin's {@code Unit?} and {@code Nothing}, too. */
  final Class<?> result;

  private final MethodHandle plain;
  private final ValueTypes types;
  private final @Nullable KotlinFunction function;
  private final @Nullable DefaultArguments defaults;
  private final @Nullable MethodHandle boxing;

  Signature(Method method, TypeHierarchy ancestry, ValueTypes types) {
    this.method = method;
    this.ancestry = ancestry;
    this.types = types;
    plain = Handles.of(method);
    if (Stream.of(method.getParameterTypes())
        .anyMatch(type -> type.getName().equals("kotlin.coroutines.Continuation"))) {
      throw wrong(
          "is a suspend function, which a tree cannot call; return a CompletableFuture instead, as"
              + " scope.future { ... } of kotlinx.coroutines does");
    }
    KotlinClass kotlin = KotlinClass.of(method.getDeclaringClass());
    function = kotlin == null ? null : kotlin.function(method);
    defaults = DefaultArguments.of(method, ancestry);
    List<KotlinFunction.Parameter> written = function == null ? List.of() : function.parameters();
    int leading = method.getParameterCount() - written.size();
    for (int i = 0; i < method.getParameterCount(); i++) {
      arguments.add(
          i >= leading
              ? argument(i, written.get(i - leading))
              : argument(i, i == leading - 1 ? extended() : null));
    }
    Class<?> returned = method.getReturnType();
    ValueClass value = function == null ? null : function.resultValueClass();
    if (value != null && value.type() != returned && !value.isTransparent()) {
      boxing = Handles.passingNull(value.boxing());
      result = value.type();
    } else {
      boxing = null;
      result = isNothing(returned) ? void.class : returned;
    }
  }

  static boolean isNothing(Class<?> type) {
    return type == void.class || type == Void.class || type.getName().equals("kotlin.Unit");
  }

  /** The receiver of an extension function, as a parameter that has no name. */
  private KotlinFunction.@Nullable Parameter extended() {
    return function == null || !function.isExtension()
        ? null
        : new KotlinFunction.Parameter("", false, false, function.receiverValueClass());
  }

  private Argument argument(int index, KotlinFunction.@Nullable Parameter written) {
    Parameter parameter = method.getParameters()[index];
    Class<?> type = parameter.getType();
    boolean isPort =
        type != View.class
            && type != Tick.class
            && type != Dice.class
            && !parameter.isAnnotationPresent(Agent.class)
            && !parameter.isAnnotationPresent(Service.class);
    MethodHandle conversion = null;
    ValueClass value = written == null ? null : written.valueClass();
    if (value != null && value.type() != type) {
      boolean readsContent = isPort && types.standsForContent(value.type());
      conversion = Handles.passingNull(readsContent ? value.checking() : value.unboxing());
      type = readsContent ? type : value.type();
    }
    if (!isPort) {
      return new Argument(parameter, type, null, false, null, false, conversion);
    }
    String port = portName(parameter, index, written);
    String byDefault = portDefault(parameter, port);
    boolean isComputed = false;
    if (byDefault == null
        && defaults != null
        && defaults.existsFor(index)
        && !InputPort.class.isAssignableFrom(type)
        && !PrimitivePort.isOutput(type)) {
      Object constant = defaults.constant(index, type);
      byDefault = constant instanceof String text ? text : null;
      isComputed = constant == null;
    }
    boolean isNullable = written != null ? written.isNullable() : isMarkedNullable(parameter);
    return new Argument(parameter, type, port, isNullable, byDefault, isComputed, conversion);
  }

  private String portName(
      Parameter parameter, int index, KotlinFunction.@Nullable Parameter written) {
    Port port = parameter.getAnnotation(Port.class);
    if (port != null && !port.value().isEmpty()) {
      return port.value();
    }
    String name =
        written != null
            ? written.name()
            : parameter.isNamePresent()
                ? parameter.getName()
                : ClassFiles.parameterName(method, index);
    if (name == null) {
      throw wrong(
          "was compiled without parameter names; pass -parameters to javac (in Maven, set"
              + " maven.compiler.parameters), or name each port with @Port");
    }
    if (name.isEmpty()) {
      throw wrong(
          "is an extension function; say what its receiver is, with @receiver:Agent,"
              + " @receiver:Service or @receiver:Port(\"name\")");
    }
    if (!Attributes.isPortName(name)) {
      throw wrong(
          ("has the parameter '%s', but a port starts with a letter, and is not 'name' or 'ID';"
                  + " rename it, or name its port with @Port")
              .formatted(name));
    }
    return name;
  }

  private @Nullable String portDefault(Parameter parameter, String name) {
    Port port = parameter.getAnnotation(Port.class);
    if (port != null && port.byDefault().length > 1) {
      throw wrong("gives its port '" + name + "' more than one default");
    }
    return port == null || port.byDefault().length == 0 ? null : port.byDefault()[0];
  }

  /** By JSpecify's annotation, or by any other of that name which is kept at run time. */
  private static boolean isMarkedNullable(Parameter parameter) {
    return !parameter.getType().isPrimitive()
        && Stream.of(parameter.getAnnotations(), parameter.getAnnotatedType().getAnnotations())
            .flatMap(Stream::of)
            .map(Annotation::annotationType)
            .anyMatch(type -> type.getSimpleName().equals("Nullable"));
  }

  boolean isStatic() {
    return Modifier.isStatic(method.getModifiers());
  }

  /** The narrowest class that is known for what a call gives. */
  Class<?> resultClass() {
    return result == method.getReturnType()
        ? ancestry.classOf(method.getGenericReturnType())
        : result;
  }

  /** The method that computes defaults, if any of them is more than a constant. */
  @Nullable Method computedDefaults() {
    return defaults != null && arguments.stream().anyMatch(Argument::hasComputedDefault)
        ? defaults.method
        : null;
  }

  /** Whether {@link #target} is the JVM's method as it is. */
  boolean isPlain(Set<String> omitted) {
    return result == method.getReturnType()
        && arguments.stream().noneMatch(it -> it.conversion != null || it.isAmong(omitted));
  }

  /**
   * Takes the receiver if there is one, and each argument but those of the ports left out.
   *
   * @param onEntry if not null, it runs just before the method, and its parameters come last
   */
  MethodHandle target(Set<String> omitted, @Nullable MethodHandle onEntry) {
    List<Integer> left = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).isAmong(omitted)) {
        left.add(i);
      }
    }
    MethodHandle call =
        defaults == null || left.isEmpty() ? plain : defaults.replacing(left).asType(plain.type());
    if (onEntry != null) {
      call = MethodHandles.collectArguments(call, call.type().parameterCount(), onEntry);
    }
    for (int i = arguments.size() - 1; i >= 0; i--) {
      Argument argument = arguments.get(i);
      MethodHandle making =
          left.contains(i) ? MethodHandles.zero(argument.parameter.getType()) : argument.conversion;
      if (making != null) {
        call = MethodHandles.collectArguments(call, isStatic() ? i : i + 1, making);
      }
    }
    return boxing != null
        ? MethodHandles.filterReturnValue(call, boxing)
        : call.asType(call.type().changeReturnType(result));
  }

  IllegalArgumentException wrong(String problem) {
    return new IllegalArgumentException(
        "%s.%s %s"
            .formatted(
                method.getDeclaringClass().getSimpleName(),
                KotlinClass.nameInSource(method),
                problem));
  }
}
