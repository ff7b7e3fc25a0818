package org.tickwood.purity.bytecode;

import java.util.BitSet;
import java.util.Collections;
import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The ways in which the rest of a method could tell whether a {@link Fill} ran.
 *
 * @param branch the test that leads into the fill
 * @param written the places that the fill writes
 * @param guards those among them that the test reads
 */
record FillLeaks(
    Locations locations,
    Code code,
    Flow flow,
    JumpInsnNode branch,
    Fill fill,
    Set<Object> written,
    Set<Object> guards) {
  /**
   * Whether the old contents of the cache, or anything but its new ones, get past the fill.
   *
   * @param tests the instructions that decide whether the fill runs
   * @param stored the sources of all that it stores
   */
  boolean exist(Set<AbstractInsnNode> tests, Set<AbstractInsnNode> stored) {
    BitSet afterStore = new BitSet();
    for (AbstractInsnNode at : code.method().instructions) {
      if (fill.stores.contains(at)
          || (fill.region.get(flow.indexOf(at))
              && at instanceof MethodInsnNode call
              && Locations.mayBeHelper(call))) {
        afterStore.or(flow.reach(at, branch));
      }
    }
    for (AbstractInsnNode at : code.method().instructions) {
      int index = flow.indexOf(at);
      if (afterStore.get(index) && (!fill.region.get(index) || Flow.isReturn(at))) {
        for (Set<AbstractInsnNode> operand : flow.operands(at)) {
          if (tells(operand, stored, afterStore)) {
            return true;
          }
        }
      } else if (!tests.contains(at) && index < flow.indexOf(branch) && readsOldValue(at)) {
        return true;
      }
    }
    return returnsEarly(afterStore, stored);
  }

  private boolean tells(
      Set<AbstractInsnNode> operand, Set<AbstractInsnNode> stored, BitSet afterStore) {
    for (AbstractInsnNode source : operand) {
      if (Flow.parameter(source) >= 0 || stored.contains(source)) {
        continue;
      }
      int index = flow.indexOf(source);
      boolean isCached = written.contains(locations.of(code, flow, source));
      if (isCached
          ? !afterStore.get(index) && Collections.disjoint(operand, stored) && !isLock(source)
          : fill.region.get(index) && !isLock(source)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLock(AbstractInsnNode source) {
    return source instanceof LdcInsnNode constant && constant.cst instanceof Type;
  }

  private boolean readsOldValue(AbstractInsnNode at) {
    for (Set<AbstractInsnNode> operand : flow.operands(at)) {
      for (AbstractInsnNode source : operand) {
        if (!Flow.isReturn(at) && guards.contains(locations.of(code, flow, source))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * If the fill returns the value, so must the way round it: {@code if (start == 0) return false;}.
   */
  private boolean returnsEarly(BitSet afterStore, Set<AbstractInsnNode> stored) {
    boolean returnsValue = false;
    for (int i = afterStore.nextSetBit(0); i >= 0; i = afterStore.nextSetBit(i + 1)) {
      returnsValue |=
          fill.region.get(i)
              && !flow.lastOperand(code.method().instructions.get(i)).isEmpty()
              && Flow.isReturn(code.method().instructions.get(i));
    }
    boolean returnsCached = false;
    for (AbstractInsnNode source : flow.results()) {
      returnsCached |=
          !stored.contains(source) && written.contains(locations.of(code, flow, source));
    }
    return returnsValue && !returnsCached;
  }
}
