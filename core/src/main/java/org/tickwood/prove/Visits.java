package org.tickwood.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;

/**
 * A run as an observer of the search would have seen it. A stub answers for its whole subtree, and
 * there are no times or values. So it needs no engine, which may refuse the tree or lack its code.
 */
public final class Visits {
  private final List<Consumer<Observer>> events = new ArrayList<>();

  /** The nodes that have been entered and have not returned, the latest first. */
  private final Deque<PlanNode> open = new ArrayDeque<>();

  private @Nullable PlanNode timerOwner;
  private Status latest = Status.RUNNING;
  private long ticks;
  private boolean isInTick;
  private boolean isOver;

  Visits() {}

  /** Where the run ends in the middle of a tick, the nodes that have not answered give RUNNING. */
  public void showTo(Observer observer) {
    events.forEach(event -> event.accept(observer));
  }

  void entered(PlanNode node) {
    open.push(node);
    add(observer -> observer.entered(node));
  }

  void skipped(PlanNode node, Observer.Skip why) {
    add(observer -> observer.skipped(node, why));
  }

  void returned(PlanNode node, Status status) {
    open.poll();
    latest = status;
    add(observer -> observer.returned(node, status));
  }

  void timerFires(PlanNode owner) {
    timerOwner = owner;
  }

  void halted(PlanNode node) {
    PlanNode by = open.isEmpty() ? timerOwner : open.peek();
    Observer.Cause cause =
        open.isEmpty()
            ? Observer.Cause.TIMER
            : node.equals(by) ? Observer.Cause.WHILE : Observer.Cause.PREEMPTED;
    add(observer -> observer.halted(node, cause, by));
  }

  void endTick() {
    Status status = latest;
    add(observer -> observer.tickEnded(status));
    isInTick = false;
  }

  /** Ends the run here, and ignores all that follows. */
  void end() {
    while (!open.isEmpty()) {
      returned(open.element(), Status.RUNNING);
    }
    if (isInTick) {
      endTick();
    }
    isOver = true;
  }

  private void add(Consumer<Observer> event) {
    if (isOver) {
      return;
    }
    if (!isInTick) {
      isInTick = true;
      long tick = ++ticks;
      events.add(observer -> observer.tickStarted(tick, 0));
    }
    events.add(event);
  }
}
