package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/** The calls of leaves in the current tick, and that tick's number. */
final class Calls {
  private final boolean keeps;

  // Async conditions add from their own threads, when the executor has any.
  private final Queue<String> made = new ConcurrentLinkedQueue<>();
  private final AtomicInteger ticksDone = new AtomicInteger();

  private boolean stopsTakeTime;

  /** A run that nobody traces must not collect calls for ever. */
  Calls(boolean keeps) {
    this.keeps = keeps;
  }

  int ticksDone() {
    return ticksDone.get();
  }

  /** They do not in compat mode, nor in the halt that tidies up after the last tick. */
  boolean stopsTakeTime() {
    return stopsTakeTime;
  }

  void letStopsTakeTime(boolean take) {
    stopsTakeTime = take;
  }

  void add(Supplier<String> call) {
    if (keeps) {
      made.add(call.get());
    }
  }

  List<String> endTick() {
    List<String> calls = new ArrayList<>();
    for (String call = made.poll(); call != null; call = made.poll()) {
      calls.add(call);
    }
    ticksDone.incrementAndGet();
    return List.copyOf(calls);
  }

  static boolean isJavaLeaf(PlanNode node) {
    return node.origin() == PlanNode.Origin.JAVA && node.model().category().isLeaf();
  }

  /** Stubs report their own calls. This reports those of leaves with Java code. */
  Observer ofJavaLeaves() {
    return new Observer() {
      private final Set<PlanNode> waiting = new HashSet<>();
      private final Map<PlanNode, Integer> haltedIn = new HashMap<>();
      private @Nullable PlanNode skipped;

      @Override
      public void entered(PlanNode node) {
        waiting.remove(node);
      }

      @Override
      public void heldBack(PlanNode action, PlanNode stopping) {
        skipped = action;
        waiting.add(action);
      }

      @Override
      public void stopping(PlanNode action, Stop stage) {
        if (stage == Stop.BEGAN) {
          haltedIn.put(action, ticksDone());
        }
        boolean goesOn =
            stage == Stop.CONTINUES && haltedIn.getOrDefault(action, -1) != ticksDone();
        if (stopsTakeTime && (goesOn || stage == Stop.ENDED)) {
          report(action, goesOn ? "STOPPING" : "STOPPED");
        }
      }

      @Override
      public void skipped(PlanNode node, Skip why) {
        skipped = node;
      }

      @Override
      public void returned(PlanNode node, Status status) {
        if (!node.equals(skipped)) {
          report(node, status.name());
        }
        skipped = null;
      }

      @Override
      public void evaluatedOffThread(PlanNode node, @Nullable Status status, long nanosTaken) {
        if (status != null) {
          report(node, status.name());
        }
      }

      @Override
      public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
        if (!waiting.remove(node)) {
          report(node, "HALTED");
        }
      }

      private void report(PlanNode node, String what) {
        if (isJavaLeaf(node)) {
          add(() -> node.name() + " " + what);
        }
      }
    };
  }
}
