package org.tickwood.nav2;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Baseline;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/**
 * Ticks its child when a path near its end is replaced by a much longer one to the same place, and
 * goes on while the child runs and that is still so. Otherwise it gives SUCCESS.
 */
record PathLongerOnApproach(Baseline<Object> path, DoubleInput proximity, DoubleInput factor)
    implements Rule, Baseline.Question<Object> {
  static PathLongerOnApproach of(RuleSetup setup) {
    setup.habits(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT);
    return new PathLongerOnApproach(
        setup.baseline(setup.input("path", Object.class)),
        setup.inputDouble("prox_len", 3),
        setup.inputDouble("length_factor", 2));
  }

  @Override
  public int start(Tick tick) {
    if (path.ask(tick, this)) {
      return 0;
    }
    path.take(tick);
    return Move.SUCCESS;
  }

  /** Whether the new path is such a detour. Nav2 tells a new path by its number of poses. */
  @Override
  public boolean isTrue(View view, @Nullable Object then, @Nullable Object now, long nanosSince) {
    if (then == null || then.equals(now)) {
      return false;
    }
    List<Position> before = Position.along(then);
    List<Position> after = Position.along(now);
    return !before.isEmpty()
        && !after.isEmpty()
        && before.size() != after.size()
        && before.get(before.size() - 1).distanceTo(after.get(after.size() - 1)) == 0
        && length(before) < proximity.orElse(view, Double.MAX_VALUE)
        && length(after) > factor.orElse(view, Double.MAX_VALUE) * length(before);
  }

  private static double length(List<Position> path) {
    double length = 0;
    for (int i = 1; i < path.size(); i++) {
      length += path.get(i - 1).distanceTo(path.get(i));
    }
    return length;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS || status == Status.FAILURE) {
      path.take(tick);
    }
    return Move.give(status);
  }
}
