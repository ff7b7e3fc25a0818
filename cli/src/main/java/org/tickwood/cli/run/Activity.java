package org.tickwood.cli.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;

/** What each node did last, and what happened in the latest tick. */
final class Activity implements Observer {
  /**
   * A node's latest answer or halt.
   *
   * @param status null for a halt or a stop
   * @param remark why the node answered without a call, if it did
   */
  record Answer(PlanNode node, @Nullable Status status, String word, String remark, long tick) {}

  private final Consumer<Activity> afterTick;
  private final Map<PlanNode, Answer> latest = new HashMap<>();
  private final List<Answer> leaves = new ArrayList<>();
  private final Map<Key, String> entries = new LinkedHashMap<>();
  private final Set<Key> changed = new LinkedHashSet<>();
  private final Function<Scope, Map<String, Object>> entriesOf;
  private Plan plan;
  private boolean isReloaded;
  private String remark = "";
  private Status status = Status.RUNNING;
  private String result = "";
  private long tick;
  private long firstNanos;
  private long nanos;

  /** {@code entriesOf} reads a blackboard after a reload. */
  Activity(
      Plan plan, Function<Scope, Map<String, Object>> entriesOf, Consumer<Activity> afterTick) {
    this.plan = plan;
    this.entriesOf = entriesOf;
    this.afterTick = afterTick;
    for (Key key : plan.keys()) {
      Object stored = key.initialValue();
      if (stored != null) {
        entries.put(key, show(key.type().toJava(stored)));
      }
    }
  }

  @Override
  public void reloaded(Plan next) {
    plan = next;
    isReloaded = true;
    latest.clear();
    changed.clear();
    entries.clear();
    for (Scope scope : next.scopes()) {
      entriesOf
          .apply(scope)
          .forEach((name, value) -> entries.put(scope.resolve(name), show(value)));
    }
  }

  @Override
  public void tickStarted(long tick, long nanoTime) {
    this.tick = tick;
    firstNanos = tick == 1 ? nanoTime : firstNanos;
    nanos = nanoTime - firstNanos;
  }

  @Override
  public void skipped(PlanNode node, Skip why) {
    remark = " (" + why.name().toLowerCase(Locale.ROOT) + ")";
  }

  @Override
  public void heldBack(PlanNode action, PlanNode stopping) {
    remark = " (" + stopping.label() + " has not stopped)";
  }

  @Override
  public void stopping(PlanNode action, Stop stage) {
    if (stage == Stop.CONTINUES || stage == Stop.ENDED) {
      Answer answer =
          new Answer(action, null, stage == Stop.ENDED ? "STOPPED" : "STOPPING", "", tick);
      // After the last tick, an action is asked again and again until it has stopped.
      if (!answer.equals(latest.get(action))) {
        note(answer);
      }
    }
  }

  @Override
  public void returned(PlanNode node, Status status) {
    note(new Answer(node, status, status.name(), remark, tick));
    remark = "";
  }

  @Override
  public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
    note(new Answer(node, null, "HALTED", "", tick));
  }

  private void note(Answer answer) {
    latest.put(answer.node(), answer);
    if (answer.node().children().isEmpty()) {
      leaves.add(answer);
    }
  }

  @Override
  public void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    if (seenBy == null) {
      String text = value == null ? null : show(value);
      String before = text == null ? entries.remove(key) : entries.put(key, text);
      if (!Objects.equals(before, text)) {
        changed.add(key);
      }
    }
  }

  private static String show(Object value) {
    return value instanceof String ? "'" + value + "'" : value.toString();
  }

  @Override
  public void tickEnded(Status status) {
    this.status = status;
    end(status.name());
  }

  @Override
  public void tickFailed(TickException failure) {
    end("ERROR");
  }

  private void end(String result) {
    this.result = result;
    afterTick.accept(this);
    isReloaded = false;
    leaves.clear();
    changed.clear();
  }

  Plan plan() {
    return plan;
  }

  /** Whether the latest tick was the first after a reload. */
  boolean isFirstOfItsTree() {
    return isReloaded;
  }

  long tick() {
    return tick;
  }

  Status status() {
    return status;
  }

  /** The latest tick's status, or ERROR if it threw. */
  String result() {
    return result;
  }

  /** The tick's number and its time since the first. */
  String when() {
    return String.format(Locale.ROOT, "tick %d at %.2f s", tick, nanos / 1e9);
  }

  @Nullable Answer latest(PlanNode node) {
    return latest.get(node);
  }

  /** What leaves have done since the previous tick ended. */
  List<Answer> leaves() {
    return leaves;
  }

  /** The entries that have changed since the previous tick ended. */
  List<String> changes() {
    return changed.stream().map(this::entry).toList();
  }

  List<String> entries() {
    return entries.keySet().stream().map(this::entry).toList();
  }

  private String entry(Key key) {
    return key + "=" + entries.getOrDefault(key, "<removed>");
  }
}
