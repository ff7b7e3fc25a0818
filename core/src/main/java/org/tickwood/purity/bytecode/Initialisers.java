package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.tickwood.purity.bytecode.Ref.Origin;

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
    List<AbstractInsnNode> sources = sources(field, Opcodes.PUTSTATIC);
    InvokeDynamicInsnNode lambda = onlyLambda(sources);
    if (lambda != null) {
      return heap.existingLambda(Origin.SHARED, field.getDeclaringClass(), lambda, label);
    }
    MethodInsnNode maker = onlyMaker(sources);
    if (maker != null && IMMUTABLE_FACTORIES.contains(maker.owner)) {
      boolean frozen = maker.getOpcode() == Opcodes.INVOKESTATIC;
      return heap.existing(frozen ? Origin.FROZEN : Origin.SHARED, field.getType(), false, label);
    }
    return value(field, constructed(field, maker), Origin.SHARED, label);
  }

  /** A type of the JDK is judged by its contract, except for the one map that may break it. */
  Value ofInstance(Field field, Origin origin, String label) {
    List<AbstractInsnNode> sources = sources(field, Opcodes.PUTFIELD);
    InvokeDynamicInsnNode lambda = onlyLambda(sources);
    if (lambda != null) {
      return heap.existingLambda(origin, field.getDeclaringClass(), lambda, label);
    }
    MethodInsnNode maker = onlyMaker(sources);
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

  /** The call, if the same one gives every value. */
  private static @Nullable MethodInsnNode onlyMaker(List<AbstractInsnNode> sources) {
    MethodInsnNode maker = null;
    for (AbstractInsnNode source : sources) {
      if (!(source instanceof MethodInsnNode call)
          || (maker != null && !(maker.owner.equals(call.owner) && maker.name.equals(call.name)))) {
        return null;
      }
      maker = call;
    }
    return maker;
  }

  private static @Nullable InvokeDynamicInsnNode onlyLambda(List<AbstractInsnNode> sources) {
    InvokeDynamicInsnNode only = null;
    for (AbstractInsnNode source : sources) {
      if (!(source instanceof InvokeDynamicInsnNode maker)
          || !Lambda.isMadeBy(maker)
          || (only != null && !only.bsmArgs[1].equals(maker.bsmArgs[1]))) {
        return null;
      }
      only = maker;
    }
    return only;
  }

  /**
   * The instructions that give a static field's first value, or all that its class stores in
   * another.
   */
  private List<AbstractInsnNode> sources(Field field, int store) {
    Class<?> owner = field.getDeclaringClass();
    ClassNode file =
        Classes.isJdk(owner) || field.getType().isPrimitive() ? null : classes.file(owner);
    List<AbstractInsnNode> sources = new ArrayList<>();
    if (file == null) {
      return sources;
    }
    for (MethodNode method : file.methods) {
      if (store == Opcodes.PUTSTATIC && !method.name.equals("<clinit>")) {
        continue;
      }
      for (AbstractInsnNode at : method.instructions) {
        if (at.getOpcode() == store
            && at instanceof FieldInsnNode write
            && write.name.equals(field.getName())
            && write.owner.equals(file.name)) {
          sources.add(write.getPrevious());
        }
      }
    }
    return sources;
  }
}
