package org.tickwood.monitor.groot2;

import static org.tickwood.monitor.groot2.Protocol.FAILURE;
import static org.tickwood.monitor.groot2.Protocol.IDLE;
import static org.tickwood.monitor.groot2.Protocol.RUNNING;
import static org.tickwood.monitor.groot2.Protocol.SUCCESS;

import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/**
 * Turns visits into the changes of status that BehaviorTree.CPP reports. There a parent is RUNNING
 * while it ticks a child, and a node keeps its result until its parent resets it to IDLE.
 */
final class Transitions {
  interface Listener {
    void changed(int uid, int before, int now);
  }

  private final Plan plan;
  private final Listener listener;
  private final byte[] codes;

  Transitions(Plan plan, Listener listener) {
    this.plan = plan;
    this.listener = listener;
    this.codes = new byte[plan.nodes().size() + 1];
  }

  void entered(PlanNode node) {
    PlanNode parent = node.parent();
    if (parent != null) {
      set(parent, RUNNING);
    }
    clearResult(node);
  }

  void returned(PlanNode node, Status status) {
    if (status == Status.RUNNING) {
      if (node.has(Habit.REACTIVE)) {
        node.children().forEach(this::clearResult);
      }
      set(node, RUNNING);
      return;
    }
    finish(node, status == Status.SUCCESS ? SUCCESS : status == Status.FAILURE ? FAILURE : IDLE);
    if (node.parent() == null) {
      set(node, IDLE);
    }
  }

  void halted(PlanNode node) {
    finish(node, IDLE);
  }

  /** After a failed tick, or a gap. */
  void clearAll() {
    plan.nodes().forEach(node -> set(node, IDLE));
  }

  private void finish(PlanNode node, int code) {
    node.children().forEach(this::clearResult);
    set(node, code);
  }

  private void clearResult(PlanNode node) {
    if (codes[node.uid()] != RUNNING) {
      set(node, IDLE);
    }
  }

  private void set(PlanNode node, int code) {
    int before = codes[node.uid()];
    if (before != code) {
      codes[node.uid()] = (byte) code;
      listener.changed(node.uid(), before, code);
    }
  }
}
