package org.tickwood.engine.port;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.OutputPort;
import org.tickwood.node.Cell;
import org.tickwood.node.Input;
import org.tickwood.node.Tick;
import org.tickwood.plan.Access;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueType.Form;
import org.tickwood.wiring.Fault;
import org.tickwood.wiring.KeyPort;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.UpdatePort;

/**
 * A port that names an entry.
 *
 * @param fixed the entry, if the plan knows it
 * @param name the port's text, if that is known only at run time
 */
public record BoundKey(
    @Nullable Slot fixed, @Nullable Input<String> name, @Nullable Placement place)
    implements KeyPort {
  /** Compares the number of an entry's writes with the one that the node last saw. */
  public record Updates(@Nullable Slot watched, Cell seen) implements UpdatePort {
    @Override
    public boolean takeUpdate(Tick tick) {
      Context context = (Context) tick;
      Slot slot = Objects.requireNonNull(watched);
      long writes = context.state[slot.history() + 1];
      if (context.sort(slot.index()) == Blackboard.ABSENT || writes == seen.get(tick)) {
        return false;
      }
      seen.set(tick, writes);
      return true;
    }
  }

  @Override
  public void remove(Tick tick) {
    Context context = (Context) tick;
    boolean reaches = name == null ? fixed != null : node().scope().route(name.get(tick)).isEmpty();
    Slot slot = reaches ? slot(context) : null;
    if (slot != null && context.sort(slot.index()) != Blackboard.ABSENT) {
      context.remove(slot, node());
    }
  }

  @Override
  public boolean assign(Tick tick, RawPort port) {
    BoundValue source = (BoundValue) port;
    Context context = (Context) tick;
    Slot slot = slot(context);
    return (source.index() >= 0 && context.copyNumber(source.index(), slot))
        || assignOther(context, slot, source);
  }

  private boolean assignOther(Context context, Slot slot, BoundValue source) {
    if (source.index() >= 0 && context.sort(source.index()) == Blackboard.ABSENT) {
      throw new Fault("the key '" + source.wire().key() + "' does not exist");
    }
    if (context.sort(slot.index()) == Blackboard.ABSENT) {
      context.put(slot.index(), source.type(context), null);
    }
    Object stored = source.stored(context);
    if (stored == null) {
      return false;
    }
    ValueType declared = context.type(slot.index());
    boolean asItIs =
        declared.form() == Form.TEXT
            && (stored instanceof String
                || declared.equals(source.type(context))
                || !slot.key().scope().equals(node().scope()));
    context.store(
        slot,
        declared,
        asItIs ? stored : OutputPort.fit(stored, source.type(context), declared, slot.key()),
        node());
    return true;
  }

  private Slot slot(Context context) {
    if (name == null) {
      return Objects.requireNonNull(fixed);
    }
    return Objects.requireNonNull(place)
        .slotAtRunTime(context, node().scope().resolve(name.get(context)), Access.Way.WRITE);
  }

  private PlanNode node() {
    return Objects.requireNonNull(place).node();
  }
}
