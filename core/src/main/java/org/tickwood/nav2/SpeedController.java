package org.tickwood.nav2;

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
import org.tickwood.node.Timer;
import org.tickwood.node.View;
import org.tickwood.version.Nav2Release;

/**
 * Ticks its child at the start, for a new goal, while it runs, and at the end of each period. In
 * between it gives RUNNING. The first period is 1/max_rate. Each later one follows from the robot's
 * speed at its start, between 1/min_rate at min_speed and 1/max_rate at max_speed.
 *
 * <p>The two deadlines are those bounds. They tell the prover all that holds at any speed.
 */
record SpeedController(
    Rates rates, Goals goals, Baseline<Double> speed, Cell started, Timer earliest, Timer latest)
    implements Rule {
  /** As a question: has the period for the speed that was taken passed? */
  record Rates(DoubleInput minRate, DoubleInput maxRate, DoubleInput minSpeed, DoubleInput maxSpeed)
      implements Baseline.Question<Double> {
    private static final double MIN_RATE = 0.1;
    private static final double MAX_RATE = 1;
    private static final double MIN_SPEED = 0;
    private static final double MAX_SPEED = 0.5;

    static Rates of(RuleSetup setup) {
      return new Rates(
          setup.inputDouble("min_rate", MIN_RATE),
          setup.inputDouble("max_rate", MAX_RATE),
          setup.inputDouble("min_speed", MIN_SPEED),
          setup.inputDouble("max_speed", MAX_SPEED));
    }

    double min(View view) {
      return minRate.orElse(view, MIN_RATE);
    }

    double max(View view) {
      return maxRate.orElse(view, MAX_RATE);
    }

    @Override
    public boolean isTrue(View view, @Nullable Double then, @Nullable Double now, long nanosSince) {
      double slow = minSpeed.orElse(view, MIN_SPEED);
      double share =
          ((then == null ? 0 : Math.abs(then)) - slow) / (maxSpeed.orElse(view, MAX_SPEED) - slow);
      double rate = Math.max(min(view) + share * (max(view) - min(view)), min(view));
      return !Double.isNaN(rate) && nanosSince >= RateController.periodOf(rate);
    }
  }

  static SpeedController of(RuleSetup setup, Nav2Release release) {
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.PASSES_RESULT, Habit.LINGERS);
    return new SpeedController(
        Rates.of(setup),
        Goals.of(setup, release),
        setup.baseline(setup.input("_speed", Double.class, "{@nav2_speed}")),
        setup.progress(),
        setup.deadline(),
        setup.deadline());
  }

  @Override
  public int start(Tick tick) {
    return resume(tick, -1);
  }

  @Override
  public int resume(Tick tick, int last) {
    if (started.get(tick) == 0 || goals.haveChanged(tick)) {
      if (rates.min(tick) <= 0 || rates.max(tick) <= 0) {
        throw new IllegalStateException("min_rate and max_rate must be above 0");
      }
      started.set(tick, 1);
      goals.take(tick);
      startPeriod(tick, rates.max(tick), rates.max(tick));
      return 0;
    }
    if (earliest.hasExpired(tick) && (latest.hasExpired(tick) || speed.ask(tick, rates))) {
      speed.take(tick);
      startPeriod(tick, Math.max(rates.max(tick), rates.min(tick)), rates.min(tick));
      return 0;
    }
    return last == 0 ? 0 : Move.RUNNING;
  }

  private void startPeriod(Tick tick, double fastest, double slowest) {
    earliest.start(tick, RateController.periodOf(fastest));
    latest.start(tick, RateController.periodOf(slowest));
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return Move.give(status);
  }
}
