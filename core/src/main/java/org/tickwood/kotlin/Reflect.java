package org.tickwood.kotlin;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.util.Objects;

/** Reaches the members that Kotlin's compiler and runtime always provide. */
final class Reflect {
  private Reflect() {}

  /** Calls a public getter. */
  static Object get(Object object, Class<?> type, String getter) {
    try {
      return Objects.requireNonNull(type.getMethod(getter).invoke(object));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(type.getName() + "." + getter + " cannot be called", e);
    }
  }

  static Object staticField(Class<?> type, String name) {
    try {
      Field field = open(type.getDeclaredField(name));
      return Objects.requireNonNull(field.get(null), () -> field + " is not initialised yet");
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(type.getName() + "." + name + " cannot be read", e);
    }
  }

  static <M extends AccessibleObject & Member> M open(M member) {
    if (!member.trySetAccessible()) {
      throw new IllegalArgumentException(
          member + " cannot be used; open its package to org.tickwood.core");
    }
    return member;
  }
}
