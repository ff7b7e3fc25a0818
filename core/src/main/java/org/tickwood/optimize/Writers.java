package org.tickwood.optimize;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/** Knows which nodes of a plan may write each key. */
final class Writers {
  private final Map<Key, NavigableSet<Integer>> ofKey = new HashMap<>();
  private final NavigableSet<Integer> ofAnyKey = new TreeSet<>();

  Writers(Plan plan) {
    for (PlanNode node : plan.nodes()) {
      for (Access access : node.accesses()) {
        Key key = access.key();
        // A port of unknown direction may be an output, unless it is a condition's.
        if (access.writes() || (!access.reads() && !node.isCondition())) {
          (key == null ? ofAnyKey : ofKey.computeIfAbsent(key, first -> new TreeSet<>()))
              .add(node.uid());
        }
      }
    }
  }

  /** Whether a node, or one below it, may write a key. */
  boolean mayWrite(PlanNode top, Key key) {
    return isWithin(ofAnyKey, top)
        || isWithin(ofKey.getOrDefault(key, Collections.emptyNavigableSet()), top);
  }

  private static boolean isWithin(NavigableSet<Integer> uids, PlanNode top) {
    Integer first = uids.ceiling(top.uid());
    return first != null && first <= top.lastUid();
  }
}
