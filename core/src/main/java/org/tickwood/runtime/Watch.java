package org.tickwood.runtime;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.tickwood.node.Move;
import org.tickwood.plan.Access;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Key;
import org.tickwood.plan.KeyIndex;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Sharing;

/**
 * Checks the accesses of one child of a Parallel whose keys are known only at run time: against
 * what its siblings may do, and against what they have done since the Parallel started.
 *
 * @param local the agent's {@link History}
 */
record Watch(PlanNode parallel, int child, KeyIndex index, int local) {
  private record Seen(int child, PlanNode node, Access.Way way) {}

  /** What the children of one Parallel have touched at run time. */
  static final class History {
    private final Map<Key, Set<Seen>> seen = new HashMap<>();
  }

  /** Starts the history afresh whenever the Parallel ends. */
  record Ending(int local) implements Aspect {
    @Override
    public int exit(Context context, int outcome) {
      if (outcome != Move.RUNNING) {
        halted(context);
      }
      return outcome;
    }

    @Override
    public void halted(Context context) {
      if (context.locals[local] instanceof History history) {
        history.seen.clear();
      }
    }
  }

  void check(Context context, PlanNode node, Key key, Access.Way way) {
    Seen now = new Seen(child, node, way);
    Sharing sharing = index.sharing(parallel, key);
    boolean buffered =
        sharing.isConflict() && parallel.isolation().policy() == Isolation.Policy.SNAPSHOT;
    if (!(buffered && way == Access.Way.READ)) {
      sharing
          .uses()
          .forEach(
              use ->
                  compare(
                      context,
                      key,
                      now,
                      new Seen(use.child(), use.access().node(), use.access().way())));
    }
    if (context.locals[local] instanceof History history) {
      Set<Seen> earlier = history.seen.computeIfAbsent(key, first -> new LinkedHashSet<>());
      earlier.forEach(other -> compare(context, key, now, other));
      earlier.add(now);
    }
  }

  private void compare(Context context, Key key, Seen now, Seen other) {
    boolean clash =
        other.way() != Access.Way.UNKNOWN
            && (now.way() == Access.Way.WRITE || other.way() == Access.Way.WRITE);
    if (clash && other.child() != now.child()) {
      throw new Fault(
          "in tick %d it %s the key '%s', which %s at %s %s in another child of %s at %s; use separate keys, or give that node _isolation=\"ordered\""
              .formatted(
                  context.ticks,
                  verb(now),
                  key,
                  other.node(),
                  other.node().span(),
                  verb(other),
                  parallel,
                  parallel.span()));
    }
  }

  private static String verb(Seen access) {
    return access.way() == Access.Way.WRITE ? "writes" : "reads";
  }
}
