package org.tickwood.purity;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Tells writes that look like filling a cache, which are reported as unproven instead of refused.
 *
 * <p>In a user's own code, "set it if it is null" is as often a latch, and the user can remove it.
 * So it counts only in a library.
 */
final class Caches {
  private Caches() {}

  static boolean mayFill(Site site) {
    Code code = site.code();
    if (code == null || !(site.instruction() instanceof FieldInsnNode write)) {
      return false;
    }
    return code.method().name.equals("hashCode")
        || (site.framesInLibraries() > 0 && followsNullTest(write));
  }

  private static boolean followsNullTest(FieldInsnNode write) {
    for (AbstractInsnNode at = write.getPrevious(); at != null; at = at.getPrevious()) {
      if (at instanceof FieldInsnNode read
          && read.name.equals(write.name)
          && isTestedForNull(read)) {
        return true;
      }
    }
    return false;
  }

  /** The value may pass through a local variable on its way to the test. */
  private static boolean isTestedForNull(FieldInsnNode read) {
    AbstractInsnNode next = read.getNext();
    while (next.getOpcode() < 0 || next instanceof VarInsnNode) {
      next = next.getNext();
    }
    return next.getOpcode() == Opcodes.IFNONNULL || next.getOpcode() == Opcodes.IFNULL;
  }
}
