package org.tickwood.codegen;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.tickwood.codegen.Assembly.Target;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.ConditionNode;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.engine.ticking.Tickable;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.Condition;
import org.tickwood.node.Move;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** Emits nodes into one method. */
final class Emitter {
  private static final Target TICK = Target.of(Tickable.class, "tick", Context.class);
  static final Target RUN = Target.of(Segment.class, "run", Context.class, int.class);
  private static final Target VIEW = Target.of(Context.class, "view");
  private static final Target TEST = Target.of(Condition.class, "test", View.class);
  private static final Target ACT = Target.of(Action.class, "tick", Tick.class);
  private static final Target NOT_ALLOWED =
      Target.of(Outcomes.class, "notAllowed", Status.class, int.class);
  private static final Target ENTER = Target.of(Aspect.class, "enter", Context.class);
  private static final Target EXIT = Target.of(Aspect.class, "exit", Context.class, int.class);

  final Assembly asm;

  // All branches share these two locals, since none needs them across the tick of a child.
  final int move;
  final int last;

  private final Generator parts;
  private final Deque<Runnable> deferred = new ArrayDeque<>();
  private final int view;
  private final int outcome;
  private final int status;

  private Emitter(Target implemented, Generator parts) {
    this.asm = new Assembly(implemented);
    this.parts = parts;
    move = asm.newLocal();
    last = asm.newLocal();
    view = asm.newLocal();
    outcome = asm.newLocal();
    status = asm.newLocal();
    asm.context();
    asm.call(VIEW);
    asm.code.visitVarInsn(Opcodes.ASTORE, view);
  }

  static Tickable whole(Node node, Generator parts) {
    Emitter emitter = new Emitter(TICK, parts);
    emitter.emit(
        node,
        emitter.blocks(
            result -> {
              emitter.asm.push(result);
              emitter.asm.code.visitInsn(Opcodes.IRETURN);
            }));
    return emitter.define(Tickable.class);
  }

  static Segment segment(BranchNode branch, int from, int to, Generator parts) {
    Emitter emitter = new Emitter(RUN, parts);
    BranchEmitter.segment(emitter, branch, from, to);
    return emitter.define(Segment.class);
  }

  private <T> T define(Class<T> type) {
    while (!deferred.isEmpty()) {
      deferred.remove().run();
    }
    return asm.define(type);
  }

  /** A label for code that is emitted out of line. That code must end in a jump. */
  Label block(Runnable emit) {
    Label label = new Label();
    deferred.add(
        () -> {
          asm.code.visitLabel(label);
          emit.run();
        });
    return label;
  }

  /** One block for each number that is asked for, and none for the others. */
  Exits blocks(IntConsumer emit) {
    Map<Integer, Label> labels = new HashMap<>();
    return number -> labels.computeIfAbsent(number, first -> block(() -> emit.accept(number)));
  }

  /** Emits a node. Its code ends in a jump to one of the exits. */
  void emit(Node node, Exits exits) {
    Tickable elsewhere = parts.outlined.get(node);
    MethodLeaf method = MethodEmitter.callable(node);
    if (elsewhere != null) {
      asm.constant(elsewhere, Tickable.class);
      asm.context();
      asm.call(TICK);
      dispatch(node, exits);
    } else if (method != null) {
      emitMethod(node, method, exits);
    } else if (node instanceof ConditionNode leaf) {
      asm.constant(leaf.condition(), Condition.class);
      view();
      asm.blaming(node, () -> asm.call(TEST));
      jumpByTruth(exits);
    } else if (node instanceof ActionNode leaf) {
      emitAction(leaf, exits);
    } else if (node instanceof WrappedNode wrapped) {
      emitWrapped(wrapped, exits);
    } else {
      BranchEmitter.whole(this, (BranchNode) node, parts.runs.getOrDefault(node, List.of()), exits);
    }
  }

  void view() {
    asm.code.visitVarInsn(Opcodes.ALOAD, view);
  }

  private void emitMethod(Node node, MethodLeaf leaf, Exits exits) {
    MethodEmitter call = new MethodEmitter(this, asm, node, leaf);
    asm.blaming(node, () -> call.emit(parts.invoker(leaf.call())));
    if (call.result() == void.class) {
      asm.jump(exits.on(Move.SUCCESS));
    } else if (call.result() == boolean.class) {
      jumpByTruth(exits);
    } else {
      asm.code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(Status.class));
      jumpByStatus(node, exits);
    }
  }

  private void jumpByTruth(Exits exits) {
    asm.code.visitJumpInsn(Opcodes.IFEQ, exits.on(Move.FAILURE));
    asm.jump(exits.on(Move.SUCCESS));
  }

  private void emitAction(ActionNode leaf, Exits exits) {
    asm.constant(leaf.action(), Action.class);
    asm.context();
    asm.blaming(leaf, () -> asm.call(ACT));
    jumpByStatus(leaf, exits);
  }

  private void jumpByStatus(Node leaf, Exits exits) {
    asm.code.visitVarInsn(Opcodes.ASTORE, status);
    for (int possible : List.of(Move.RUNNING, Move.SUCCESS, Move.FAILURE)) {
      if (Outcomes.includes(leaf.outcomes(), possible)) {
        asm.code.visitVarInsn(Opcodes.ALOAD, status);
        asm.status(Outcomes.status(possible));
        asm.code.visitJumpInsn(Opcodes.IF_ACMPEQ, exits.on(possible));
      }
    }
    asm.code.visitVarInsn(Opcodes.ALOAD, status);
    asm.push(leaf.outcomes());
    asm.call(NOT_ALLOWED);
    asm.blaming(leaf, () -> asm.code.visitInsn(Opcodes.ATHROW));
  }

  private void emitWrapped(WrappedNode node, Exits exits) {
    Label answered = node.aspect().mayAnswer() ? block(() -> jumpByOutcome(node, exits)) : null;
    asm.constant(node.aspect(), Aspect.class);
    asm.context();
    callAspect(node, ENTER);
    if (answered != null) {
      asm.load(outcome);
      asm.code.visitJumpInsn(Opcodes.IFNE, answered);
    }
    emit(
        node.inner(),
        blocks(
            result -> {
              asm.constant(node.aspect(), Aspect.class);
              asm.context();
              asm.push(result);
              callAspect(node, EXIT);
              if (answered != null) {
                asm.load(outcome);
                asm.push(result);
                asm.code.visitJumpInsn(Opcodes.IF_ICMPNE, answered);
              }
              asm.jump(exits.on(result));
            }));
  }

  private void callAspect(WrappedNode node, Target method) {
    asm.blaming(node, () -> asm.call(method));
    asm.store(outcome);
  }

  /** Jumps by the outcome on the stack. */
  private void dispatch(Node node, Exits exits) {
    asm.store(outcome);
    jumpByOutcome(node, exits);
  }

  private void jumpByOutcome(Node node, Exits exits) {
    for (int possible : Exits.outcomesOf(node)) {
      if (possible != Move.SUCCESS) {
        asm.jumpIfEqual(outcome, possible, exits.on(possible));
      }
    }
    asm.jump(exits.on(Move.SUCCESS));
  }
}
