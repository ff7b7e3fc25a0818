package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.Access;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;

/** Notes what each node finds in the keys over which some Parallel has a conflict. */
final class Readings implements Observer {
  /**
   * One read, named so that a run in another order names it alike.
   *
   * @param places its own, and that of each SubTree tag above it
   */
  record Read(long tick, List<String> places, String key, String reader) {}

  private final Set<Key> contested;
  private final Map<Key, String> values = new HashMap<>();
  private final Set<PlanNode> running = new HashSet<>();
  private final Map<Read, String> found;
  private long tick;

  /** Puts the first value of each read in each tick into a map. */
  Readings(Plan plan, Map<Read, String> found) {
    this.found = found;
    KeyIndex index = new KeyIndex(plan);
    contested =
        plan.nodes().stream()
            .flatMap(node -> index.sharedUnder(node).stream())
            .filter(Sharing::isConflict)
            .map(Sharing::key)
            .collect(Collectors.toSet());
    for (Key key : contested) {
      Object initial = key.initialValue();
      values.put(key, show(initial == null ? null : key.type().toJava(initial)));
    }
  }

  static String show(@Nullable Object value) {
    return value == null ? "no value" : OutcomeJson.plain(value).toString();
  }

  @Override
  public void tickStarted(long number, long nanoTime) {
    tick = number;
  }

  @Override
  public void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    if (seenBy == null && contested.contains(key)) {
      values.put(key, show(value));
    }
  }

  @Override
  public void entered(PlanNode node) {
    if (!running.contains(node)) {
      note(node, Access::isInGuard);
    }
    if (node.children().isEmpty()
        && node.hooks().keySet().stream().noneMatch(Hook::isPrecondition)) {
      note(node, access -> node.wire(access.via()) != null);
    }
  }

  private void note(PlanNode node, Predicate<Access> happens) {
    for (Access access : node.accesses()) {
      Key key = access.key();
      if (access.reads() && key != null && contested.contains(key) && happens.test(access)) {
        List<String> places = new ArrayList<>(List.of(access.span().toString()));
        for (PlanNode use = node.scope().owner(); use != null; use = use.scope().owner()) {
          places.add(use.span().toString());
        }
        found.putIfAbsent(new Read(tick, places, key.name(), node.toString()), values.get(key));
      }
    }
  }

  @Override
  public void returned(PlanNode node, Status status) {
    if (status == Status.RUNNING) {
      running.add(node);
    } else {
      running.remove(node);
    }
  }

  @Override
  public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
    running.remove(node);
  }
}
