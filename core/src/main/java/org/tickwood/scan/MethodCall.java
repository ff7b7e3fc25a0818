package org.tickwood.scan;

import static org.tickwood.scan.Handles.find;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Agent;
import org.tickwood.engine.port.OptionalInput;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.engine.ticking.MethodLeaf.Source;
import org.tickwood.model.Status;
import org.tickwood.node.Declarations;
import org.tickwood.node.Dice;
import org.tickwood.node.Input;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.scan.Signature.Argument;

/**
 * A user's method, joined with the reading of its ports into one method handle, so that a call
 * boxes nothing. The handle takes a node's {@link Items}, and then the view or tick.
 */
final class MethodCall {
  /** What a method is called for, which limits what it may take. */
  enum Purpose {
    ACTION(Tick.class, null),
    CONDITION(View.class, "is a condition, and conditions only read"),
    QUESTION(View.class, "only answers a question"),
    FUTURE(
        Tick.class,
        "returns a future, whose value is its only output, since another thread must not write to"
            + " the blackboard");

    private final Class<?> given;
    private final @Nullable String whyNoWrites;

    Purpose(Class<?> given, @Nullable String whyNoWrites) {
      this.given = given;
      this.whyNoWrites = whyNoWrites;
    }
  }

  /** In place of a receiver: the method is called on the first item of the list. */
  static final Object FIRST_ITEM = new Object();

  private static final MethodHandle SUCCEED = MethodHandles.constant(Status.class, Status.SUCCESS);

  private final Signature signature;
  private final Purpose purpose;
  private final Items items;
  private final @Nullable Object receiver;
  private final @Nullable MethodHandle adapter;
  private final List<Source> sources = new ArrayList<>();
  private MethodHandle handle;
  private boolean writesResult;

  /**
   * The receiver of a static method is ignored.
   *
   * @param onEntry if not null, it is given the items once all arguments have been read
   */
  MethodCall(
      Signature signature,
      Purpose purpose,
      @Nullable Object receiver,
      Items items,
      Set<String> omitted,
      @Nullable MethodHandle onEntry) {
    this.signature = signature;
    this.purpose = purpose;
    this.items = items;
    this.receiver = signature.isStatic() ? null : receiver;
    MethodHandle call =
        signature.target(
            omitted,
            onEntry == null ? null : MethodHandles.dropArguments(onEntry, 1, purpose.given));
    List<MethodHandle> arguments = new ArrayList<>();
    if (this.receiver == FIRST_ITEM) {
      arguments.add(Items.onItem(itself(), 0));
    } else if (this.receiver != null) {
      call = call.bindTo(this.receiver);
    }
    adapter = signature.isPlain(omitted) ? null : call;
    for (Argument argument : signature.arguments) {
      if (!argument.isAmong(omitted)) {
        arguments.add(argument(argument));
      }
    }
    // What is collected last runs first, and ports are to be read from left to right.
    for (int i = arguments.size() - 1; i >= 0; i--) {
      MethodType type = returning(call.type().parameterType(i));
      call = MethodHandles.collectArguments(call, i, arguments.get(i).asType(type));
    }
    handle = sharingArguments(call);
  }

  MethodHandle handle() {
    return handle;
  }

  /** How generated code makes the same call. */
  MethodLeaf.Call direct() {
    return new MethodLeaf.Call(
        signature.method,
        adapter,
        adapter == null ? receiver : null,
        List.copyOf(sources),
        writesResult);
  }

  /** Has the handle give a status, and write the method's result to a port if one is named. */
  MethodCall givingStatus(String output) {
    Class<?> returned = signature.result;
    if (!output.isEmpty()) {
      writesResult = true;
      handle = writingTo(output);
    } else if (returned == void.class || returned == boolean.class) {
      handle =
          MethodHandles.filterReturnValue(
              handle, returned == void.class ? SUCCEED : find(Status.class, "of"));
    } else if (returned != Status.class) {
      throw signature.wrong(
          "returns "
              + returned.getSimpleName()
              + "; name the port for it with @AsAction(output = ...)");
    }
    return this;
  }

  private MethodHandle writingTo(String port) {
    Class<?> returned = signature.result;
    if (returned == void.class) {
      throw signature.wrong("has an output, so it must return its value");
    }
    PrimitivePort primitive = returned.isPrimitive() ? PrimitivePort.of(returned) : null;
    Class<?> carried = signature.resultClass();
    MethodHandle deliver =
        primitive != null
            ? items.add(
                MethodHandles.filterReturnValue(find(primitive.output(), "set"), SUCCEED),
                ports -> primitive.declareOutput().apply((Ports) ports, port))
            : items.add(
                find(MethodLeaf.class, "deliver"), ports -> ((Ports) ports).output(port, carried));
    MethodType withValue = returning(Status.class).appendParameterTypes(returned);
    return sharingArguments(MethodHandles.collectArguments(deliver.asType(withValue), 2, handle));
  }

  /** One argument, as a function of the list and the view or tick. */
  private MethodHandle argument(Argument argument) {
    Class<?> type = argument.type();
    boolean isOutput = PrimitivePort.isOutput(type);
    if (purpose.whyNoWrites != null && (type == Tick.class || type == Dice.class || isOutput)) {
      throw signature.wrong(purpose.whyNoWrites + ", so it cannot take a " + type.getSimpleName());
    }
    if (argument.port() != null) {
      return isOutput ? item(output(argument, argument.port())) : input(argument, argument.port());
    }
    if (type == View.class || type == Tick.class) {
      sources.add(Source.VIEW);
      return MethodHandles.dropArguments(MethodHandles.identity(type), 0, List.class);
    }
    if (argument.parameter().isAnnotationPresent(Agent.class)) {
      sources.add(Source.AGENT);
      return MethodHandles.dropArguments(
          MethodHandles.insertArguments(find(View.class, "agent"), 1, type), 0, List.class);
    }
    return item(ports -> type == Dice.class ? ((Ports) ports).dice() : ports.service(type));
  }

  // A default can be given as text only for the boxed type, so a primitive port is declared twice.

  private Function<Declarations, Object> output(Argument argument, String name) {
    String byDefault = argument.byDefault();
    PrimitivePort primitive = PrimitivePort.of(argument.type());
    Class<?> carried = primitive != null ? primitive.boxed() : typeArgument(argument);
    return declarations -> {
      Ports ports = (Ports) declarations;
      Object output =
          byDefault == null ? ports.output(name, carried) : ports.output(name, carried, byDefault);
      return primitive != null ? primitive.declareOutput().apply(ports, name) : output;
    };
  }

  private MethodHandle input(Argument argument, String name) {
    Class<?> type = argument.type();
    String byDefault = argument.byDefault();
    PrimitivePort primitive = PrimitivePort.of(type);
    Class<?> carried = primitive != null ? primitive.boxed() : carriedBy(argument);
    Class<?> port = primitive == null ? Input.class : primitive.input();
    boolean isOptional = argument.isNullable() && type != port;
    Function<Declarations, Object> declare =
        ports -> {
          Input<?> input =
              byDefault == null
                  ? ports.input(name, carried)
                  : ports.input(name, carried, byDefault);
          return primitive != null
              ? primitive.declareInput().apply(ports, name)
              : isOptional ? OptionalInput.of(input) : input;
        };
    if (type == port) {
      return item(declare);
    }
    if (argument.hasComputedDefault()) {
      items.withComputedDefault.put(name, carried);
    }
    sources.add(isOptional ? Source.READ_OR_NULL : Source.READ);
    return items.add(find(port, isOptional ? "orNull" : "get"), declare);
  }

  private Class<?> carriedBy(Argument argument) {
    if (argument.type() == Input.class) {
      return typeArgument(argument);
    }
    return argument.type() == argument.parameter().getType()
        ? signature.ancestry.classOf(argument.parameter().getParameterizedType())
        : argument.type();
  }

  private Class<?> typeArgument(Argument argument) {
    if (argument.parameter().getParameterizedType() instanceof ParameterizedType generic) {
      return signature.ancestry.classOf(generic.getActualTypeArguments()[0]);
    }
    throw signature.wrong(
        "must say what its port '" + argument.port() + "' carries, as in Output<Pose>");
  }

  private MethodHandle item(Function<Declarations, Object> make) {
    sources.add(Source.ITEM);
    return items.add(itself(), make);
  }

  private static MethodHandle itself() {
    return MethodHandles.dropArguments(MethodHandles.identity(Object.class), 1, View.class);
  }

  /** Passes one list and one view or tick to a handle that takes the two over and over. */
  private MethodHandle sharingArguments(MethodHandle call) {
    int[] order = IntStream.range(0, call.type().parameterCount()).map(i -> i % 2).toArray();
    return MethodHandles.permuteArguments(call, returning(call.type().returnType()), order);
  }

  private MethodType returning(Class<?> result) {
    return MethodType.methodType(result, List.class, purpose.given);
  }
}
