package org.tickwood.purity.bytecode;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.tickwood.purity.bytecode.Ref.Origin;

/**
 * The objects of one analysis, and what they hold. Order is ignored: a slot holds everything that
 * is ever stored in it, and the analysis makes passes until no slot grows after it was read.
 */
final class Heap {
  /** The slot for the elements of an array or collection, and for the values of a map. */
  static final String ELEMENTS = "items";

  static final String KEYS = "keys";

  /** The slot for what a view writes through to. */
  static final String BACKING = "backing";

  /** The slot for what a clone was copied from. */
  static final String ORIGINAL = "original";

  /** What a message calls the value of a port. */
  static final String INPUT = "an input";

  private static final int CALLS_OF_CONTEXT = 2;

  private final Map<List<?>, Ref> refs = new HashMap<>();
  private int pass;
  private boolean stale = true;

  /** Starts another pass if the last one saw too little. */
  boolean nextPass() {
    boolean needed = stale;
    stale = false;
    pass++;
    return needed;
  }

  int pass() {
    return pass;
  }

  /**
   * The objects that an instruction creates. Each way to its method gets its own, as far as the
   * last few calls tell them apart. A constructor is part of the {@code new} that calls it.
   */
  Ref fresh(Site site, Object purpose, Class<?> type, boolean exact) {
    List<@Nullable Object> key =
        new ArrayList<>(Arrays.asList(site.instruction(), purpose, type, exact));
    int calls = 0;
    for (Site at = site.caller(); at != null && calls < CALLS_OF_CONTEXT; at = at.caller()) {
      if (key.contains(at.instruction())) {
        break;
      }
      key.add(at.instruction());
      calls +=
          at.instruction() instanceof MethodInsnNode call && call.name.equals("<init>") ? 0 : 1;
    }
    return intern(key, new Ref(Origin.FRESH, type, exact, "a new object"));
  }

  Value input(Class<?> type) {
    return existing(Origin.INPUT, type, false, INPUT);
  }

  Value shared(Class<?> type, String label) {
    return existing(Origin.SHARED, type, false, label);
  }

  /** Some object that was there before the call. */
  Value existing(Origin origin, Class<?> type, boolean exact, String label) {
    if (type.isPrimitive()) {
      return Value.NONE;
    }
    boolean known = exact || (Modifier.isFinal(type.getModifiers()) && !type.isArray());
    return Value.of(
        intern(List.of(origin, type, known, label), new Ref(origin, type, known, label)));
  }

  /** The objects that an instruction made before the call. */
  Ref madeBy(Object maker, Origin origin, Class<?> type, boolean exact, String label) {
    return intern(List.of(maker, origin, type, label), new Ref(origin, type, exact, label));
  }

  /** A lambda that was there before the call. Of what it captured, only the types are known. */
  Value existingLambda(Origin origin, Class<?> host, InvokeDynamicInsnNode maker, String label) {
    Class<?> type = Classes.load(host, Type.getReturnType(maker.desc).getInternalName());
    if (type == null) {
      return existing(origin, Object.class, false, label);
    }
    Ref ref = intern(List.of(origin, maker), new Ref(origin, type, true, label));
    ref.lambda = Lambda.of(host, maker, false);
    Type[] captures = Type.getArgumentTypes(maker.desc);
    for (int i = 0; i < captures.length; i++) {
      Class<?> known = Classes.load(host, captures[i].getInternalName());
      add(
          ref,
          i,
          existing(origin, known == null ? Object.class : known, false, label).as(captures[i]));
    }
    return Value.of(ref);
  }

  /** Some object that an existing one refers to. */
  Value within(Ref holder, Class<?> type, String label) {
    return existing(
        holder.origin == Origin.INPUT ? Origin.INPUT : Origin.SHARED, type, false, label);
  }

  /** What is left of a value after a cast. */
  Value narrow(Value value, Class<?> type) {
    Value narrowed = Value.NONE;
    for (Ref ref : value.refs) {
      if (type.isAssignableFrom(ref.type) || (ref.lambda != null && type.isInterface())) {
        narrowed = narrowed.or(Value.of(ref));
      } else if (!ref.exact && mayAlsoBe(ref.type, type)) {
        narrowed = narrowed.or(ref.isFresh() ? Value.of(ref) : retype(ref, type));
      }
    }
    return narrowed;
  }

  private Value retype(Ref ref, Class<?> type) {
    return existing(ref.origin, type, false, ref.label);
  }

  private static boolean mayAlsoBe(Class<?> known, Class<?> wanted) {
    return known.isAssignableFrom(wanted)
        || (known.isArray() && wanted.isArray())
        || (known.isInterface() && !Modifier.isFinal(wanted.getModifiers()))
        || (wanted.isInterface() && !known.isArray());
  }

  /** An object, and all that it leads to through slots of one name. */
  Set<Ref> reach(Ref start, String through) {
    return reach(start, through, ref -> true);
  }

  /** The same, going on only from the objects that pass a test. */
  Set<Ref> reach(Ref start, String through, Predicate<Ref> leadsOn) {
    Set<Ref> reached = new LinkedHashSet<>();
    List<Ref> pending = new ArrayList<>(List.of(start));
    while (!pending.isEmpty()) {
      Ref ref = pending.remove(pending.size() - 1);
      if (reached.add(ref) && ref.isFresh() && leadsOn.test(ref)) {
        pending.addAll(read(ref, through).refs);
      }
    }
    return reached;
  }

  Value read(Ref ref, Object name) {
    return read(slot(ref, name));
  }

  Value read(Slot slot) {
    slot.readInPass = pass;
    return slot.value;
  }

  void add(Ref ref, Object name, Value value) {
    if (!value.refs.isEmpty()) {
      add(slot(ref, name), value);
    }
  }

  void add(Slot slot, Value value) {
    if (!slot.value.refs.containsAll(value.refs)) {
      slot.value = slot.value.or(value);
      stale |= slot.readInPass == pass;
    }
  }

  private static Slot slot(Ref ref, Object name) {
    Slot slot = ref.slots.get(name);
    if (slot == null) {
      slot = new Slot();
      ref.slots.put(name, slot);
    }
    return slot;
  }

  private Ref intern(List<?> key, Ref candidate) {
    Ref earlier = refs.putIfAbsent(key, candidate);
    return earlier == null ? candidate : earlier;
  }
}
