package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.purity.bytecode.Ref.Origin;

/** Judges reads and writes of fields, array elements and the contents of library objects. */
final class Memory {
  private static final Set<String> CONSOLE =
      Set.of("the static field System.out", "the static field System.err");

  private static final String IN_GETTER = " inside a library's getter, which may only fill a cache";

  private final Clones clones = new Clones();
  private final Initialisers initialisers;
  private final Classes classes;
  private final Library library;
  private final Heap heap;
  private final LiveObjects live;
  private final Evidence evidence;

  Memory(Classes classes, Library library, Heap heap, LiveObjects live, Evidence evidence) {
    this.initialisers = new Initialisers(classes, library, heap);
    this.classes = classes;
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
    Value own = cached(site, field);
    if (own != null) {
      return own;
    }
    // An enum's constants are global, so their state changes with no write to the input.
    if (holder.origin == Origin.INPUT && !Enum.class.isAssignableFrom(field.getDeclaringClass())) {
      noteBasis(site, field);
      return initialisers.of(holder, field, Origin.INPUT, partOf(holder));
    }
    LiveObjects.Found found = holder.found;
    if (found != null) {
      return read(site, field, live.field(found, field, label(field)));
    }
    noteRead(site, field);
    boolean lasts =
        holder.origin == Origin.AGENT
            && !field.getType().isPrimitive()
            && classes.fieldUses.isFixed(field);
    return initialisers.of(holder, field, lasts ? Origin.AGENT : Origin.SHARED, label(field));
  }

  Value getStatic(Site site, Field field) {
    String label = label(field);
    if (field.isSynthetic()) {
      // The compiler's tables of enum constants and switch cases.
      Ref table = heap.madeBy(field, Origin.SHARED, field.getType(), false, label);
      table.isFrozen = true;
      return Value.of(table);
    }
    Value own = cached(site, field);
    if (own != null) {
      return own;
    }
    Class<?> owner = field.getDeclaringClass();
    boolean isAtHand = !Classes.isJdk(owner) && live.isInitialised(owner);
    return read(site, field, isAtHand ? live.field(null, field, label) : Value.NONE);
  }

  /** What a field holds now can show an effect, but it may hold something else later. */
  private Value read(Site site, Field field, Value now) {
    noteRead(site, field);
    boolean isKnown = !now.refs.isEmpty();
    for (Ref ref : now.refs) {
      isKnown &=
          ref.lambda == null
              ? ref.found != null && !library.isLazy(ref.type)
              : !ref.lambda.guessed();
    }
    if (isKnown && classes.fieldUses.isFixed(field)) {
      return now;
    }
    Value ever = initialisers.of(field, Origin.SHARED, label(field));
    boolean saysMore = true;
    for (Ref ref : ever.refs) {
      saysMore &= ref.exact || ref.parts != null || ref.isFrozen;
    }
    if (saysMore && classes.fieldUses.knowsEveryWrite(field) && !isKnown) {
      return ever;
    }
    return !now.refs.isEmpty() && classes.fieldUses.isFixed(field) ? now : now.or(ever);
  }

  private void noteRead(Site site, Field field) {
    if (!Modifier.isFinal(field.getModifiers())) {
      evidence.outside(site, "reads " + label(field));
      noteBasis(site, field);
    }
  }

  /** To read another cache is to read what that one is computed from, which is noted there. */
  private void noteBasis(Site site, Field field) {
    Code code = site.code();
    if (site.filling() == null || code == null || classes.fieldUses.isFixed(field)) {
      return;
    }
    for (Fill fill : classes.fills(code)) {
      if (fill.fields.contains(field)) {
        return;
      }
    }
    Filling.noteRead(site, Filling.Basis.CHANGING_STATE);
  }

  /** What a field of the cache that is being filled holds; null for any other field. */
  private @Nullable Value cached(Site site, Field field) {
    Filling filling = site.filling();
    if (filling != null && filling.fill.reused.contains(field)) {
      return Value.of(heap.fresh(site, field, field.getType(), true));
    }
    return filling != null && filling.fill.fields.contains(field)
        ? heap.read(filling.stored, field)
        : null;
  }

  void putField(Site site, Value holders, Field field, Value value) {
    clones.noteWrite(site, holders, field);
    for (Ref holder : heap.narrow(holders, field.getDeclaringClass()).refs) {
      if (holder.isFresh()) {
        heap.add(holder, field, value);
      } else {
        judgeWrite(site, field, value, label(field) + " of " + holder.label);
      }
    }
  }

  void putStatic(Site site, Field field, Value value) {
    if (!field.isSynthetic()) {
      judgeWrite(site, field, value, label(field));
    }
  }

  private void judgeWrite(Site site, Field field, Value value, String what) {
    Filling filling = Caches.storing(site);
    if (filling != null) {
      boolean existed = false;
      for (Ref ref : value.refs) {
        existed |= !ref.isFresh() && !library.isConstant(ref.type);
      }
      heap.add(filling.stored, field, value);
      filling.noteWrite(site, what, existed);
    } else if (Caches.isInsideGetter(site, field)) {
      evidence.unproven(site, "writes " + what + IN_GETTER);
    } else {
      evidence.effect(site, "writes " + what);
    }
  }

  private static String partOf(Ref holder) {
    return holder.label.startsWith("part of ") ? holder.label : "part of " + holder.label;
  }

  /** A part of arrays or library objects, such as their {@link Heap#ELEMENTS}. */
  Value getPart(Site site, Value holders, String part) {
    Value value = Value.NONE;
    for (Ref holder : holders.refs) {
      for (Ref ref : heap.reach(holder, Heap.ORIGINAL)) {
        if (ref.isFresh()) {
          value = value.or(heap.read(ref, part));
        } else if (!library.isEmpty(ref.type)) {
          value = value.or(existingPart(site, ref));
        }
      }
    }
    return value;
  }

  private Value existingPart(Site site, Ref holder) {
    noteRead(site, holder);
    String label = partOf(holder);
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
    if (ref.isFresh() || ref.isFrozen || ref.parts != null || library.isConstant(ref.type)) {
      return;
    }
    Filling.noteRead(site, Filling.Basis.CHANGING_STATE);
    if (ref.origin != Origin.INPUT) {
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
      Filling filling = Caches.storing(site);
      if (filling != null) {
        filling.noteWrite(site, "an entry of " + ref.label, false);
      } else if (Caches.isInsideGetter(classes, site, ref)) {
        evidence.unproven(site, how + " " + ref.label + IN_GETTER);
      } else {
        evidence.effect(site, how + " " + ref.label);
      }
    }
  }
}
