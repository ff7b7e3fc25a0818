package org.tickwood.codegen;

import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.tickwood.codegen.Assembly.Target;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.NodeFailure.Stage;
import org.tickwood.node.Move;

/**
 * Emits what the interpreter does for the move that ends a node's tick.
 *
 * @param last the local variable with the child that was ticked last
 */
record EndingEmitter(Assembly asm, BranchNode node, Tabulation table, int last) {
  private static final Target WAS_LAST =
      Target.of(Frame.class, "wasLast", Context.class, int.class);
  private static final Target SUSPEND = Target.of(Frame.class, "suspend", Context.class, int.class);
  private static final Target FINISH = Target.of(Frame.class, "finish", Context.class, int.class);
  private static final Target IS_IDLE = Target.of(Frame.class, "isIdle", Context.class, int.class);
  private static final Target RESET_CHILD =
      Target.of(Frame.class, "resetChild", Context.class, int.class);
  private static final Target RESET_CHILDREN =
      Target.of(BranchNode.class, "resetChildren", Context.class, int.class);
  private static final int MOST_RESETS_UNROLLED = 16;

  void emit(int ending, Exits exits) {
    boolean suspends = ending == Move.RUNNING || ending == Move.RUNNING_ALONE;
    Label exit = exits.on(suspends ? Move.RUNNING : ending);
    if (node.frame().keepsOnlyItsStatus() && table.keepsOneChildBusy(node)) {
      // If the status stays as it is, there is nothing to reset and nothing to store.
      asm.frameOf(node);
      pushLastOr(suspends, Frame.IDLE);
      asm.call(WAS_LAST);
      asm.code.visitJumpInsn(Opcodes.IFNE, exit);
    }
    if (ending != Move.RUNNING) {
      emitResets(suspends);
    }
    asm.frameOf(node);
    pushLastOr(suspends, ending);
    asm.call(suspends ? SUSPEND : FINISH);
    asm.jump(exit);
  }

  private void emitResets(boolean sparesLast) {
    Stage stage = sparesLast ? Stage.IN_RULE : Stage.RULE_FINISHED;
    List<Node> all = node.children();
    int[] suspects =
        IntStream.range(0, all.size()).filter(i -> table.mayLeave(all.get(i), i)).toArray();
    if (suspects.length > MOST_RESETS_UNROLLED) {
      asm.constant(node, BranchNode.class);
      asm.context();
      pushLastOr(sparesLast, Frame.NO_CHILD);
      asm.blaming(node, stage, () -> asm.call(RESET_CHILDREN));
      return;
    }
    for (int child : suspects) {
      Label next = new Label();
      if (sparesLast) {
        asm.jumpIfEqual(last, child, next);
      }
      asm.context();
      asm.push(all.get(child).cell());
      asm.call(IS_IDLE);
      asm.code.visitJumpInsn(Opcodes.IFNE, next);
      asm.frameOf(node);
      asm.push(child);
      asm.blaming(node, stage, () -> asm.call(RESET_CHILD));
      asm.code.visitLabel(next);
    }
  }

  private void pushLastOr(boolean useLast, int otherwise) {
    if (useLast) {
      asm.load(last);
    } else {
      asm.push(otherwise);
    }
  }
}
