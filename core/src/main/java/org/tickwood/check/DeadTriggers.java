package org.tickwood.check;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.attribute.Attributes;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;

/** Finds caches that wait for a subtree's own key, which no node writes and no host can reach. */
final class DeadTriggers {
  private DeadTriggers() {}

  static void check(Plan plan, Consumer<Finding> report) {
    List<Access> accesses = plan.root().subtreeAccesses();
    List<Access> triggers = accesses.stream().filter(DeadTriggers::isTrigger).toList();
    if (triggers.isEmpty()) {
      return;
    }
    Set<Key> written = new HashSet<>();
    for (Access access : accesses) {
      if (!access.reads()) {
        if (access.key() == null) {
          return;
        }
        written.add(access.key());
      }
    }
    for (Access trigger : triggers) {
      Key key = Objects.requireNonNull(trigger.key());
      if (key.initialValue() == null && !written.contains(key)) {
        report.accept(finding(trigger, key));
      }
    }
  }

  /** Whether this is a key of {@code _cache_on} that lies in a subtree's own blackboard. */
  static boolean isTrigger(Access access) {
    Key key = access.key();
    return key != null && key.scope().owner() != null && access.via().equals(Attributes.CACHE_ON);
  }

  private static Finding finding(Access trigger, Key key) {
    PlanNode owner = Objects.requireNonNull(key.scope().owner());
    String name = key.name();
    String message =
        ("the cached result of %s is renewed when '%s' is written, but nothing can"
                + " write that key in the subtree %s")
            .formatted(trigger.node(), name, owner.written().id());
    return UnsafeCache.RULE
        .at(trigger.node().span(), Grade.WARNING, message)
        .about(trigger.name())
        .with(
            List.of(
                new Finding.Remark(owner.span(), "this SubTree tag does not remap '" + name + "'")))
        .suggesting(UnwrittenKey.mendInSubtree(name, "write the key inside the subtree"));
  }
}
