package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Looks at what the rest of a class does with the fields that a {@link Fill} writes. */
final class CacheUsers {
  private final Classes classes;
  private final Code filler;
  private final Set<MethodNode> own;
  private final Fill fill;

  /**
   * Makes one for a fill.
   *
   * @param own the method that has the fill, and its helpers
   */
  CacheUsers(Classes classes, Code filler, Set<MethodNode> own, Fill fill) {
    this.classes = classes;
    this.filler = filler;
    this.own = own;
    this.fill = fill;
  }

  /**
   * Notes it in the fill. Returns false if the fields are ordinary state, and so no cache.
   *
   * @param guards the places whose contents decide whether the fill runs
   * @param read the places that it reads
   */
  boolean allow(Set<Object> guards, Set<Object> read) {
    List<Code> emptiers = new ArrayList<>();
    for (Field field : fill.fields) {
      boolean isOthers = !field.getDeclaringClass().isAssignableFrom(filler.owner());
      fill.isDoubtful |= isOthers;
      fill.isShared |= isOthers && !field.getDeclaringClass().getName().startsWith("kotlin.");
      for (FieldUses.Use use : classes.fieldUses.of(field)) {
        if (use.initialises(field) || own.contains(use.code().method())) {
          continue;
        }
        if (!use.writes()) {
          fill.isDoubtful |= !fillsFirst(use.code(), field);
        } else if (storesConstant(use)) {
          if (guards.contains(field)) {
            emptiers.add(use.code());
          }
        } else if (field.getType().isPrimitive() && guards.contains(field) && !fill.isKeyed) {
          return false;
        } else {
          fill.isShared = true;
          fill.isDoubtful = true;
        }
      }
    }
    fill.mayReadState = !fill.isShared && coverAll(emptiers, read);
    return fill.reused.isEmpty() || !emptiers.isEmpty();
  }

  private boolean fillsFirst(Code reader, Field field) {
    for (AbstractInsnNode at : reader.method().instructions) {
      if (at instanceof MethodInsnNode call) {
        for (MethodNode method : own) {
          if (method.name.equals(call.name) && method.desc.equals(call.desc)) {
            return true;
          }
        }
      } else if (at instanceof FieldInsnNode read && read.name.equals(field.getName())) {
        return false;
      }
    }
    return false;
  }

  private boolean storesConstant(FieldUses.Use write) {
    Flow flow = classes.flow(write.code());
    return flow != null && Locations.areConstants(flow.lastOperand(write.access()));
  }

  /**
   * Whether each of the class's fields that the value is computed from is used by a method that
   * empties the cache. A plain reset uses none of them, and only starts a latch anew.
   */
  private boolean coverAll(List<Code> emptiers, Set<Object> read) {
    boolean coversAny = false;
    for (Object place : read) {
      if (place instanceof Field field
          && field.getDeclaringClass().isAssignableFrom(filler.owner())
          && !fill.fields.contains(field)
          && !isConstant(field)) {
        if (!isUsedIn(emptiers, field)) {
          return false;
        }
        coversAny = true;
      }
    }
    return coversAny;
  }

  private static boolean isConstant(Field field) {
    return Modifier.isFinal(field.getModifiers())
        && (field.getType().isPrimitive() || Modifier.isStatic(field.getModifiers()));
  }

  private boolean isUsedIn(List<Code> methods, Field field) {
    for (FieldUses.Use use : classes.fieldUses.of(field)) {
      if (methods.contains(use.code())) {
        return true;
      }
    }
    return false;
  }
}
