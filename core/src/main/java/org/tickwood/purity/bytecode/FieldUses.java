package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Where a field is read and written in its own class, and in those nested with it. */
final class FieldUses {
  record Use(Code code, FieldInsnNode access) {
    boolean writes() {
      return access.getOpcode() == Opcodes.PUTFIELD || access.getOpcode() == Opcodes.PUTSTATIC;
    }

    /** Whether it is in the code that sets up the object or class that has the field. */
    boolean initialises(Field field) {
      String initialiser = Modifier.isStatic(field.getModifiers()) ? "<clinit>" : "<init>";
      return code.owner() == field.getDeclaringClass() && code.method().name.equals(initialiser);
    }
  }

  private final Classes classes;
  private final Map<Field, List<Use>> uses = new HashMap<>();

  FieldUses(Classes classes) {
    this.classes = classes;
  }

  /** Whether {@link #of} gives every write. A framework fills a field that its class does not. */
  boolean knowsEveryWrite(Field field) {
    boolean isWritten = false;
    if ((field.getModifiers() & (Modifier.FINAL | Modifier.PRIVATE)) != 0) {
      for (Use use : of(field)) {
        isWritten |= use.writes();
      }
    }
    return isWritten;
  }

  /** Whether the field keeps its first value, be it declared final or not. */
  boolean isFixed(Field field) {
    if (Modifier.isFinal(field.getModifiers())) {
      return true;
    }
    if (Modifier.isVolatile(field.getModifiers()) || !knowsEveryWrite(field)) {
      return false;
    }
    for (Use use : of(field)) {
      if (use.writes() && !use.initialises(field)) {
        return false;
      }
    }
    return true;
  }

  List<Use> of(Field field) {
    List<Use> found = uses.get(field);
    if (found == null) {
      found = new ArrayList<>();
      Class<?> owner = field.getDeclaringClass();
      boolean isFinal = Modifier.isFinal(field.getModifiers());
      for (Class<?> member : isFinal ? new Class<?>[] {owner} : owner.getNestMembers()) {
        collect(field, member, found);
      }
      uses.put(field, found);
    }
    return found;
  }

  private void collect(Field field, Class<?> user, List<Use> found) {
    ClassNode file = Classes.isJdk(user) ? null : classes.file(user);
    if (file == null) {
      return;
    }
    for (MethodNode method : file.methods) {
      for (AbstractInsnNode at : method.instructions) {
        if (at instanceof FieldInsnNode access
            && access.name.equals(field.getName())
            && field.equals(classes.field(user, access))) {
          found.add(new Use(new Code(user, file.sourceFile, method), access));
        }
      }
    }
  }
}
