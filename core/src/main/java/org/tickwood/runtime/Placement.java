package org.tickwood.runtime;

import org.tickwood.plan.Access;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.source.Mode;

/** One node of a plan while it is being bound. */
record Placement(PlanNode node, Plan plan, Settings settings, Layout layout, Surroundings around) {
  Slot slot(Key key) {
    Slot copy = around.copyOf(key);
    return copy != null ? copy : layout.slots.get(key.index());
  }

  Formula compile(PlannedScript script) {
    return new ScriptCompiler(name -> slot(node.scope().resolve(name)), script.constants(), node)
        .compile(script.script());
  }

  /** In compat mode our attributes do not change execution. */
  boolean keepsPromises() {
    return settings.mode() == Mode.DEFAULT;
  }

  boolean isSnapshot() {
    return keepsPromises() && node.isolation().policy() == Isolation.Policy.SNAPSHOT;
  }

  /** The slot of a key that turned up at run time, once no Parallel above objects. */
  Slot slotAtRunTime(Context context, Key key, Access.Way way) {
    for (Watch watch : around.watches()) {
      watch.check(context, node, key, way);
    }
    Slot copy = around.copyOf(key);
    return copy != null ? copy : context.slot(key);
  }
}
