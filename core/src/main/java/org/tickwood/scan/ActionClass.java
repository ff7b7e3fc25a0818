package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.AsAction;
import org.tickwood.Service;
import org.tickwood.kotlin.KotlinClass;
import org.tickwood.model.Status;
import org.tickwood.node.Implementation;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Resumable;
import org.tickwood.node.Tick;
import org.tickwood.plan.ValueTypes;
import org.tickwood.scan.MethodCall.Purpose;
import org.tickwood.scan.Variants.Variant;

/** A long action made from an annotated class. Each agent has an object of it for each node. */
final class ActionClass {
  private final Class<?> type;
  private final AsAction marked;
  private final Map<Hook, Signature> hooks = new EnumMap<>(Hook.class);

  ActionClass(Class<?> type, ValueTypes types) {
    this.type = type;
    marked = type.getAnnotation(AsAction.class);
    KotlinClass kotlin = KotlinClass.of(type);
    if (Modifier.isAbstract(type.getModifiers())
        || type.isEnum()
        || (kotlin != null && kotlin.isObject())) {
      throw wrong("must be a class of which each agent can be given a new object");
    }
    if (marked.blocking() || !marked.output().isEmpty()) {
      throw wrong(
          "is a class, so 'blocking' and 'output' do not apply; its methods may take output ports"
              + " as parameters, such as Output<Pose>");
    }
    TypeHierarchy ancestry = new TypeHierarchy(type);
    for (Hook hook : Hook.values()) {
      Method method = hook.owner == LongAction.class ? find(hook, ancestry) : null;
      if (method != null) {
        hooks.put(hook, checked(hook, new Signature(method, ancestry, types)));
      }
    }
    if (!hooks.containsKey(Hook.RUNNING)) {
      throw wrong("needs a method 'running' that returns a Status");
    }
    requireOneDefaultForEachPort();
    requireResumableIfItSaves(ancestry);
  }

  static String idOf(Class<?> type) {
    String given = type.getAnnotation(AsAction.class).value();
    return given.isEmpty() ? type.getSimpleName() : given;
  }

  static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  /** The methods that the user has written for a hook. */
  static Collection<Method> methodsFor(Hook hook, TypeHierarchy ancestry) {
    return ancestry.methods(
        method ->
            method.getDeclaringClass() != LongAction.class
                && KotlinClass.nameInSource(method).equals(hook.method));
  }

  private @Nullable Method find(Hook hook, TypeHierarchy ancestry) {
    Collection<Method> found = methodsFor(hook, ancestry);
    if (found.size() > 1) {
      throw wrong("has more than one method '" + hook.method + "'; rename all but one");
    }
    if (found.isEmpty()) {
      // A hook under BehaviorTree.CPP's name would never be called, and a motor never stopped.
      for (Method near : ancestry.methods(method -> isMistakenFor(hook, method))) {
        throw wrong(
            "has a method '%s', which would never be called; name it '%s'"
                .formatted(KotlinClass.nameInSource(near), hook.method));
      }
    }
    return found.stream().findAny().orElse(null);
  }

  private static boolean isMistakenFor(Hook hook, Method method) {
    String name = KotlinClass.nameInSource(method).toLowerCase(Locale.ROOT).replaceFirst("^on", "");
    return method.getDeclaringClass() != LongAction.class
        && (name.equalsIgnoreCase(hook.method) || (hook == Hook.HALTED && name.equals("halt")));
  }

  private static Signature checked(Hook hook, Signature signature) {
    boolean mayBeVoid = hook == Hook.START;
    if (hook.result != void.class
        && signature.result != hook.result
        && !(mayBeVoid && signature.result == void.class)) {
      throw signature.wrong(
          "must return " + hook.result.getSimpleName() + (mayBeVoid ? " or nothing" : ""));
    }
    return signature;
  }

  private void requireResumableIfItSaves(TypeHierarchy ancestry) {
    if (!Resumable.class.isAssignableFrom(type)
        && methodsFor(Hook.SAVE, ancestry).stream()
            .anyMatch(save -> List.of(save.getParameterTypes()).contains(Hook.SAVE.given))) {
      throw wrong("has a method 'save', which would never be called; implement Resumable");
    }
  }

  private void requireOneDefaultForEachPort() {
    Map<String, String> defaults = new HashMap<>();
    for (Signature hook : hooks.values()) {
      for (Signature.Argument argument : hook.arguments) {
        String text = argument.byDefault();
        String first = text == null ? null : defaults.putIfAbsent(argument.port(), text);
        if (first != null && !first.equals(text)) {
          throw wrong(
              "gives its port '%s' the defaults %s and %s".formatted(argument.port(), first, text));
        }
      }
    }
  }

  /** An inner class is made inside {@code outer}. */
  Implementation implementation(@Nullable Object outer) {
    Function<Ports, Object> maker = maker(outer);
    Variants<HookClass> variants = new Variants<>(1, this::define);
    return new Implementation.OfLongAction(
        MethodNode.declaring(
            marked,
            ports -> {
              Variant<HookClass> it = variants.of(ports);
              return it.code().create(it.items().declare(ports, maker.apply(ports)));
            }));
  }

  private HookClass define(Items items, Set<String> omitted) {
    Map<Hook, MethodHandle> handles = new EnumMap<>(Hook.class);
    Hook first = hooks.containsKey(Hook.START) ? Hook.START : Hook.RUNNING;
    StartWatch.Calls watch = hooks.containsKey(Hook.HALTED) ? StartWatch.Calls.addTo(items) : null;
    hooks.forEach(
        (hook, signature) -> {
          MethodHandle onEntry = watch != null && hook == first ? watch.afterArguments() : null;
          Purpose purpose = hook.given == Tick.class ? Purpose.ACTION : Purpose.QUESTION;
          MethodHandle call =
              new MethodCall(signature, purpose, MethodCall.FIRST_ITEM, items, omitted, onEntry)
                  .handle();
          handles.put(
              hook,
              hook == Hook.START && signature.result == void.class
                  ? MethodHandles.filterReturnValue(
                      call, MethodHandles.constant(Status.class, Status.RUNNING))
                  : call);
        });
    handles.putIfAbsent(Hook.START, handles.get(Hook.RUNNING));
    if (watch != null) {
      handles.computeIfPresent(Hook.START, (hook, start) -> watch.watching(start));
      handles.computeIfPresent(Hook.HALTED, (hook, halted) -> watch.ifStarted(halted));
    }
    if (Resumable.class.isAssignableFrom(type)) {
      for (Hook hook : List.of(Hook.SAVE, Hook.RESTORE)) {
        handles.put(hook, Items.onItem(Handles.find(Resumable.class, hook.method), 0));
      }
    }
    return new HookClass(type.getName(), handles);
  }

  private Function<Ports, Object> maker(@Nullable Object outer) {
    if (isInner(type) && outer == null) {
      throw wrong("is an inner class, so scan an object of the class that it is in");
    }
    int first = isInner(type) ? 1 : 0;
    Constructor<?> constructor = constructor(first);
    MethodHandle make = Handles.of(constructor);
    MethodHandle withServices = first == 0 ? make : make.bindTo(outer);
    List<Class<?>> services = withServices.type().parameterList();
    MethodHandle spread = withServices.asSpreader(Object[].class, services.size());
    return ports -> {
      List<Object> arguments = new ArrayList<>();
      services.forEach(service -> arguments.add(ports.service(service)));
      try {
        return spread.invoke(arguments.toArray());
      } catch (Throwable thrown) {
        throw Handles.rethrow(thrown);
      }
    };
  }

  /** Of the constructors that take nothing but services, the one that takes most. */
  private Constructor<?> constructor(int first) {
    Constructor<?> best = null;
    for (Constructor<?> each : type.getDeclaredConstructors()) {
      Stream<Parameter> taken = Stream.of(each.getParameters()).skip(first);
      if (!each.isSynthetic()
          && taken.allMatch(parameter -> parameter.isAnnotationPresent(Service.class))
          && (best == null || each.getParameterCount() > best.getParameterCount())) {
        best = each;
      }
    }
    if (best == null) {
      throw wrong(
          "needs a constructor that takes nothing, or only @Service parameters; ports and the"
              + " @Agent are parameters of its methods");
    }
    return best;
  }

  private IllegalArgumentException wrong(String problem) {
    return new IllegalArgumentException("the action " + type.getSimpleName() + " " + problem);
  }
}
