package org.tickwood.scan;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.kotlin.KotlinClass;

/** A class with all that it extends and implements, and what it puts for their type variables. */
final class TypeHierarchy {
  /** Each comes after all its supertypes, and a superclass after the interfaces beside it. */
  private final Set<Class<?>> types = new LinkedHashSet<>();

  private final Map<Type, Class<?>> arguments = new HashMap<>();

  TypeHierarchy(Class<?> own) {
    add(own);
  }

  private void add(@Nullable Type type) {
    if (type == null) {
      return;
    }
    Class<?> raw = classOf(type);
    if (type instanceof ParameterizedType generic) {
      Type[] given = generic.getActualTypeArguments();
      for (int i = 0; i < given.length; i++) {
        arguments.put(raw.getTypeParameters()[i], classOf(given[i]));
      }
    }
    Stream.of(raw.getGenericInterfaces()).forEach(this::add);
    add(raw.getGenericSuperclass());
    types.add(raw);
  }

  Set<Class<?>> types() {
    return types;
  }

  /** The narrowest class that is known for a type which one of these classes mentions. */
  Class<?> classOf(Type type) {
    if (type instanceof ParameterizedType generic) {
      return classOf(generic.getRawType());
    }
    if (type instanceof GenericArrayType array) {
      return Array.newInstance(classOf(array.getGenericComponentType()), 0).getClass();
    }
    if (type instanceof WildcardType wildcard) {
      return classOf(wildcard.getUpperBounds()[0]);
    }
    return type instanceof TypeVariable<?> variable
        ? arguments.getOrDefault(variable, classOf(variable.getBounds()[0]))
        : (Class<?>) type;
  }

  /** What a type puts for the one type variable of a class that it extends or implements. */
  Class<?> argumentOf(Type type, Class<?> generic) {
    TypeHierarchy inner = new TypeHierarchy(Object.class);
    inner.arguments.putAll(arguments);
    inner.add(type);
    return inner.classOf(generic.getTypeParameters()[0]);
  }

  /** The methods that are wanted, by name. A wanted override replaces what it overrides. */
  Collection<Method> methods(Predicate<Method> wanted) {
    Map<String, Method> methods = new TreeMap<>();
    for (Class<?> type : types) {
      for (Method method : type.getDeclaredMethods()) {
        if (!method.isBridge() && wanted.test(method) && isInSource(method)) {
          methods.put(signature(method), method);
        }
      }
    }
    return methods.values();
  }

  /**
   * Kotlin copies a function with its annotations: for JvmOverloads, for JvmStatic, and from an
   * interface to the classes that implement it.
   */
  private boolean isInSource(Method method) {
    KotlinClass own = KotlinClass.of(method.getDeclaringClass());
    if (own == null) {
      return true;
    }
    return !own.isMadeByCompiler()
        && (own.function(method) != null
            || (!method.isSynthetic()
                && types.stream()
                    .map(KotlinClass::of)
                    .noneMatch(kotlin -> kotlin != null && kotlin.hasFunction(method.getName()))));
  }

  /** Of a method and those that it overrides, the ones that are written in Kotlin. */
  List<Method> declarationsOf(Method method) {
    return types.stream()
        .filter(type -> KotlinClass.of(type) != null)
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .filter(other -> other.getName().equals(method.getName()))
        .filter(other -> signature(other).equals(signature(method)))
        .toList();
  }

  private String signature(Method method) {
    List<String> parameters =
        Stream.of(method.getGenericParameterTypes()).map(type -> classOf(type).getName()).toList();
    boolean overridable = (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0;
    return method.getName() + parameters + (overridable ? "" : MethodNode.idOf(method));
  }
}
