package org.tickwood.kotlin;

import org.jspecify.annotations.Nullable;

/**
 * What {@code Robot::class}, {@code ::isCharged} or {@code robot::isCharged} refers to.
 *
 * @param owner a {@code Class}, or the object that a function is bound to
 * @param function null for a reference to a class
 */
public record KotlinReference(Object owner, @Nullable String function) {
  private static final String RUNTIME = "kotlin.jvm.internal.";

  /** Null if the object is no such reference. */
  public static @Nullable KotlinReference of(Object object) {
    Class<?> container = runtimeClass(object, "ClassBasedDeclarationContainer");
    if (container != null) {
      return new KotlinReference(Reflect.get(object, container, "getJClass"), null);
    }
    Class<?> callable = runtimeClass(object, "CallableReference");
    KotlinReference holder =
        callable == null ? null : of(Reflect.get(object, callable, "getOwner"));
    if (callable == null || holder == null) {
      return null;
    }
    Object receiver = Reflect.get(object, callable, "getBoundReceiver");
    return new KotlinReference(
        ((Class<?>) holder.owner).isInstance(receiver) ? receiver : holder.owner,
        (String) Reflect.get(object, callable, "getName"));
  }

  /** The class of Kotlin's runtime that has this name, if the object is one of it. */
  private static @Nullable Class<?> runtimeClass(Object object, String name) {
    if (KotlinClass.of(object.getClass()) == null) {
      return null;
    }
    try {
      Class<?> type = Class.forName(RUNTIME + name, false, object.getClass().getClassLoader());
      return type.isInstance(object) ? type : null;
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }
}
