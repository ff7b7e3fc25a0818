package org.tickwood.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Input;
import org.tickwood.node.Tick;
import org.tickwood.plan.Access;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueType.Form;

/**
 * A port that names an entry.
 *
 * @param fixed the entry, if the plan knows it
 * @param name the port's text, if that is known only at run time
 */
public record KeyPort(
    @Nullable Slot fixed, @Nullable Input<String> name, @Nullable Placement place) {
  /** What {@link #writeCount} gives for an entry that does not exist. */
  public static final long NO_ENTRY = -1;

  public long writeCount(Tick tick) {
    Context context = (Context) tick;
    Slot slot = Objects.requireNonNull(fixed);
    return context.sort(slot.index()) == Blackboard.ABSENT
        ? NO_ENTRY
        : context.state[slot.history() + 1];
  }

  /** Removes the entry, unless it belongs to another blackboard. */
  public void remove(Tick tick) {
    Context context = (Context) tick;
    boolean reaches = name == null ? fixed != null : node().scope().route(name.get(tick)).isEmpty();
    Slot slot = reaches ? slot(context) : null;
    if (slot != null && context.sort(slot.index()) != Blackboard.ABSENT) {
      context.remove(slot, node());
    }
  }

  /** Stores a literal or a copy of another entry. False if that entry has no value. */
  public boolean assign(Tick tick, RawPort source) {
    Context context = (Context) tick;
    Slot slot = slot(context);
    return (source.index() >= 0 && context.copyNumber(source.index(), slot))
        || assignOther(context, slot, source);
  }

  private boolean assignOther(Context context, Slot slot, RawPort source) {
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
        asItIs ? stored : Outlet.fit(stored, source.type(context), declared, slot.key()),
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
