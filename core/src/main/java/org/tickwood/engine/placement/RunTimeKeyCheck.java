package org.tickwood.engine.placement;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.node.Move;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.wiring.Fault;

/**
 * Checks the accesses of one child of a Parallel whose keys are known only at run time: against
 * what its siblings may do, and against what they have done since the Parallel started.
 *
 * @param local the agent's {@link History}
 */
public record RunTimeKeyCheck(PlanNode parallel, PlanNode child, KeyIndex index, int local) {
  private record Seen(PlanNode node, Access.Way way) {}

  /** What the children of one Parallel have touched at run time. */
  public static final class History {
    private final Map<Key, Set<Seen>> seen = new HashMap<>();
  }

  /** Starts the history afresh whenever the Parallel ends. */
  public record Ending(int local) implements Aspect {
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
    History history = (History) Objects.requireNonNull(context.locals[local]);
    Set<Seen> earlier = history.seen.computeIfAbsent(key, first -> new LinkedHashSet<>());
    Seen now = new Seen(node, way);
    if (earlier.contains(now)) {
      return;
    }
    Sharing sharing = index.sharing(parallel, key);
    if (!isIsolated(sharing, way)) {
      Stream<Seen> planned =
          sharing.parts().stream()
              .flatMap(part -> Stream.concat(part.writes().stream(), part.reads().stream()))
              .map(access -> new Seen(access.node(), access.way()));
      Stream.concat(planned, earlier.stream())
          .filter(other -> !child.contains(other.node))
          .filter(other -> way == Access.Way.WRITE || other.way == Access.Way.WRITE)
          .findFirst()
          .ifPresent(other -> fail(context, key, now, other));
    }
    earlier.add(now);
  }

  /** Whether a snapshot buffers the key, and this access fits in with what was planned for it. */
  private boolean isIsolated(Sharing sharing, Access.Way way) {
    if (!parallel.isolation().isSnapshot() || !sharing.isConflict()) {
      return false;
    }
    List<Sharing.Part> writers = sharing.writers();
    return way == Access.Way.READ || (writers.size() == 1 && writers.get(0).child().equals(child));
  }

  private void fail(Context context, Key key, Seen now, Seen other) {
    throw new Fault(
        ("in tick %d it %s the key '%s', which %s at %s %s in another child of %s at %s; use"
                + " separate keys, or give the Parallel _isolation=\"ordered\"")
            .formatted(
                context.ticks,
                now.way.verb(),
                key,
                other.node,
                other.node.span(),
                other.way.verb(),
                parallel,
                parallel.span()));
  }
}
