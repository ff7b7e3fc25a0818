package org.tickwood.engine.placement;

import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.formula.Arithmetic;
import org.tickwood.engine.formula.Formula;
import org.tickwood.engine.formula.ScriptCompiler;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Log;
import org.tickwood.plan.Access;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.Wire;
import org.tickwood.source.Mode;

/** One node of a plan while it is being bound. */
public record Placement(
    PlanNode node, Plan plan, BindingSettings settings, Layout layout, EnclosingParallels around) {
  public Slot slot(Key key) {
    Slot copy = around.copyOf(key);
    return copy != null ? copy : layout.slots.get(key.index());
  }

  /** The index of the slot that a port is wired to; {@link Slot#NONE} if it has no key. */
  public int indexOf(Wire wire) {
    return wire.key() == null ? Slot.NONE : slot(wire.key()).index();
  }

  public Formula compile(PlannedScript script) {
    return new ScriptCompiler(
            name -> slot(node.scope().resolve(name)),
            slot -> slot.key().index() >= 0 && layout.lastingDoubles.get(slot.key().index()),
            script.constants(),
            node,
            arithmetic())
        .compile(script.script());
  }

  /** For one script or rule of this node. It logs the first integer that it rounds. */
  public Arithmetic arithmetic() {
    return new Arithmetic(
        settings.mode(), loss -> Log.warn(node.span() + ": " + node + " " + loss, null));
  }

  /** In compat mode our attributes do not change execution. */
  public boolean keepsPromises() {
    return settings.mode() == Mode.DEFAULT;
  }

  public boolean isSnapshot() {
    return keepsPromises() && node.isolation().policy() == Isolation.Policy.SNAPSHOT;
  }

  /** The slot of a key that turned up at run time, once no Parallel above objects. */
  public Slot slotAtRunTime(Context context, Key key, Access.Way way) {
    for (RunTimeKeyCheck watch : around.watches()) {
      watch.check(context, node, key, way);
    }
    Slot copy = around.copyOf(key);
    return copy != null ? copy : context.slot(key);
  }
}
