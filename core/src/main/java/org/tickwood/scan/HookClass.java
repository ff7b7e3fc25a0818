package org.tickwood.scan;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.tickwood.node.LongAction;

/**
 * A generated {@link LongAction} whose hooks call method handles with a node's {@link Items}. It
 * has only the hooks that the user wrote, since the engine tells from an action's class whether it
 * may sleep, stop slowly or be saved. The handles are constants, so the JIT inlines them.
 */
final class HookClass {
  private static final String OBJECT = Type.getInternalName(Object.class);
  private static final String ITEMS = "items";
  private static final String LIST = Type.getDescriptor(List.class);
  private static final MethodType TAKES_ITEMS = MethodType.methodType(void.class, List.class);
  private static final Handle CLASS_DATA_AT =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          Type.getInternalName(MethodHandles.class),
          "classDataAt",
          MethodType.methodType(
                  Object.class, MethodHandles.Lookup.class, String.class, Class.class, int.class)
              .toMethodDescriptorString(),
          false);

  private final String name;
  private final MethodHandle constructor;

  /**
   * Each handle takes the items, and then what its hook takes.
   *
   * @param origin the user's class or method. A reload knows the same code again by this name.
   */
  HookClass(String origin, Map<Hook, MethodHandle> hooks) {
    name = Type.getInternalName(HookClass.class) + "$" + origin.replaceAll("[./;\\[]", "_");
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    String[] interfaces =
        hooks.keySet().stream()
            .map(hook -> Type.getInternalName(hook.owner))
            .distinct()
            .toArray(String[]::new);
    writer.visit(
        Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, name, null, OBJECT, interfaces);
    writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, ITEMS, LIST, null, null);
    emitConstructor(writer);
    List<MethodHandle> handles = new ArrayList<>();
    hooks.forEach(
        (hook, handle) -> {
          MethodType type = hook.type().insertParameterTypes(0, List.class);
          emitHook(writer, hook, type, handles.size());
          handles.add(handle.asType(type));
        });
    try {
      MethodHandles.Lookup defined =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(writer.toByteArray(), handles, true);
      constructor =
          defined
              .findConstructor(defined.lookupClass(), TAKES_ITEMS)
              .asType(TAKES_ITEMS.changeReturnType(LongAction.class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot define a generated class", e);
    }
  }

  LongAction create(List<Object> items) {
    try {
      return (LongAction) constructor.invokeExact(items);
    } catch (Throwable thrown) {
      throw Handles.rethrow(thrown);
    }
  }

  private void emitConstructor(ClassWriter writer) {
    MethodVisitor code =
        writer.visitMethod(0, "<init>", TAKES_ITEMS.toMethodDescriptorString(), null, null);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, OBJECT, "<init>", "()V", false);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitVarInsn(Opcodes.ALOAD, 1);
    code.visitFieldInsn(Opcodes.PUTFIELD, name, ITEMS, LIST);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  private void emitHook(ClassWriter writer, Hook hook, MethodType type, int number) {
    MethodVisitor code =
        writer.visitMethod(
            Opcodes.ACC_PUBLIC, hook.method, hook.type().toMethodDescriptorString(), null, null);
    Label start = new Label();
    Label failed = new Label();
    code.visitTryCatchBlock(start, failed, failed, null);
    code.visitLabel(start);
    code.visitLdcInsn(
        new ConstantDynamic(
            ConstantDescs.DEFAULT_NAME,
            Type.getDescriptor(MethodHandle.class),
            CLASS_DATA_AT,
            number));
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitFieldInsn(Opcodes.GETFIELD, name, ITEMS, LIST);
    code.visitVarInsn(Opcodes.ALOAD, 1);
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL,
        Type.getInternalName(MethodHandle.class),
        "invokeExact",
        type.toMethodDescriptorString(),
        false);
    code.visitInsn(Type.getType(hook.result).getOpcode(Opcodes.IRETURN));
    code.visitLabel(failed);
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(Handles.class),
        "rethrow",
        "(Ljava/lang/Throwable;)Ljava/lang/RuntimeException;",
        false);
    code.visitInsn(Opcodes.ATHROW);
    code.visitMaxs(0, 0);
  }
}
