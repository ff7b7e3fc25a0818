package org.tickwood.codegen;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.tickwood.codegen.Assembly.Target;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.PlanNode;

/**
 * Emits the loop of {@link BranchNode#tick}, unrolled over some of a node's children. A rule that
 * ignores its tick is asked for its moves now, and they become jumps. Any other is called.
 */
final class BranchEmitter {
  private static final Target LAST = Target.of(Frame.class, "last", Context.class);
  private static final Target START = Target.of(Rule.class, "start", Tick.class);
  private static final Target RESUME = Target.of(Rule.class, "resume", Tick.class, int.class);
  private static final Target AFTER =
      Target.of(Rule.class, "after", Tick.class, int.class, Status.class);
  private static final Target COUNTED =
      Target.of(Frame.class, "counted", int.class, Context.class, int.class);
  private static final Target COUNTED_IN_ANY_ORDER =
      Target.of(Frame.class, "countedInAnyOrder", int.class, Context.class, int.class);
  private static final Target ILLEGAL = Target.of(Frame.class, "illegal", int.class);
  private static final Target COUNT_LOOP = Target.of(Context.class, "countLoop");
  private static final Target PACK = Target.of(Segment.class, "pack", int.class, int.class);
  private static final int MOVE_PARAMETER = 2;

  private final Emitter emitter;
  private final Assembly asm;
  private final BranchNode node;
  private final int from;
  private final Label[] children;
  private final int move;
  private final int last;
  private final Tabulation table;

  /** Where the moves that leave the children go; null in a segment, which returns them. */
  private final @Nullable Exits exits;

  /** The children that other methods hold. */
  private final List<Segment.Run> far;

  private final Exits endings;
  private @Nullable Label dispatch;
  private @Nullable Label leave;

  private BranchEmitter(
      Emitter emitter,
      BranchNode node,
      int from,
      int to,
      List<Segment.Run> far,
      @Nullable Exits exits) {
    this.emitter = emitter;
    this.far = far;
    this.asm = emitter.asm;
    this.node = node;
    this.from = from;
    this.exits = exits;
    children = Stream.generate(Label::new).limit((long) to - from).toArray(Label[]::new);
    move = emitter.move;
    last = emitter.last;
    table = new Tabulation(node.frame().rule());
    endings =
        emitter.blocks(
            ending ->
                new EndingEmitter(asm, node, table, last)
                    .emit(ending, Objects.requireNonNull(exits)));
  }

  static void whole(Emitter emitter, BranchNode node, List<Segment.Run> far, Exits exits) {
    int near = far.isEmpty() ? node.children().size() : far.get(0).from();
    BranchEmitter branch = new BranchEmitter(emitter, node, 0, near, far, exits);
    branch.emitEntry();
    branch.emitChildren();
  }

  static void segment(Emitter emitter, BranchNode node, int from, int to) {
    BranchEmitter branch = new BranchEmitter(emitter, node, from, to, List.of(), null);
    emitter.asm.load(MOVE_PARAMETER);
    branch.follow(from - 1);
    branch.emitChildren();
  }

  private void emitEntry() {
    Integer start = table.start();
    boolean resumes = Outcomes.includes(node.outcomes(), Move.RUNNING);
    List<Integer> resumptions = start == null || !resumes ? List.of() : table.resumptions(node);
    boolean resumesElsewhere =
        resumptions.stream().anyMatch(resumed -> !Objects.equals(resumed, start));
    if (start == null
        || resumptions.stream().anyMatch(Objects::isNull)
        || (resumesElsewhere && !far.isEmpty())) {
      emitFirstMove(resumes);
      return;
    }
    if (resumesElsewhere) {
      asm.frameOf(node);
      asm.call(LAST);
      Label[] targets =
          resumptions.stream()
              .map(resumed -> target(resumed, Frame.NO_CHILD))
              .toArray(Label[]::new);
      asm.code.visitTableSwitchInsn(
          Frame.NO_CHILD, targets.length - 2, target(start, Frame.NO_CHILD), targets);
    } else {
      asm.jump(target(start, Frame.NO_CHILD));
    }
  }

  private void emitFirstMove(boolean resumes) {
    if (resumes) {
      Label idle = new Label();
      asm.frameOf(node);
      asm.call(LAST);
      asm.store(last);
      asm.jumpIfEqual(last, Frame.IDLE, idle);
      rule();
      asm.load(last);
      asm.blaming(node, () -> asm.call(RESUME));
      follow(Frame.NO_CHILD);
      asm.code.visitLabel(idle);
    }
    rule();
    asm.blaming(node, () -> asm.call(START));
    follow(Frame.NO_CHILD);
  }

  private void emitChildren() {
    for (int i = 0; i < children.length; i++) {
      int child = from + i;
      Exits called = emitter.blocks(outcome -> emitNextMove(child, Outcomes.status(outcome)));
      asm.code.visitLabel(children[i]);
      emitter.emit(
          node.children().get(child),
          outcome -> {
            Integer known = table.after(child, Outcomes.status(outcome));
            return known == null ? called.on(outcome) : target(known, child);
          });
    }
  }

  private void emitNextMove(int child, Status status) {
    rule();
    asm.push(child);
    asm.status(status);
    asm.blaming(
        node,
        () -> {
          asm.call(AFTER);
          asm.context();
          asm.push(child);
          asm.call(isUnordered() ? COUNTED_IN_ANY_ORDER : COUNTED);
        });
    follow(child);
  }

  /** Follows the move on the stack. Going on to the next child is a plain test, and so no loop. */
  private void follow(int after) {
    asm.store(move);
    if (isHere(after + 1) && !isUnordered()) {
      asm.jumpIfEqual(move, after + 1, children[after + 1 - from]);
    }
    asm.push(after);
    asm.store(last);
    asm.jump(dispatch());
  }

  /** Whether the rule's habits suggest that the next child is no likelier than any other. */
  private boolean isUnordered() {
    PlanNode planned = node.planned();
    return node.children().size() > 1
        && planned.has(Habit.GATES)
        && Stream.of(Habit.ADVANCES_ON_SUCCESS, Habit.ADVANCES_ON_FAILURE, Habit.PIPELINED)
            .noneMatch(planned::has);
  }

  private Label dispatch() {
    if (dispatch == null) {
      dispatch = emitter.block(this::emitDispatch);
    }
    return dispatch;
  }

  private void emitDispatch() {
    for (int ending = Move.SUCCESS; ending >= Move.RUNNING_ALONE && exits != null; ending--) {
      if (node.mayEndWith(ending)) {
        asm.jumpIfEqual(move, ending, endings.on(ending));
      }
    }
    if (children.length == 0) {
      asm.jump(leave());
      return;
    }
    asm.load(move);
    asm.code.visitTableSwitchInsn(from, from + children.length - 1, leave(), children);
  }

  /** Where a move that is known now leads. */
  private Label target(int known, int after) {
    boolean goesBack = known >= 0 && known <= after;
    if (isHere(known) && !goesBack) {
      return children[known - from];
    }
    if (exits != null
        && node.mayEndWith(known)
        && known != Move.RUNNING
        && known != Move.RUNNING_ALONE) {
      return node.frame().hasState() ? endings.on(known) : exits.on(known);
    }
    return emitter.block(
        () -> {
          if (goesBack) {
            asm.context();
            asm.blaming(node, () -> asm.call(COUNT_LOOP));
          }
          asm.push(known);
          asm.store(move);
          asm.push(after);
          asm.store(last);
          asm.jump(
              isHere(known)
                  ? children[known - from]
                  : exits != null && node.mayEndWith(known) ? endings.on(known) : leave());
        });
  }

  private boolean isHere(int child) {
    return child >= from && child < from + children.length;
  }

  /** For a move that names none of these children: a segment returns it. */
  private Label leave() {
    if (leave == null) {
      leave = emitter.block(exits == null ? this::emitReturn : this::emitFarChildren);
    }
    return leave;
  }

  private void emitReturn() {
    asm.load(move);
    asm.load(last);
    asm.call(PACK);
    asm.code.visitInsn(Opcodes.LRETURN);
  }

  private void emitFarChildren() {
    if (!far.isEmpty()) {
      Label illegal = new Label();
      jumpUnlessWithin(0, node.children().size(), illegal);
      far.forEach(this::emitRun);
      asm.jump(dispatch());
      asm.code.visitLabel(illegal);
    }
    emitRejection();
  }

  private void emitRun(Segment.Run run) {
    Label next = new Label();
    jumpUnlessWithin(run.from(), run.to(), next);
    asm.constant(run.code(), Segment.class);
    asm.context();
    asm.load(move);
    asm.call(Emitter.RUN);
    asm.code.visitInsn(Opcodes.DUP2);
    asm.code.visitInsn(Opcodes.L2I);
    asm.store(move);
    asm.push(Integer.SIZE);
    asm.code.visitInsn(Opcodes.LSHR);
    asm.code.visitInsn(Opcodes.L2I);
    asm.store(last);
    asm.code.visitLabel(next);
  }

  private void jumpUnlessWithin(int first, int end, Label outside) {
    asm.load(move);
    asm.push(first);
    asm.code.visitJumpInsn(Opcodes.IF_ICMPLT, outside);
    asm.load(move);
    asm.push(end);
    asm.code.visitJumpInsn(Opcodes.IF_ICMPGE, outside);
  }

  private void emitRejection() {
    asm.constant(node.frame(), Frame.class);
    asm.load(move);
    asm.call(ILLEGAL);
    asm.blaming(node, () -> asm.code.visitInsn(Opcodes.ATHROW));
  }

  /** Rules are called directly: a shared method in between might be compiled too big to inline. */
  private void rule() {
    asm.constant(node.frame().rule(), Rule.class);
    asm.context();
  }
}
