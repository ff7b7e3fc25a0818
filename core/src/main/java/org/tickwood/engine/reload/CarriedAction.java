package org.tickwood.engine.reload;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.state.NodeState;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.ActionProxy;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.RandomNumbers;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/**
 * A long action that goes on running after a reload. Its ports are bound to the context in which it
 * started, so it is called there, and the entries that it is wired to are copied to and fro. When
 * its node starts again, the edited tree's own object takes over.
 */
final class CarriedAction implements ActionProxy {
  private final LongAction action;
  private final Context home;
  private final List<Slot> homeSlots;

  private final PlanNode node;
  private final List<Slot> slots;
  private final int local;
  private final LongAction successor;
  private boolean mayBeStopping;

  /** Takes the place of an agent's own object in {@code to}. */
  CarriedAction(Context from, NodeState old, Context to, NodeState next) {
    LongAction own = Objects.requireNonNull(old.work()).of(from);
    LongAction running = own instanceof HeldAction held ? held.target() : own;
    if (running instanceof CarriedAction carriedBefore) {
      home = carriedBefore.home;
      homeSlots = carriedBefore.homeSlots;
    } else {
      home = from;
      homeSlots = wiredSlots(from, old.planned());
    }
    action = ActionProxy.unwrap(running);
    node = next.planned();
    slots = wiredSlots(to, node);
    ActionNode.Working work = Objects.requireNonNull(next.work());
    local = work.local();
    successor = work.of(to);
  }

  /** In the order of the ports, which a pair of nodes has in common. */
  private static List<Slot> wiredSlots(Context context, PlanNode node) {
    Function<Key, Slot> slotOf = context.machine.layout().longActionSlots.get(node);
    return node.wires().stream()
        .map(KeyLinks::keyOf)
        .filter(Objects::nonNull)
        .map(Objects.requireNonNull(slotOf))
        .toList();
  }

  @Override
  public LongAction target() {
    return action;
  }

  /** An action that is started while it is stopping expects to hear of that itself. */
  @Override
  public Status start(Tick tick) {
    if (mayBeStopping && isStopping(tick)) {
      mayBeStopping = false;
      return call(tick, LongAction::start);
    }
    ((Context) tick).locals[local] = successor;
    return successor.start(tick);
  }

  @Override
  public Status running(Tick tick) {
    return call(tick, LongAction::running);
  }

  @Override
  public void halted(Tick tick) {
    mayBeStopping = true;
    call(
        tick,
        (work, own) -> {
          work.halted(own);
          return Status.SKIPPED;
        });
  }

  @Override
  public long waitNanos(View view) {
    enter(Context.of(view));
    return action.waitNanos(home.view());
  }

  @Override
  public boolean isStopping(View view) {
    enter(Context.of(view));
    mayBeStopping = action.isStopping(home.view());
    return mayBeStopping;
  }

  private Status call(Tick tick, BiFunction<LongAction, Tick, Status> hook) {
    Context context = (Context) tick;
    enter(context);
    List<Slot> written = home.noteWrites();
    RandomNumbers.copy(context, home);
    try {
      return hook.apply(action, home);
    } finally {
      RandomNumbers.copy(home, context);
      for (int i = 0; i < written.size(); i++) {
        Slot slot = slots.get(homeSlots.indexOf(written.get(i)));
        context.copyEntry(home, written.get(i), slot);
        context.changed(slot, node);
      }
      written.clear();
    }
  }

  private void enter(Context context) {
    home.keepPaceWith(context);
    for (int i = 0; i < slots.size(); i++) {
      home.copyEntry(context, slots.get(i), homeSlots.get(i));
    }
  }
}
