package org.tickwood.nav2;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Baseline;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Runs its first child, and gives that one's result. Asked to pause, it halts its children, runs
 * the third to its end, and then ticks the second until it is asked to resume. Then it runs the
 * fourth, and starts the first again. Each step takes a tick, also if its child is missing, and any
 * child's FAILURE fails it.
 *
 * @param paused becoming true is a call of the pause service. While it is false, the resume service
 *     is called until Nav2 accepts that
 * @param state the number of the child that belongs to the state
 */
record PauseResumeController(Baseline<Boolean> paused, Cell state, Children children)
    implements Rule {
  private static final int RESUMED = 0;
  private static final int PAUSED = 1;
  private static final int ON_PAUSE = 2;
  private static final int ON_RESUME = 3;

  static PauseResumeController of(RuleSetup setup) {
    setup.arity(1, 4);
    setup.habits(Habit.NEVER_SKIPS, Habit.RESUMES, Habit.GATES, Habit.REPEATS, Habit.LINGERS);
    setup.input("pause_service_name", String.class);
    setup.input("resume_service_name", String.class);
    return new PauseResumeController(
        setup.baseline(setup.input("_paused", Boolean.class, "{@nav2_paused}")),
        setup.progress(),
        setup.children());
  }

  @Override
  public int start(Tick tick) {
    boolean isPaused = state.get(tick) == PAUSED;
    if (isPaused ? isAskedToResume(tick) : isAskedToPause(tick)) {
      for (int child = 0; child < children.count(); child++) {
        children.reset(tick, child);
      }
      state.set(tick, isPaused ? ON_RESUME : ON_PAUSE);
    }
    paused.take(tick);
    int child = (int) state.get(tick);
    return child < children.count() ? child : advance(tick);
  }

  private boolean isAskedToPause(Tick tick) {
    return paused.ask(tick, (view, then, now, nanosSince) -> isSet(now) && !isSet(then));
  }

  private boolean isAskedToResume(Tick tick) {
    return paused.ask(tick, (view, then, now, nanosSince) -> !isSet(now));
  }

  private static boolean isSet(@Nullable Boolean value) {
    return value != null && value;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.RUNNING || status == Status.FAILURE) {
      return Move.give(status);
    }
    return child == RESUMED ? Move.SUCCESS : advance(tick);
  }

  private int advance(Tick tick) {
    state.set(tick, state.get(tick) == ON_RESUME ? RESUMED : PAUSED);
    return Move.RUNNING;
  }
}
