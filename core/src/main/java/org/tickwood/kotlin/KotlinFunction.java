package org.tickwood.kotlin;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Kotlin knows of a function, and the JVM does not. */
public final class KotlinFunction {
  /**
   * A parameter between the function's parentheses.
   *
   * @param valueClass its type, if that is a value class
   */
  public record Parameter(
      String name, boolean isNullable, boolean hasDefault, @Nullable ValueClass valueClass) {}

  private static final int NAME = 2;
  private static final int RESULT = 3;
  private static final int RESULT_NUMBER = 7;
  private static final int RECEIVER = 5;
  private static final int RECEIVER_NUMBER = 8;
  private static final int PARAMETER = 6;
  private static final int SIGNATURE = 100;
  private static final int SIGNATURE_NAME = 1;
  private static final int SIGNATURE_DESCRIPTOR = 2;
  private static final int PARAMETER_FLAGS = 1;
  private static final int DECLARES_DEFAULT = 2;
  static final int PARAMETER_TYPE = 3;
  static final int PARAMETER_TYPE_NUMBER = 5;

  final String jvmName;
  private final Metadata metadata;
  private final Message function;

  KotlinFunction(Metadata metadata, Message function) {
    this.metadata = metadata;
    this.function = function;
    jvmName =
        metadata.string(
            function.message(SIGNATURE).number(SIGNATURE_NAME, function.number(NAME, 0)));
  }

  /** They are the method's last ones. Context parameters come first, and then a receiver. */
  public List<Parameter> parameters() {
    return function.messages(PARAMETER).stream()
        .map(
            parameter ->
                new Parameter(
                    metadata.string(parameter.number(NAME, 0)),
                    Metadata.isNullable(typeOf(parameter)),
                    (parameter.number(PARAMETER_FLAGS, 0) & DECLARES_DEFAULT) != 0,
                    valueClassOf(typeOf(parameter))))
        .toList();
  }

  public boolean isExtension() {
    return function.has(RECEIVER) || function.has(RECEIVER_NUMBER);
  }

  /** The type that it extends, if that is a value class. */
  public @Nullable ValueClass receiverValueClass() {
    return valueClassOf(metadata.type(function, RECEIVER, RECEIVER_NUMBER));
  }

  /** The type that it returns, if that is a value class. */
  public @Nullable ValueClass resultValueClass() {
    return valueClassOf(metadata.type(function, RESULT, RESULT_NUMBER));
  }

  private Message typeOf(Message parameter) {
    return metadata.type(parameter, PARAMETER_TYPE, PARAMETER_TYPE_NUMBER);
  }

  private @Nullable ValueClass valueClassOf(Message type) {
    Class<?> named = metadata.classOf(type);
    return named == null ? null : ValueClass.of(named);
  }

  boolean isCompiledTo(Method method) {
    if (!method.getName().equals(jvmName)) {
      return false;
    }
    Class<?>[] types = method.getParameterTypes();
    Message signature = function.message(SIGNATURE);
    if (signature.has(SIGNATURE_DESCRIPTOR)) {
      return metadata
          .string(signature.number(SIGNATURE_DESCRIPTOR, 0))
          .equals(MethodType.methodType(method.getReturnType(), types).toMethodDescriptorString());
    }
    // The descriptor is left out where it follows from the classes of the parameters.
    List<Message> parameters = function.messages(PARAMETER);
    int first = isExtension() ? 1 : 0;
    if (types.length != first + parameters.size()) {
      return false;
    }
    for (int i = 0; i < types.length; i++) {
      Class<?> named =
          metadata.classOf(
              i < first
                  ? metadata.type(function, RECEIVER, RECEIVER_NUMBER)
                  : typeOf(parameters.get(i - first)));
      if (named != null && named != void.class && named != types[i]) {
        return false;
      }
    }
    return true;
  }
}
