package org.tickwood.purity.bytecode;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Tells writes that look like filling a cache, which are reported as unproven instead of refused.
 *
 * <p>In a user's own code, "set it if it is null" is as often a latch, and the user can remove it.
 * So it counts only in a library, or in a getter of that field, as with a lazy singleton.
 */
final class Caches {
  private Caches() {}

  static boolean mayFill(Site site) {
    Code code = site.code();
    if (code == null || !(site.instruction() instanceof FieldInsnNode write)) {
      return false;
    }
    boolean isGetter = code.method().desc.equals("()" + write.desc);
    return code.method().name.equals("hashCode")
        || ((isGetter || site.framesInLibraries() > 0)
            && runsIfNull(code.method().instructions, write));
  }

  /** A write that runs while the field is set moves a cursor, or takes a message out of a slot. */
  private static boolean runsIfNull(InsnList instructions, FieldInsnNode write) {
    for (AbstractInsnNode at = write.getPrevious(); at != null; at = at.getPrevious()) {
      if (at instanceof FieldInsnNode read
          && read.name.equals(write.name)
          && useOf(read) instanceof JumpInsnNode test) {
        boolean jumpsOver = instructions.indexOf(test.label) > instructions.indexOf(write);
        if (test.getOpcode() == (jumpsOver ? Opcodes.IFNONNULL : Opcodes.IFNULL)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The value may pass through a local variable on its way. */
  private static AbstractInsnNode useOf(FieldInsnNode read) {
    AbstractInsnNode next = read.getNext();
    while (next.getOpcode() < 0 || next instanceof VarInsnNode) {
      next = next.getNext();
    }
    return next;
  }
}
