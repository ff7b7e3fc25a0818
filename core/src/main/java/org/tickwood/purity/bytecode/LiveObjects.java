package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.InputPort;
import org.tickwood.node.Mark;
import org.tickwood.purity.bytecode.Ref.Origin;

/** Looks at the real objects that a condition holds, whose classes decide its virtual calls. */
final class LiveObjects {
  private static final int MOST_PROBES = 200;
  private static final int MOST_DEPTH = 10;
  private static final int MOST_ELEMENTS = 16;

  /** The classes of {@code List.of}. */
  private static final Set<Class<?>> FIXED_LISTS =
      Set.of(List.of().getClass(), List.of(0).getClass());

  /** Lists that can be read without changing them or running a user's code. */
  private static final Set<Class<?>> PLAIN_LISTS =
      Set.of(ArrayList.class, CopyOnWriteArrayList.class);

  /**
   * A real object, its number among the probes, and how many fields lie between it and a root.
   *
   * @param ofAgent whether it belongs to one agent. Agents are many and their lists differ, so
   *     those are not looked into.
   */
  record Found(Object object, int number, int depth, boolean ofAgent) {}

  private final Heap heap;
  private final Lambdas lambdas;
  private final Probes probes = new Probes();
  private final Map<List<?>, Value> looked = new HashMap<>();
  private final Set<Class<?>> initialised = new HashSet<>();

  LiveObjects(Heap heap, Lambdas lambdas) {
    this.heap = heap;
    this.lambdas = lambdas;
  }

  Probes probes() {
    return probes;
  }

  /** One of the objects that the condition starts from, or any of the type if it is null. */
  Value root(@Nullable Object[] roots, int index, Class<?> type, String label) {
    Object root = probes.look(Probes.ROOTS, roots, null, index);
    return root == null
        ? heap.shared(type, label)
        : describe(new Found(root, probes.count(), 0, false), label);
  }

  /** The object that has arrived. Unless it is one agent, only its class counts. */
  Value arrival(@Nullable Object[] roots, int index, Arrival.Role role) {
    Object object = probes.look(Probes.ROOTS, roots, null, index);
    if (object == null) {
      return Value.NONE;
    }
    boolean isInput = role == Arrival.Role.INPUT;
    String label = isInput ? Heap.INPUT : "the agent";
    return role == Arrival.Role.AGENT || object.getClass().isHidden()
        ? describe(new Found(object, probes.count(), 0, true), label)
        : heap.existing(isInput ? Origin.INPUT : Origin.AGENT, object.getClass(), true, label);
  }

  /** Whether reading the class's static fields is sure not to run its initialiser. */
  boolean isInitialised(Class<?> type) {
    return initialised.contains(type);
  }

  /** What a field holds now. The holder is null for a static field. */
  Value field(@Nullable Found holder, Field field, String label) {
    List<?> key = List.of(holder == null ? -1 : holder.number(), field);
    Value value = looked.get(key);
    if (value == null) {
      value = look(holder, field, -1, label);
      looked.put(key, value);
    }
    return value;
  }

  /** What a list or array holds now, and {@code unknown} unless it can never hold anything else. */
  Value elements(Found holder, String label, Value unknown) {
    Class<?> type = holder.object().getClass();
    boolean isPlain = FIXED_LISTS.contains(type) || PLAIN_LISTS.contains(type);
    if (holder.ofAgent() || !(isPlain || holder.object() instanceof Object[])) {
      return unknown;
    }
    List<?> key = List.of(holder.number());
    Value value = looked.get(key);
    if (value == null) {
      value = lookAtElements(holder, label, unknown);
      looked.put(key, value);
    }
    return value;
  }

  private Value lookAtElements(Found holder, String label, Value unknown) {
    List<Object> elements = new ArrayList<>();
    int firstNumber = probes.count() + 1;
    boolean isWhole = false;
    for (int i = 0; i < MOST_ELEMENTS && mayLook(holder.depth() + 1); i++) {
      Object element = probes.look(holder.number(), holder.object(), null, i);
      if (element == Probes.End.END || element == null || !isInformative(element.getClass())) {
        isWhole = element == Probes.End.END && FIXED_LISTS.contains(holder.object().getClass());
        break;
      }
      elements.add(element);
    }
    Value value = Value.NONE;
    for (int i = 0; i < elements.size(); i++) {
      Found found = new Found(elements.get(i), firstNumber + i, holder.depth() + 1, false);
      value = value.or(describe(found, lambdas.candidatesAmong(found.object(), elements), label));
    }
    return isWhole ? value : value.or(unknown);
  }

  private boolean mayLook(int depth) {
    return depth <= MOST_DEPTH && probes.count() < MOST_PROBES;
  }

  private Value look(@Nullable Found holder, Field field, int capture, String label) {
    int depth = holder == null ? 0 : holder.depth() + 1;
    boolean ofAgent = holder != null && holder.ofAgent();
    if (isInformative(field.getType()) && mayLook(depth)) {
      Object object =
          holder == null
              ? probes.look(Probes.ROOTS, null, field, capture)
              : probes.look(holder.number(), holder.object(), field, capture);
      if (object != null) {
        return describe(new Found(object, probes.count(), depth, ofAgent), label);
      }
    }
    return heap.shared(field.getType(), label);
  }

  private static boolean isInformative(Class<?> type) {
    boolean fixed =
        Classes.isJdk(type)
            && Modifier.isFinal(type.getModifiers())
            && !type.isHidden()
            && !Object[].class.isAssignableFrom(type);
    return !fixed && type != Mark.class && !InputPort.class.isAssignableFrom(type);
  }

  private Value describe(Found found, String label) {
    return describe(found, lambdas.candidates(found.object()), label);
  }

  private Value describe(Found found, List<Lambda> candidates, String label) {
    Class<?> type = found.object().getClass();
    if (!candidates.isEmpty()) {
      return describeLambda(found, candidates, label);
    }
    noteInitialised(type);
    Ref ref = new Ref(Origin.SHARED, type, true, label);
    ref.found = found;
    ref.isInInsertionOrder = probes.sawInsertionOrder(found.number());
    return Value.of(ref);
  }

  private Value describeLambda(Found found, List<Lambda> candidates, String label) {
    Class<?> type = found.object().getClass();
    Value value = Value.NONE;
    for (Lambda lambda : candidates) {
      noteInitialised(lambda.host());
      Ref ref = new Ref(Origin.SHARED, type.getInterfaces()[0], true, label);
      ref.lambda = lambda;
      value = value.or(Value.of(ref));
    }
    Field[] fields = Lambdas.captureFields(type);
    if (fields.length != candidates.get(0).captures()) {
      // Another JVM may keep what a lambda captured in another way.
      return heap.shared(type.getInterfaces()[0], label);
    }
    for (int i = 0; i < fields.length; i++) {
      Value captured =
          look(found, fields[i], i, "a captured " + Classes.shortName(fields[i].getType()));
      for (Ref ref : value.refs) {
        heap.add(ref, i, captured);
      }
    }
    return value;
  }

  private void noteInitialised(Class<?> type) {
    for (Class<?> c = type; c != null && !c.isInterface(); c = c.getSuperclass()) {
      initialised.add(c);
    }
  }
}
