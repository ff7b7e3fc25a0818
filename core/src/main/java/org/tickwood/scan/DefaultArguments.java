package org.tickwood.scan;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.tickwood.kotlin.KotlinClass;
import org.tickwood.kotlin.KotlinFunction;

/**
 * The default arguments of a Kotlin function. They are code in a static method, {@code f$default},
 * which takes the receiver, the arguments, masks with a bit for each one left out, and null.
 */
final class DefaultArguments {
  /** What {@link #constant} gives for {@code = null}. */
  static final Object NULL = new Object();

  private static final Set<Class<?>> WRITTEN_AS_IS =
      Set.of(Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class);

  final Method method;
  private final List<KotlinFunction.Parameter> declared;
  private final int count;
  private final int receivers;

  /** The receiver of an extension has no bit in the masks. */
  private final int withoutBit;

  private final List<AbstractInsnNode> code;

  private DefaultArguments(Method method, Method original, KotlinFunction function) {
    this.method = method;
    declared = function.parameters();
    count = original.getParameterCount();
    receivers = Modifier.isStatic(original.getModifiers()) ? 0 : 1;
    withoutBit = function.isExtension() ? 1 : 0;
    code = List.of(ClassFiles.codeOf(method, ClassReader.SKIP_DEBUG).instructions.toArray());
  }

  /** Null if there are none. An override has those of the function that it overrides. */
  static @Nullable DefaultArguments of(Method marked, TypeHierarchy ancestry) {
    for (Method original : ancestry.declarationsOf(marked)) {
      Class<?> owner = original.getDeclaringClass();
      KotlinClass kotlin = KotlinClass.of(owner);
      KotlinFunction function = kotlin == null ? null : kotlin.function(original);
      if (function != null && function.parameters().stream().anyMatch(it -> it.hasDefault())) {
        List<Class<?>> types = new ArrayList<>(List.of(original.getParameterTypes()));
        int bits = types.size() - (function.isExtension() ? 1 : 0);
        types.addAll(Collections.nCopies((bits + Integer.SIZE - 1) / Integer.SIZE, int.class));
        types.add(Object.class);
        if (!Modifier.isStatic(original.getModifiers())) {
          types.add(0, owner);
        }
        // Older compilers put that of an interface in a class inside it.
        return Stream.concat(Stream.of(owner), Stream.of(owner.getDeclaredClasses()))
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(it -> it.getName().equals(original.getName() + "$default"))
            .filter(it -> Arrays.asList(it.getParameterTypes()).equals(types))
            .findFirst()
            .map(it -> new DefaultArguments(it, original, function))
            .orElse(null);
      }
    }
    return null;
  }

  boolean existsFor(int parameter) {
    int position = parameter - (count - declared.size());
    return position >= 0 && declared.get(position).hasDefault();
  }

  /** The default as a tree would write it, or {@link #NULL}; null if it must be computed. */
  @Nullable Object constant(int parameter, Class<?> type) {
    int slot = ClassFiles.slotOf(method, receivers + parameter);
    int store = 0;
    while (store < code.size() && !isStore(code.get(store), slot)) {
      store++;
    }
    // It must read: if ((mask & bit) != 0) { parameter = constant; }
    int value = store - 1;
    while (store < code.size() && value > 0 && passesValueOn(code.get(value))) {
      value--;
    }
    if (store + 1 >= code.size()
        || value < 2
        || code.get(value - 2).getOpcode() != Opcodes.IAND
        || !(code.get(value - 1) instanceof JumpInsnNode test)
        || !test.label.equals(code.get(store + 1))) {
      return null;
    }
    Object constant = pushedBy(code.get(value));
    return constant == null || NULL.equals(constant) ? constant : asText(constant, type);
  }

  private static boolean isStore(AbstractInsnNode instruction, int slot) {
    return instruction instanceof VarInsnNode access
        && access.var == slot
        && access.getOpcode() >= Opcodes.ISTORE;
  }

  /** Boxing, and the making of a value class. */
  private static boolean passesValueOn(AbstractInsnNode instruction) {
    return instruction instanceof MethodInsnNode call
        && (call.desc.matches("\\([BSIJFDZ]\\)Ljava/lang/.*")
            ? call.name.equals("valueOf") && call.owner.startsWith("java/lang/")
            : call.name.equals("constructor-impl") && call.desc.matches("\\((.+)\\)\\1"));
  }

  private static @Nullable Object pushedBy(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof LdcInsnNode load) {
      return load.cst;
    }
    if (opcode == Opcodes.BIPUSH || opcode == Opcodes.SIPUSH) {
      return ((IntInsnNode) instruction).operand;
    }
    // The opcodes from ACONST_NULL to DCONST_1 each push one of these.
    List<Object> implied = List.of(NULL, -1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d);
    return opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.DCONST_1
        ? implied.get(opcode - Opcodes.ACONST_NULL)
        : null;
  }

  private static @Nullable String asText(Object constant, Class<?> type) {
    Class<?> boxed = MethodType.methodType(type).wrap().returnType();
    if (boxed == Boolean.class) {
      return String.valueOf(!constant.equals(0));
    }
    if (constant instanceof String text) {
      // In a tree, braces would name a key.
      return boxed == String.class && !text.contains("{") ? text : null;
    }
    return WRITTEN_AS_IS.contains(boxed) && Double.isFinite(((Number) constant).doubleValue())
        ? constant.toString()
        : null;
  }

  /** Takes what the function takes, and puts the defaults in place of these arguments. */
  MethodHandle replacing(List<Integer> parameters) {
    int first = receivers + count;
    int[] masks = new int[method.getParameterCount() - first - 1];
    for (int parameter : parameters) {
      int bit = parameter - withoutBit;
      masks[bit / Integer.SIZE] |= 1 << (bit % Integer.SIZE);
    }
    // The place after the masks is left null.
    Object[] rest = Arrays.copyOf(Arrays.stream(masks).boxed().toArray(), masks.length + 1);
    return MethodHandles.insertArguments(Handles.of(method), first, rest);
  }
}
