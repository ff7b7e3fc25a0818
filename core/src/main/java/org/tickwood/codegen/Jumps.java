package org.tickwood.codegen;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;

/**
 * Removes jumps to the next instruction. Every node's code ends in a jump, and until the optimising
 * compiler arrives the JVM would carry out and count each one.
 */
final class Jumps {
  private Jumps() {}

  static void shorten(InsnList code) {
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof JumpInsnNode jump && jump.getOpcode() == Opcodes.GOTO) {
        if (fallsInto(jump, jump.label)) {
          code.remove(jump);
        } else if (jump.getPrevious() instanceof JumpInsnNode test
            && test.getOpcode() < Opcodes.GOTO
            && fallsInto(jump, test.label)) {
          test.setOpcode(opposite(test.getOpcode()));
          test.label = jump.label;
          code.remove(jump);
        }
      }
    }
  }

  private static boolean fallsInto(AbstractInsnNode from, LabelNode label) {
    AbstractInsnNode next = from.getNext();
    while (next instanceof LabelNode && !next.equals(label)) {
      next = next.getNext();
    }
    return label.equals(next);
  }

  /** From IFEQ on, the tests come in pairs of opposites. */
  private static int opposite(int test) {
    return Opcodes.IFEQ + ((test - Opcodes.IFEQ) ^ 1);
  }
}
