package org.tickwood.purity.bytecode;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Where each operand in one method comes from, and which instruction can follow which. A value
 * keeps its source through variables, casts and boxing. Exceptions are left out of the order.
 */
final class Flow {
  private final InsnList instructions;
  private final Map<AbstractInsnNode, List<Set<AbstractInsnNode>>> operands = new HashMap<>();
  private final BitSet[] successors;

  private Flow(MethodNode method) {
    instructions = method.instructions;
    successors = new BitSet[instructions.size()];
    for (int i = 0; i < successors.length; i++) {
      successors[i] = new BitSet();
    }
  }

  /** Null if the bytecode is unusual. */
  static @Nullable Flow of(Code code) {
    Flow flow = new Flow(code.method());
    try {
      new Analyzer<SourceValue>(flow.new Sources()) {
        @Override
        protected void newControlFlowEdge(int from, int to) {
          flow.successors[from].set(to);
        }
      }.analyze(Type.getInternalName(code.owner()), code.method());
      return flow;
    } catch (AnalyzerException unusual) {
      return null;
    }
  }

  /** The number of the local variable, if the source is a parameter or {@code this}; else -1. */
  static int parameter(AbstractInsnNode source) {
    return source instanceof VarInsnNode variable ? variable.var : -1;
  }

  /** The sources of each of an instruction's operands. */
  List<Set<AbstractInsnNode>> operands(AbstractInsnNode at) {
    return operands.getOrDefault(at, List.of());
  }

  /** The sources of what an instruction stores, returns or passes last. */
  Set<AbstractInsnNode> lastOperand(AbstractInsnNode at) {
    List<Set<AbstractInsnNode>> all = operands(at);
    return all.isEmpty() ? Set.of() : all.get(all.size() - 1);
  }

  /** The sources of all that the method returns. */
  Set<AbstractInsnNode> results() {
    Set<AbstractInsnNode> results = new LinkedHashSet<>();
    for (AbstractInsnNode at : instructions) {
      if (isReturn(at)) {
        results.addAll(lastOperand(at));
      }
    }
    return results;
  }

  static boolean isReturn(AbstractInsnNode at) {
    return at.getOpcode() >= Opcodes.IRETURN && at.getOpcode() <= Opcodes.RETURN;
  }

  int indexOf(AbstractInsnNode at) {
    return instructions.indexOf(at);
  }

  /** An instruction and all that can follow it, without passing another. */
  BitSet reach(AbstractInsnNode start, AbstractInsnNode avoided) {
    BitSet reached = new BitSet();
    BitSet pending = new BitSet();
    pending.set(indexOf(start));
    for (int next = indexOf(start); next >= 0; next = pending.nextSetBit(0)) {
      reached.set(next);
      pending.or(successors[next]);
      pending.andNot(reached);
      pending.clear(indexOf(avoided));
    }
    return reached;
  }

  boolean leadsInto(AbstractInsnNode at, BitSet part) {
    return successors[indexOf(at)].intersects(part);
  }

  private final class Sources extends SourceInterpreter {
    Sources() {
      super(ASM9);
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      return new SourceValue(type.getSize(), new VarInsnNode(type.getOpcode(ILOAD), local));
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode at, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode at, SourceValue value) {
      if (at.getOpcode() == CHECKCAST) {
        return value;
      }
      note(at, List.of(value));
      return super.unaryOperation(at, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode at, SourceValue one, SourceValue two) {
      note(at, List.of(one, two));
      return super.binaryOperation(at, one, two);
    }

    @Override
    public SourceValue ternaryOperation(
        AbstractInsnNode at, SourceValue array, SourceValue index, SourceValue element) {
      note(at, List.of(array, index, element));
      return super.ternaryOperation(at, array, index, element);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode at, List<? extends SourceValue> values) {
      SourceValue result = super.naryOperation(at, values);
      if (at instanceof MethodInsnNode call && values.size() == 1 && isBoxing(call)) {
        return new SourceValue(result.size, values.get(0).insns);
      }
      if (!(at instanceof MethodInsnNode call && call.name.startsWith("checkNotNull"))) {
        note(at, values);
      }
      return result;
    }

    private boolean isBoxing(MethodInsnNode call) {
      return call.owner.startsWith("java/lang/")
          && (call.name.endsWith("Value")
              || (call.name.equals("valueOf") && call.desc.charAt(2) == ')'));
    }

    private void note(AbstractInsnNode at, List<? extends SourceValue> values) {
      List<Set<AbstractInsnNode>> sources = new ArrayList<>();
      for (SourceValue value : values) {
        sources.add(value.insns);
      }
      operands.put(at, sources);
    }
  }
}
