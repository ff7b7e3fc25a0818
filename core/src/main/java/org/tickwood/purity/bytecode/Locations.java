package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The places that instructions read and write: a {@link Field}, or the {@link Table} of a map or an
 * array. Places are told apart by their names in the code, and not by the objects that have them.
 */
final class Locations {
  /** The entries of the map or array in a field, or in a variable that a lambda captured. */
  record Table(String holder) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Table that && holder.equals(that.holder);
    }

    @Override
    public int hashCode() {
      return holder.hashCode();
    }
  }

  private static final int MOST_DISTANCE = 6;

  private final Classes classes;

  Locations(Classes classes) {
    this.classes = classes;
  }

  /** A quick test that nearly every method fails: it branches on a place that it may write. */
  static boolean mayTestAndSet(MethodNode method) {
    boolean tests = false;
    boolean sets = false;
    int sinceRead = MOST_DISTANCE;
    for (AbstractInsnNode at : method.instructions) {
      sinceRead = isRead(at) ? 0 : at.getOpcode() < 0 ? sinceRead : sinceRead + 1;
      tests |= isBranch(at) && sinceRead < MOST_DISTANCE;
      sets |= tests && (isWrite(at) || (at instanceof MethodInsnNode call && mayBeHelper(call)));
    }
    return sets && method.name.charAt(0) != '<';
  }

  static boolean mayBeHelper(MethodInsnNode call) {
    return call.desc.equals("()V") && call.name.charAt(0) != '<';
  }

  static boolean isBranch(AbstractInsnNode at) {
    return at instanceof JumpInsnNode && at.getOpcode() != Opcodes.GOTO;
  }

  static boolean isRead(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    return opcode == Opcodes.GETFIELD
        || opcode == Opcodes.GETSTATIC
        || (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD)
        || callsMap(at, "get")
        || callsMap(at, "containsKey");
  }

  static boolean isWrite(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    return opcode == Opcodes.PUTFIELD
        || opcode == Opcodes.PUTSTATIC
        || (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE)
        || callsMap(at, "put")
        || callsMap(at, "putIfAbsent");
  }

  private static boolean callsMap(AbstractInsnNode at, String name) {
    return at instanceof MethodInsnNode call
        && call.name.equals(name)
        && call.owner.endsWith("Map");
  }

  /** A literal, or a static field, which as a rule is an enum's constant or a sentinel. */
  static boolean isConstant(AbstractInsnNode source) {
    int opcode = source.getOpcode();
    return (opcode >= Opcodes.ACONST_NULL && opcode <= Opcodes.LDC) || opcode == Opcodes.GETSTATIC;
  }

  static boolean areConstants(Set<AbstractInsnNode> sources) {
    for (AbstractInsnNode source : sources) {
      if (!isConstant(source)) {
        return false;
      }
    }
    return true;
  }

  /** What an instruction reads or writes. Null for a new object's part, and for all else. */
  @Nullable Object of(Code code, Flow flow, AbstractInsnNode at) {
    if (!isRead(at) && !isWrite(at)) {
      return null;
    }
    List<Set<AbstractInsnNode>> operands = flow.operands(at);
    boolean isStatic = at.getOpcode() == Opcodes.GETSTATIC || at.getOpcode() == Opcodes.PUTSTATIC;
    AbstractInsnNode holder =
        isStatic || operands.isEmpty() || operands.get(0).size() != 1
            ? null
            : operands.get(0).iterator().next();
    if (at instanceof FieldInsnNode access) {
      boolean isOnNewObject = holder != null && holder.getOpcode() == Opcodes.NEW;
      return isOnNewObject ? null : classes.field(code.owner(), access);
    }
    if (holder instanceof FieldInsnNode field) {
      return new Table(field.name);
    }
    if (holder != null && holder.getOpcode() == Opcodes.AALOAD) {
      return of(code, flow, holder);
    }
    return holder != null && Flow.parameter(holder) >= 0 && Callee.isLambdaBody(code.method().name)
        ? new Table(String.valueOf(Flow.parameter(holder)))
        : null;
  }
}
