package org.tickwood.codegen;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.NodeFailure;
import org.tickwood.engine.ticking.NodeFailure.Stage;
import org.tickwood.model.Status;

/** One hidden class with one method, and the constants that the method calls. */
final class Assembly {
  static final int CONTEXT = 1;

  private static final String NAME = "org/tickwood/codegen/Generated";

  /** A method of the runtime that generated code calls. */
  record Target(int opcode, String owner, String name, String descriptor, boolean isOfInterface) {
    static Target of(Class<?> owner, String name, Class<?>... parameters) {
      try {
        Method method = owner.getDeclaredMethod(name, parameters);
        int opcode =
            Modifier.isStatic(method.getModifiers())
                ? Opcodes.INVOKESTATIC
                : owner.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        return new Target(
            opcode,
            Type.getInternalName(owner),
            name,
            Type.getMethodDescriptor(method),
            owner.isInterface());
      } catch (NoSuchMethodException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static final Target LOCATE =
      Target.of(NodeFailure.class, "atSite", Throwable.class, int.class, Context.class);
  private static final Target LOOKUP = Target.of(MethodHandles.class, "lookup");
  private static final Target CLASS_DATA =
      Target.of(
          MethodHandles.class, "classData", MethodHandles.Lookup.class, String.class, Class.class);

  final MethodNode code;

  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final Target implemented;
  private final List<Object> constants = new ArrayList<>();
  private final List<Class<?>> constantTypes = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> constantNumbers = new IdentityHashMap<>();
  private final Map<Integer, Label> handlers = new LinkedHashMap<>();
  private int locals = 3;

  Assembly(Target implemented) {
    this.implemented = implemented;
    writer.visit(
        Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, implemented.owner(), null);
    code =
        new MethodNode(
            Opcodes.ACC_PUBLIC, implemented.name(), implemented.descriptor(), null, null);
    code.visitCode();
  }

  int newLocal() {
    return locals++;
  }

  /** Pushes an object from a {@code static final} field, which makes it a constant to the JIT. */
  void constant(Object value, Class<?> type) {
    Integer number = constantNumbers.get(value);
    if (number == null || constantTypes.get(number) != type) {
      number = constants.size();
      constants.add(value);
      constantTypes.add(type);
      constantNumbers.put(value, number);
    }
    code.visitFieldInsn(Opcodes.GETSTATIC, NAME, "c" + number, Type.getDescriptor(type));
  }

  void status(Status status) {
    code.visitFieldInsn(
        Opcodes.GETSTATIC,
        Type.getInternalName(Status.class),
        status.name(),
        Type.getDescriptor(Status.class));
  }

  void push(int value) {
    push(code, value);
  }

  private static void push(MethodVisitor method, int value) {
    if (value == (short) value) {
      method.visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
    } else {
      method.visitLdcInsn(value);
    }
  }

  void context() {
    code.visitVarInsn(Opcodes.ALOAD, CONTEXT);
  }

  /** Pushes the receiver and first argument of a call on a node's frame. */
  void frameOf(BranchNode node) {
    constant(node.frame(), Frame.class);
    context();
  }

  void load(int local) {
    code.visitVarInsn(Opcodes.ILOAD, local);
  }

  void store(int local) {
    code.visitVarInsn(Opcodes.ISTORE, local);
  }

  void jump(Label target) {
    code.visitJumpInsn(Opcodes.GOTO, target);
  }

  void jumpIfEqual(int local, int value, Label target) {
    load(local);
    push(value);
    code.visitJumpInsn(Opcodes.IF_ICMPEQ, target);
  }

  void call(Target target) {
    call(code, target);
  }

  private static void call(MethodVisitor method, Target target) {
    method.visitMethodInsn(
        target.opcode(),
        target.owner(),
        target.name(),
        target.descriptor(),
        target.isOfInterface());
  }

  /** Whatever the emitted code throws is put down to this node. It costs nothing until then. */
  void blaming(Node node, Runnable emit) {
    blaming(node, node instanceof BranchNode ? Stage.IN_RULE : Stage.OUTSIDE_RULE, emit);
  }

  void blaming(Node node, Stage stage, Runnable emit) {
    Label start = new Label();
    Label end = new Label();
    code.visitTryCatchBlock(
        start,
        end,
        handlers.computeIfAbsent(NodeFailure.site(node.planned(), stage), site -> new Label()),
        null);
    code.visitLabel(start);
    emit.run();
    code.visitLabel(end);
  }

  <T> T define(Class<T> type) {
    emitHandlers();
    code.visitMaxs(0, 0);
    Jumps.shorten(code.instructions);
    code.accept(writer);
    emitConstants();
    emitConstructor();
    try {
      // Not STRONG, so that the class goes when its program does.
      Class<?> hidden =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(writer.toByteArray(), constants.toArray(), true)
              .lookupClass();
      return type.cast(hidden.getDeclaredConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot define a generated class", e);
    }
  }

  private void emitHandlers() {
    if (handlers.isEmpty()) {
      return;
    }
    Label rethrow = new Label();
    handlers.forEach(
        (site, handler) -> {
          code.visitLabel(handler);
          push(site);
          jump(rethrow);
        });
    code.visitLabel(rethrow);
    context();
    call(LOCATE);
    code.visitInsn(Opcodes.ATHROW);
  }

  private void emitConstants() {
    MethodVisitor init = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    call(init, LOOKUP);
    init.visitLdcInsn("_");
    init.visitLdcInsn(Type.getType(Object[].class));
    call(init, CLASS_DATA);
    init.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(Object[].class));
    for (int i = 0; i < constants.size(); i++) {
      Class<?> type = constantTypes.get(i);
      writer.visitField(
          Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL,
          "c" + i,
          Type.getDescriptor(type),
          null,
          null);
      init.visitInsn(Opcodes.DUP);
      push(init, i);
      init.visitInsn(Opcodes.AALOAD);
      init.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
      init.visitFieldInsn(Opcodes.PUTSTATIC, NAME, "c" + i, Type.getDescriptor(type));
    }
    init.visitInsn(Opcodes.RETURN);
    init.visitMaxs(0, 0);
  }

  private void emitConstructor() {
    MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, implemented.owner(), "<init>", "()V", false);
    constructor.visitInsn(Opcodes.RETURN);
    constructor.visitMaxs(0, 0);
  }
}
