package org.tickwood.monitor.groot2;

import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.event.Debugger;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.monitor.recording.Values;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/**
 * The tree that a server publishes. The protocol knows no reload, so after one the server looks to
 * its clients as if it had been started again.
 */
final class Publication implements Debugger {
  private final Instance instance;
  private final Hooks hooks;
  private Mirror mirror;
  private volatile @Nullable Requests requests;

  Publication(Instance instance, Hooks hooks) {
    this.instance = instance;
    this.hooks = hooks;
    mirror = publish();
  }

  /**
   * For the server's thread.
   *
   * @throws IllegalArgumentException with the message for the client
   */
  Requests requests() {
    Requests current = requests;
    if (current == null) {
      throw new IllegalArgumentException("the reloaded tree has too many nodes for this protocol");
    }
    return current;
  }

  @Override
  public void reloaded(Plan plan) {
    if (!mirror.isOf(plan)) {
      // Their uids would name other nodes now.
      hooks.removeAll();
    }
    try {
      mirror = publish();
    } catch (IllegalArgumentException tooLarge) {
      requests = null;
      throw tooLarge;
    }
  }

  private Mirror publish() {
    Plan plan = instance.program().plan();
    Mirror fresh = new Mirror(plan);
    Values.forEachEntry(instance, fresh::wrote);
    requests = new Requests(plan, fresh, hooks);
    return fresh;
  }

  @Override
  public void entered(PlanNode node) {
    mirror.transitions().entered(node);
  }

  @Override
  public @Nullable Status before(PlanNode node) {
    return hooks.fire(node.uid(), 0);
  }

  @Override
  public @Nullable Status after(PlanNode node, Status status) {
    return hooks.fire(node.uid(), 1);
  }

  @Override
  public void returned(PlanNode node, Status status) {
    mirror.transitions().returned(node, status);
  }

  @Override
  public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
    mirror.transitions().halted(node);
  }

  @Override
  public void tickFailed(TickException failure) {
    mirror.transitions().clearAll();
  }

  @Override
  public void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    if (seenBy == null) {
      mirror.wrote(key, value);
    }
  }
}
