package org.tickwood.nav2;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Baseline;
import org.tickwood.node.Cell;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/**
 * Ticks its child at the start, while it runs, and once the robot is {@code distance} away from
 * where it was at the start or at the child's last SUCCESS. In between it gives RUNNING, and while
 * the robot's pose is unknown, FAILURE.
 */
record DistanceController(Baseline<Object> pose, DoubleInput distance, Cell started)
    implements Rule, Baseline.Question<Object> {
  private static final double DEFAULT_DISTANCE = 1;
  private static final String UNKNOWN_POSE = "unknown";

  static DistanceController of(RuleSetup setup) {
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT, Habit.LINGERS);
    DoubleInput distance = setup.inputDouble("distance", DEFAULT_DISTANCE);
    setup.input("global_frame", String.class);
    setup.input("robot_base_frame", String.class);
    return new DistanceController(
        setup.baseline(setup.input("_pose", Object.class, "{@nav2_pose}")),
        distance,
        setup.progress());
  }

  @Override
  public int start(Tick tick) {
    return resume(tick, -1);
  }

  @Override
  public int resume(Tick tick, int last) {
    if (pose.ask(tick, (view, then, now, nanosSince) -> UNKNOWN_POSE.equals(now))) {
      return Move.FAILURE;
    }
    if (started.get(tick) == 0) {
      started.set(tick, 1);
      pose.take(tick);
      return 0;
    }
    return last == 0 || pose.ask(tick, this) ? 0 : Move.RUNNING;
  }

  /** Whether the robot has gone far enough. */
  @Override
  public boolean isTrue(View view, @Nullable Object then, @Nullable Object now, long nanosSince) {
    double travelled =
        Objects.equals(then, now) || UNKNOWN_POSE.equals(then)
            ? 0
            : Position.of(then).distanceTo(Position.of(now));
    return travelled >= distance.orElse(view, DEFAULT_DISTANCE);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.SUCCESS) {
      pose.take(tick);
    }
    return Move.give(status);
  }
}
