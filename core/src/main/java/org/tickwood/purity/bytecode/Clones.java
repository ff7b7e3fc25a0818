package org.tickwood.purity.bytecode;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Tells the fields that a deep copy does not share with its original: those that are always
 * replaced after {@code super.clone()}. The heap ignores order, so it would keep both values.
 */
final class Clones {
  /** The method that replaces each field of each copy. */
  private final Map<List<?>, Code> replacers = new HashMap<>();

  void noteWrite(Site site, Value holders, Field field) {
    Code code = site.code();
    AbstractInsnNode write = site.instruction();
    if (code != null && write != null && holders.refs.size() == 1 && followsClone(code, write)) {
      replacers.put(List.of(holders.refs.iterator().next(), field), code);
    }
  }

  /** While the replacing method runs, the field may still hold what the original's does. */
  boolean owns(Ref copy, Field field, Site reader) {
    Code replacer = replacers.get(List.of(copy, field));
    for (Site at = reader; replacer != null && at != null; at = at.caller()) {
      if (replacer.equals(at.code())) {
        return false;
      }
    }
    return replacer != null;
  }

  private static boolean followsClone(Code code, AbstractInsnNode write) {
    InsnList instructions = code.method().instructions;
    boolean follows = false;
    for (AbstractInsnNode at : instructions) {
      if (at instanceof MethodInsnNode call
          && call.getOpcode() == Opcodes.INVOKESPECIAL
          && call.name.equals("clone")) {
        if (!leadsStraightTo(instructions, call, write)) {
          return false;
        }
        follows = true;
      }
    }
    return follows;
  }

  private static boolean leadsStraightTo(
      InsnList instructions, AbstractInsnNode from, AbstractInsnNode to) {
    AbstractInsnNode at = from;
    while (at != null && instructions.indexOf(at) < instructions.indexOf(to)) {
      // A jump forward passes over the handler of CloneNotSupportedException.
      if (at instanceof JumpInsnNode jump
          && jump.getOpcode() == Opcodes.GOTO
          && instructions.indexOf(jump.label) > instructions.indexOf(jump)) {
        at = jump.label;
      } else {
        at = goesOn(at) ? at.getNext() : null;
      }
    }
    return to.equals(at);
  }

  private static boolean goesOn(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    return !(at instanceof JumpInsnNode
        || at instanceof TableSwitchInsnNode
        || at instanceof LookupSwitchInsnNode
        || opcode == Opcodes.ATHROW
        || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN));
  }
}
