package org.tickwood.purity;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.InputPort;
import org.tickwood.node.Mark;
import org.tickwood.purity.Ref.Origin;

/** Looks at the real objects that a condition holds, whose classes decide its virtual calls. */
final class LiveObjects {
  static final String ITSELF = "the condition itself";
  private static final int MOST_PROBES = 200;
  private static final int MOST_DEPTH = 10;

  /** A real object, its number among the probes, and how many fields lie between it and a root. */
  record Found(Object object, int number, int depth) {}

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

  Value root(Object root) {
    probes.sawRoot(root);
    return describe(new Found(root, Probes.ROOT, 0), ITSELF);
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

  private Value look(@Nullable Found holder, Field field, int capture, String label) {
    int depth = holder == null ? 0 : holder.depth() + 1;
    if (isInformative(field.getType()) && depth <= MOST_DEPTH && probes.count() < MOST_PROBES) {
      Object object =
          holder == null
              ? probes.look(Probes.ROOT, null, field, capture)
              : probes.look(holder.number(), holder.object(), field, capture);
      if (object != null) {
        return describe(new Found(object, probes.count(), depth), label);
      }
    }
    return heap.shared(field.getType(), label);
  }

  private static boolean isInformative(Class<?> type) {
    boolean fixed = Classes.isJdk(type) && Modifier.isFinal(type.getModifiers());
    return !fixed && type != Mark.class && !InputPort.class.isAssignableFrom(type);
  }

  private Value describe(Found found, String label) {
    Class<?> type = found.object().getClass();
    List<Lambda> candidates = lambdas.candidates(found.object());
    if (!candidates.isEmpty()) {
      return describeLambda(found, candidates, label);
    }
    noteInitialised(type);
    Ref ref = new Ref(Origin.SHARED, type, true, label);
    ref.found = found;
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
