package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.engine.ticking.NonInlinedCalls;

/** Makes method handles. */
final class Handles {
  private static final Map<String, MethodHandle> FOUND = new ConcurrentHashMap<>();

  private Handles() {}

  /** For a user's method or constructor, which may be private. */
  static MethodHandle of(Executable code) {
    try {
      code.setAccessible(true);
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      return (code instanceof Method method
              ? lookup.unreflect(method)
              : lookup.unreflectConstructor((Constructor<?>) code))
          .asFixedArity();
    } catch (IllegalAccessException | InaccessibleObjectException e) {
      throw new IllegalArgumentException(
          code + " cannot be called; open its package to org.tickwood.core", e);
    }
  }

  /** For the one method of a name in one of our classes or the JDK's. */
  static MethodHandle find(Class<?> owner, String name) {
    return FOUND.computeIfAbsent(
        owner.getName() + name,
        key ->
            of(
                Stream.of(owner.getDeclaredMethods())
                    .filter(each -> each.getName().equals(name))
                    .findAny()
                    .orElseThrow()));
  }

  /** Has a function of one object give null for null. */
  static MethodHandle passingNull(MethodHandle function) {
    MethodType type = function.type();
    return type.parameterType(0).isPrimitive() || type.returnType().isPrimitive()
        ? function
        : MethodHandles.guardWithTest(
            find(Objects.class, "isNull").asType(type.changeReturnType(boolean.class)),
            MethodHandles.empty(type),
            function);
  }

  /** Passes on what a user's method threw, which may be a checked exception. */
  static RuntimeException rethrow(Throwable thrown) {
    MethodLeaf.keepInterrupt(thrown);
    throw NonInlinedCalls.unchecked(thrown);
  }
}
