package org.tickwood.builtin;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Flags;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/** What both Parallels keep: which children are done, how many failed, and this tick's skips. */
record Tally(int count, Flags done, Cell successes, Cell failures, @Nullable Cell skips) {
  static Tally of(RuleSetup setup) {
    Children children = setup.children();
    return new Tally(
        children.count(),
        setup.childFlags(),
        setup.progress(),
        setup.progress(),
        declare(setup, children) ? setup.progress() : null);
  }

  /** Declares a Parallel's habits, and says whether any child can be skipped. */
  static boolean declare(RuleSetup setup, Children children) {
    boolean maySkip = anyCanGive(children, Status.SKIPPED);
    setup.habits(Habit.PARALLEL, Habit.NEVER_SKIPS);
    if (!maySkip) {
      setup.habits(Habit.INSTANT);
    }
    return maySkip;
  }

  static boolean anyCanGive(Children children, Status status) {
    return IntStream.range(0, children.count()).anyMatch(child -> children.canGive(child, status));
  }

  void beginTick(Tick tick) {
    if (skips != null) {
      skips.set(tick, 0);
    }
  }

  void add(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS || status == Status.FAILURE) {
      done.set(tick, child);
      (status == Status.SUCCESS ? successes : failures).increment(tick);
    } else if (status == Status.SKIPPED && skips != null) {
      skips.increment(tick);
    }
  }

  long skipped(Tick tick) {
    return skips == null ? 0 : skips.get(tick);
  }

  /** The first child from this one on that is not done, or the number of children. */
  int unfinishedFrom(Tick tick, int first) {
    return first < count && done.isSet(tick, first) ? search(tick, first + 1) : first;
  }

  private int search(Tick tick, int first) {
    int child = first;
    while (child < count && done.isSet(tick, child)) {
      child++;
    }
    return child;
  }
}
