package org.tickwood.purity;

import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.tickwood.purity.Ref.Origin;

/**
 * Tells what a field holds from the code that fills it. Running that code instead might open a
 * device or start a thread, and an agent does not exist yet.
 */
final class Initialisers {
  private static final Set<String> IMMUTABLE_FACTORIES =
      Set.of("java/util/List", "java/util/Set", "java/util/Map");

  private final Classes classes;
  private final Heap heap;

  Initialisers(Classes classes, Heap heap) {
    this.classes = classes;
    this.heap = heap;
  }

  Value ofStatic(Field field, String label) {
    MethodInsnNode maker = onlyMaker(field, Opcodes.PUTSTATIC);
    if (maker != null && IMMUTABLE_FACTORIES.contains(maker.owner)) {
      boolean frozen = maker.getOpcode() == Opcodes.INVOKESTATIC;
      return heap.existing(frozen ? Origin.FROZEN : Origin.SHARED, field.getType(), false, label);
    }
    return value(field, constructed(field, maker), Origin.SHARED, label);
  }

  /** A type of the JDK is judged by its contract, except for the one map that may break it. */
  Value ofInstance(Field field, Origin origin, String label) {
    MethodInsnNode maker =
        field.getType().isPrimitive() ? null : onlyMaker(field, Opcodes.PUTFIELD);
    Class<?> made = constructed(field, maker);
    boolean mayBeInAccessOrder =
        made == LinkedHashMap.class && maker != null && maker.desc.equals("(IFZ)V");
    boolean byContract = made != null && Classes.isJdk(made) && !mayBeInAccessOrder;
    return value(field, byContract ? null : made, origin, label);
  }

  private Value value(Field field, @Nullable Class<?> made, Origin origin, String label) {
    return heap.existing(origin, made == null ? field.getType() : made, made != null, label);
  }

  private static @Nullable Class<?> constructed(Field field, @Nullable MethodInsnNode maker) {
    return maker != null && maker.name.equals("<init>")
        ? Classes.load(field.getDeclaringClass(), maker.owner)
        : null;
  }

  /**
   * The call whose result is a static field's first value, or all that its class stores in another.
   */
  private @Nullable MethodInsnNode onlyMaker(Field field, int store) {
    Class<?> owner = field.getDeclaringClass();
    ClassNode file = Classes.isJdk(owner) ? null : classes.file(owner);
    if (file == null) {
      return null;
    }
    MethodInsnNode maker = null;
    for (MethodNode method : file.methods) {
      if (store == Opcodes.PUTSTATIC && !method.name.equals("<clinit>")) {
        continue;
      }
      for (AbstractInsnNode at : method.instructions) {
        if (at.getOpcode() == store
            && at instanceof FieldInsnNode write
            && write.name.equals(field.getName())
            && write.owner.equals(file.name)) {
          if (!(write.getPrevious() instanceof MethodInsnNode call)
              || (maker != null
                  && !(maker.owner.equals(call.owner) && maker.name.equals(call.name)))) {
            return null;
          }
          maker = call;
        }
      }
    }
    return maker;
  }
}
