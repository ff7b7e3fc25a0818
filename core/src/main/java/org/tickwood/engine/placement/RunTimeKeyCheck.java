package org.tickwood.engine.placement;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.node.Move;
import org.tickwood.node.SavedFields;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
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

  /**
   * Saves each access as the node's distance from the Parallel, its way, how many blackboards above
   * the node's own the key is, and the key's name.
   */
  public record Saved(String name, PlanNode parallel, int local) implements StatePart {
    @Override
    public StatePart.Edit survives() {
      return StatePart.Edit.NONE;
    }

    @Override
    public void save(Context context, SavedFields out) {
      List<List<Object>> accesses = new ArrayList<>();
      historyOf(context, local)
          .seen
          .forEach((key, all) -> all.forEach(seen -> accesses.add(describe(key, seen))));
      out.put(name, accesses.isEmpty() ? null : List.copyOf(accesses));
    }

    private List<Object> describe(Key key, Seen seen) {
      int levels = scopesAbove(seen.node).indexOf(key.scope());
      return List.of(seen.node.uid() - parallel.uid(), seen.way.name(), levels, key.name());
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      List<?> accesses = in.has(name) ? in.get(name, List.class) : List.of();
      for (Object each : accesses) {
        List<?> access = (List<?>) each;
        PlanNode node = context.machine.plan().node(parallel.uid() + (Integer) access.get(0));
        Key key = scopesAbove(node).get((Integer) access.get(2)).resolve((String) access.get(3));
        historyOf(context, local)
            .seen
            .computeIfAbsent(key, first -> new LinkedHashSet<>())
            .add(new Seen(node, Access.Way.valueOf((String) access.get(1))));
      }
    }

    private static List<Scope> scopesAbove(PlanNode node) {
      return Stream.iterate(node.scope(), Objects::nonNull, Scope::parent).toList();
    }
  }

  private static History historyOf(Context context, int local) {
    return (History) Objects.requireNonNull(context.locals[local]);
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
    Set<Seen> earlier =
        historyOf(context, local).seen.computeIfAbsent(key, first -> new LinkedHashSet<>());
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
