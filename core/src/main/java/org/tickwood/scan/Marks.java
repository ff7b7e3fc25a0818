package org.tickwood.scan;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.kotlin.KotlinClass;

/** What a class has that is marked as a node, itself or by inheritance. */
public final class Marks {
  final Class<?> type;
  final TypeHierarchy ancestry;
  final Collection<Method> methods;

  /** The member classes that are long actions. */
  final List<Class<?>> actions = new ArrayList<>();

  /** The classes of the Kotlin companions that have marks. */
  final List<Class<?>> companions = new ArrayList<>();

  public Marks(Class<?> type) {
    this.type = type;
    ancestry = new TypeHierarchy(type);
    methods =
        ancestry.methods(
            method ->
                method.isAnnotationPresent(AsCondition.class)
                    || method.isAnnotationPresent(AsAction.class));
    for (Class<?> each : ancestry.types()) {
      if (each.getClassLoader() != null) {
        Stream.of(each.getDeclaredClasses())
            .filter(Marks::isAction)
            .sorted(Comparator.comparing(Class::getName))
            .forEach(actions::add);
      }
      KotlinClass kotlin = KotlinClass.of(each);
      Class<?> companion = kotlin == null ? null : kotlin.companion();
      // A companion that extends the class that it is in would repeat its nodes.
      if (companion != null
          && !each.isAssignableFrom(companion)
          && !isCompanion(type)
          && !new Marks(companion).isEmpty()) {
        companions.add(companion);
      }
    }
  }

  static boolean isCompanion(Class<?> type) {
    KotlinClass kotlin = KotlinClass.of(type);
    return kotlin != null && kotlin.isCompanion();
  }

  static boolean isAction(Class<?> type) {
    return type.isAnnotationPresent(AsAction.class);
  }

  public boolean isEmpty() {
    return !isAction(type) && methods.isEmpty() && actions.isEmpty() && companions.isEmpty();
  }

  /** Whether an object of the class must be scanned, and not the class. */
  public boolean needObject() {
    return !isAction(type)
        && (methods.stream().anyMatch(method -> !Modifier.isStatic(method.getModifiers()))
            || actions.stream().anyMatch(ActionClass::isInner));
  }

  /** The marked methods, by the IDs of their nodes. */
  public Map<String, Method> methods() {
    Map<String, Method> byId = new LinkedHashMap<>();
    methods.forEach(method -> byId.put(MethodNode.idOf(method), method));
    return byId;
  }

  /** The methods of this class that the nodes with these IDs call. */
  public Stream<Method> calledBy(Collection<String> ids) {
    Stream<Method> hooks =
        isAction(type) && ids.contains(ActionClass.idOf(type))
            ? Stream.of(Hook.values()).flatMap(it -> ActionClass.methodsFor(it, ancestry).stream())
            : Stream.empty();
    return Stream.concat(
        hooks, methods.stream().filter(method -> ids.contains(MethodNode.idOf(method))));
  }
}
