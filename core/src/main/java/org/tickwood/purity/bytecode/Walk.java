package org.tickwood.purity.bytecode;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Follows every path through one method. Unlike ASM's own analyzer, it leaves out a branch that a
 * constant flag rules out, as in {@code counter.read(false)} where {@code true} would reset it.
 */
final class Walk {
  private final Analysis analysis;
  private final Site caller;
  private final MethodNode method;
  private final InsnList instructions;
  private final Instructions meaning;
  private final Map<Integer, Frame<Value>> frames = new HashMap<>();
  private final BitSet pending = new BitSet();

  Walk(Analysis analysis, Site caller, Code code) {
    this.analysis = analysis;
    this.caller = caller;
    this.method = code.method();
    this.instructions = method.instructions;
    this.meaning = new Instructions(analysis, caller, code);
  }

  /** Returns what the method may return. */
  Value run(List<Value> arguments) {
    try {
      flowTo(instructions.getFirst(), entryFrame(arguments));
      for (int next = 0; next >= 0; next = pending.nextSetBit(0)) {
        pending.clear(next);
        runFrom(instructions.get(next), new Frame<>(frames.get(next)));
      }
    } catch (AnalyzerException unusual) {
      analysis.evidence.unproven(caller, "calls " + method.name + ", whose bytecode is unusual");
    }
    return meaning.finish();
  }

  private Frame<Value> entryFrame(List<Value> arguments) {
    Frame<Value> frame = new Frame<>(method.maxLocals, method.maxStack);
    for (int local = 0; local < method.maxLocals; local++) {
      frame.setLocal(local, Value.NONE);
    }
    int local = 0;
    for (Value argument : arguments) {
      frame.setLocal(local, argument);
      local += argument.getSize();
    }
    return frame;
  }

  /** Runs up to the next label, where paths may meet. */
  private void runFrom(AbstractInsnNode start, Frame<Value> frame) throws AnalyzerException {
    AbstractInsnNode at = start;
    do {
      if (at.getOpcode() >= 0 && !(analysis.evidence.step(caller) && execute(at, frame))) {
        return;
      }
      at = at.getNext();
    } while (at != null && !(at instanceof LabelNode));
    if (at != null) {
      flowTo(at, frame);
    }
  }

  /** Returns whether the next instruction can follow. */
  private boolean execute(AbstractInsnNode at, Frame<Value> frame) throws AnalyzerException {
    int opcode = at.getOpcode();
    if (opcode == Opcodes.JSR) {
      throw new AnalyzerException(at, "subroutine");
    }
    flowToHandlers(at, frame);
    Boolean jumps = knownJump(opcode, frame);
    frame.execute(at, meaning);
    if (at instanceof JumpInsnNode jump) {
      if (jumps == null || jumps) {
        flowTo(jump.label, frame);
      }
      return jumps == null || !jumps;
    }
    if (at instanceof TableSwitchInsnNode table) {
      flowToCases(table.labels, table.dflt, frame);
      return false;
    }
    if (at instanceof LookupSwitchInsnNode lookup) {
      flowToCases(lookup.labels, lookup.dflt, frame);
      return false;
    }
    return opcode != Opcodes.ATHROW && (opcode < Opcodes.IRETURN || opcode > Opcodes.RETURN);
  }

  private static @Nullable Boolean knownJump(int opcode, Frame<Value> frame) {
    if (opcode == Opcodes.GOTO) {
      return true;
    }
    if (opcode != Opcodes.IFEQ && opcode != Opcodes.IFNE) {
      return null;
    }
    Integer flag = frame.getStack(frame.getStackSize() - 1).constant;
    return flag == null ? null : (flag == 0) == (opcode == Opcodes.IFEQ);
  }

  private void flowToCases(List<LabelNode> cases, LabelNode otherwise, Frame<Value> frame)
      throws AnalyzerException {
    flowTo(otherwise, frame);
    for (LabelNode label : cases) {
      flowTo(label, frame);
    }
  }

  private void flowToHandlers(AbstractInsnNode at, Frame<Value> frame) throws AnalyzerException {
    int index = instructions.indexOf(at);
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (instructions.indexOf(block.start) <= index && index < instructions.indexOf(block.end)) {
        Frame<Value> caught = new Frame<>(frame);
        caught.clearStack();
        caught.push(meaning.caught(block));
        flowTo(block.handler, caught);
      }
    }
  }

  private void flowTo(AbstractInsnNode target, Frame<Value> frame) throws AnalyzerException {
    int index = instructions.indexOf(target);
    Frame<Value> earlier = frames.get(index);
    if (earlier == null) {
      frames.put(index, new Frame<>(frame));
    }
    if (earlier == null || earlier.merge(frame, meaning)) {
      pending.set(index);
    }
  }
}
