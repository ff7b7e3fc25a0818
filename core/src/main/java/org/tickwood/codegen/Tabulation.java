package org.tickwood.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;

/**
 * Asks a rule for its moves ahead of time. Null stands for a move that must be asked for in the
 * tick: the rule made no promise, or it throws, which it should then do in the tick as well.
 */
record Tabulation(Rule rule) {
  private static final Tick UNUSABLE =
      new Tick() {
        @Override
        public void wake() {
          throw used();
        }

        @Override
        public Runnable waker() {
          throw used();
        }

        @Override
        public void raise(String event) {
          throw used();
        }

        @Override
        public long nanoTime() {
          throw used();
        }

        @Override
        public <T> T agent(Class<T> type) {
          throw used();
        }
      };

  private static IllegalStateException used() {
    return new IllegalStateException("this rule does not ignore its tick");
  }

  @Nullable Integer start() {
    return ask(() -> rule.start(UNUSABLE));
  }

  @Nullable Integer after(int child, Status status) {
    return ask(() -> rule.after(UNUSABLE, child, status));
  }

  /** The first move after RUNNING for each last child, from "none" on. */
  List<Integer> resumptions(BranchNode node) {
    List<Integer> moves = new ArrayList<>();
    for (int child = Frame.NO_CHILD; child < node.children().size(); child++) {
      int last = child;
      moves.add(canSuspendAfter(node, last) ? ask(() -> rule.resume(UNUSABLE, last)) : start());
    }
    return moves;
  }

  /** Whether the rule might finish, or turn to another child, while this one is not idle. */
  boolean mayLeave(Node node, int child) {
    if (node.lingers() || !Outcomes.includes(node.outcomes(), Move.RUNNING)) {
      return node.lingers();
    }
    Integer whenRunning = after(child, Status.RUNNING);
    return whenRunning == null
        || !suspends(whenRunning)
        || !Objects.equals(ask(() -> rule.resume(UNUSABLE, child)), child);
  }

  /**
   * Whether the rule only ever gives RUNNING as RUNNING_ALONE, and does so whenever a child runs.
   * Then no child is busy but the one that the node's own status names.
   */
  boolean keepsOneChildBusy(BranchNode node) {
    for (int i = 0; i < node.children().size(); i++) {
      Node child = node.children().get(i);
      for (int outcome : Exits.outcomesOf(child)) {
        Integer move = after(i, Outcomes.status(outcome));
        boolean fits =
            outcome == Move.RUNNING ? Objects.equals(move, Move.RUNNING_ALONE) : !suspends(move);
        if (!fits || child.lingers()) {
          return false;
        }
      }
    }
    return !canSuspendAfter(node, Frame.NO_CHILD);
  }

  private boolean canSuspendAfter(BranchNode node, int child) {
    if (child == Frame.NO_CHILD) {
      return suspends(start())
          || IntStream.range(0, node.children().size())
              .anyMatch(
                  last ->
                      canSuspendAfter(node, last)
                          && suspends(ask(() -> rule.resume(UNUSABLE, last))));
    }
    return Exits.outcomesOf(node.children().get(child)).stream()
        .anyMatch(outcome -> suspends(after(child, Outcomes.status(outcome))));
  }

  private static boolean suspends(@Nullable Integer move) {
    return move == null || move == Move.RUNNING || move == Move.RUNNING_ALONE;
  }

  private @Nullable Integer ask(IntSupplier question) {
    try {
      return rule.ignoresTick() ? question.getAsInt() : null;
    } catch (RuntimeException notNow) {
      return null;
    }
  }
}
