package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Set;
import org.tickwood.purity.bytecode.Ref.Origin;

/** Judges reads and writes of fields, array elements and the contents of library objects. */
final class Memory {
  private static final Set<String> CONSOLE =
      Set.of("the static field System.out", "the static field System.err");

  private final Clones clones = new Clones();
  private final Initialisers initialisers;
  private final Library library;
  private final Heap heap;
  private final LiveObjects live;
  private final Evidence evidence;

  Memory(Classes classes, Library library, Heap heap, LiveObjects live, Evidence evidence) {
    this.initialisers = new Initialisers(classes, heap);
    this.library = library;
    this.heap = heap;
    this.live = live;
    this.evidence = evidence;
  }

  static String label(Field field) {
    String kind = Modifier.isStatic(field.getModifiers()) ? "the static field " : "the field ";
    return kind + Classes.shortName(field.getDeclaringClass()) + "." + field.getName();
  }

  Value getField(Site site, Value holders, Field field) {
    Value value = Value.NONE;
    for (Ref holder : heap.narrow(holders, field.getDeclaringClass()).refs) {
      for (Ref ref : heap.reach(holder, Heap.ORIGINAL, copy -> !clones.owns(copy, field, site))) {
        value = value.or(ref.isFresh() ? heap.read(ref, field) : existingField(site, ref, field));
      }
    }
    return value;
  }

  private Value existingField(Site site, Ref holder, Field field) {
    // An enum's constants are global, so their state changes with no write to the input.
    if (holder.origin == Origin.INPUT && !Enum.class.isAssignableFrom(field.getDeclaringClass())) {
      Value made = initialisers.ofInstance(field, Origin.INPUT, holder.label);
      return Modifier.isFinal(field.getModifiers()) ? made : made.or(heap.input(field.getType()));
    }
    String label = label(field);
    Value now =
        holder.found == null
            ? initialisers.ofInstance(field, Origin.SHARED, label)
            : live.field(holder.found, field, label);
    return Modifier.isFinal(field.getModifiers()) ? now : changeable(site, field, now);
  }

  /** What the field holds now can show an effect, but proves nothing about what it holds later. */
  private Value changeable(Site site, Field field, Value now) {
    evidence.outside(site, "reads " + label(field));
    return now.or(heap.shared(field.getType(), label(field)));
  }

  Value getStatic(Site site, Field field) {
    String label = label(field);
    Class<?> owner = field.getDeclaringClass();
    if (field.isSynthetic()) {
      // The compiler's tables of enum constants and switch cases.
      return heap.existing(Origin.FROZEN, field.getType(), false, label);
    }
    boolean isFinal = Modifier.isFinal(field.getModifiers());
    Value now;
    if (Classes.isJdk(owner) || field.getType().isPrimitive()) {
      now = heap.shared(field.getType(), label);
    } else if (live.isInitialised(owner)) {
      now = live.field(null, field, label);
    } else {
      now = initialisers.ofStatic(field, label);
    }
    return isFinal ? now : changeable(site, field, now);
  }

  void putField(Site site, Value holders, Field field, Value value) {
    clones.noteWrite(site, holders, field);
    for (Ref holder : heap.narrow(holders, field.getDeclaringClass()).refs) {
      if (holder.isFresh()) {
        heap.add(holder, field, value);
      } else {
        judgeWrite(site, label(field) + " of " + holder.label);
      }
    }
  }

  void putStatic(Site site, Field field) {
    if (!field.isSynthetic()) {
      judgeWrite(site, label(field));
    }
  }

  private void judgeWrite(Site site, String what) {
    if (Caches.mayFill(site)) {
      evidence.unproven(site, "writes " + what + ", which may only be a cache");
    } else {
      evidence.effect(site, "writes " + what);
    }
  }

  /** A part of arrays or library objects, such as their {@link Heap#ELEMENTS}. */
  Value getPart(Site site, Value holders, String part) {
    Value value = Value.NONE;
    for (Ref holder : holders.refs) {
      for (Ref ref : heap.reach(holder, Heap.ORIGINAL)) {
        if (ref.isFresh()) {
          value = value.or(heap.read(ref, part));
        } else {
          value = value.or(existingPart(site, ref));
        }
      }
    }
    return value;
  }

  private Value existingPart(Site site, Ref holder) {
    noteRead(site, holder);
    String label = holder.label.startsWith("part of ") ? holder.label : "part of " + holder.label;
    Class<?> type = holder.type.isArray() ? holder.type.getComponentType() : Object.class;
    Value unknown = heap.within(holder, type, label);
    return holder.found == null ? unknown : live.elements(holder.found, label, unknown);
  }

  /** Records a store. Whether it is allowed is for {@link #change} to say. */
  void addPart(Value holders, String part, Value value) {
    boolean writesThrough = part.equals(Heap.ELEMENTS) || part.equals(Heap.KEYS);
    for (Ref holder : holders.refs) {
      for (Ref ref : writesThrough ? heap.reach(holder, Heap.BACKING) : Set.of(holder)) {
        if (ref.isFresh()) {
          heap.add(ref, part, value);
        }
      }
    }
  }

  /** Code that is not followed reads this object. */
  void noteRead(Site site, Ref ref) {
    if (ref.origin == Origin.SHARED && !library.isConstant(ref.type)) {
      evidence.outside(site, "reads the state of " + ref.label);
    }
  }

  /** These objects are changed, and with them whatever they are views of. */
  void change(Site site, Value targets, String how) {
    for (Ref target : targets.refs) {
      for (Ref ref : heap.reach(target, Heap.BACKING)) {
        changeOnly(site, ref, how);
      }
    }
  }

  void changeOnly(Site site, Ref ref, String how) {
    if (CONSOLE.contains(ref.label)) {
      evidence.message(site, "writes to the console");
    } else if (!ref.isFresh()) {
      evidence.effect(site, how + " " + ref.label);
    }
  }
}
