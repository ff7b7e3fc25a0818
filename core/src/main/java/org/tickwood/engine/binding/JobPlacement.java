package org.tickwood.engine.binding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.EnclosingParallels;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.JobScope;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;

/**
 * Where the code of a node that runs on another thread is bound, and what it is given to run in.
 */
record JobPlacement(Placement place, JobScope scope) {
  static JobPlacement of(Placement inAgent) {
    PlanNode node = inAgent.node();
    List<Key> keys = new ArrayList<>();
    // Loading refuses a job with a key that is known only at run time.
    node.subtreeAccesses().stream().map(Access::key).filter(Objects::nonNull).forEach(keys::add);
    for (PlanNode part : inAgent.plan().subtree(node)) {
      for (Wire wire : part.wires()) {
        Key key = wire.key() != null ? wire.key() : wire.named();
        if (key != null) {
          keys.add(key);
        }
      }
    }
    Layout layout = new Layout();
    layout.stopSharing();
    Map<Key, Slot> slots = new HashMap<>();
    List<Slot> sources = new ArrayList<>();
    for (Key key : keys.stream().distinct().toList()) {
      // The members of an aggregate may keep results, for which they look at the history.
      slots.put(key, layout.slot(key, !node.children().isEmpty()));
      sources.add(inAgent.slot(key));
    }
    EnclosingParallels around = new EnclosingParallels(null, slots, List.of(), List.of());
    return new JobPlacement(
        new Placement(node, inAgent.plan(), inAgent.settings(), layout, around),
        new JobScope(layout, List.copyOf(sources)));
  }
}
