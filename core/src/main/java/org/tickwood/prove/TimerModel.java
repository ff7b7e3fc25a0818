package org.tickwood.prove;

import java.util.ArrayList;
import java.util.List;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;

/**
 * The timers and deadlines of a search. One that is exact counts down a period in each tick. Any
 * other may fall due at the start of any later tick.
 */
final class TimerModel {
  private static final long EXPIRED = 1;

  // Starting it again swaps these two, so that a restart is never taken for waiting without end.
  private static final long UNTIMED = 2;
  private static final long UNTIMED_AGAIN = 3;

  /** An exact timer holds the time left plus this. It is due at this value, and overdue below. */
  private static final long DUE = Long.MAX_VALUE / 4;

  private final Stepper stepper;

  TimerModel(Stepper stepper) {
    this.stepper = stepper;
  }

  private record Handle(TimerModel model, Part part, int cell, Slice.Use use) implements Timer {
    @Override
    public void start(Tick tick, long nanos) {
      model.stepper.state.set(cell, model.started(part, cell, use, nanos));
    }

    @Override
    public boolean hasExpired(Tick tick) {
      return model.stepper.state.get(cell) == EXPIRED;
    }
  }

  Timer timer(Slice slice, Part part, Slice.Use use) {
    return new Handle(this, part, slice.cell(part, use), use);
  }

  /**
   * The nanoseconds that durations of a timer may be rounded up to without changing a run. Timers
   * that act do so in the order of their deadlines, even between two ticks.
   */
  long grain(Timer timer) {
    if (!(timer instanceof Handle handle)) {
      throw new Unexplorable("it starts a timer that it was not set up with");
    }
    return !isExact(handle.part())
        ? Long.MAX_VALUE
        : handle.use() == Slice.Use.TIMER ? 1 : stepper.detail.periodNanos;
  }

  private boolean isExact(Part part) {
    return stepper.detail.periodNanos != Detail.ANY_PERIOD
        && stepper.detail.exactNodes.contains(part.node)
        && !part.readsSamples;
  }

  private long started(Part part, int cell, Slice.Use use, long nanos) {
    if (nanos <= 0 && use != Slice.Use.TIMER) {
      return EXPIRED;
    }
    if (isExact(part)) {
      return DUE + Math.min(Math.max(nanos, 0), DUE);
    }
    if (stepper.detail.periodNanos != Detail.ANY_PERIOD) {
      stepper.trace(trace -> trace.guessedNumbers(part.node));
    }
    return stepper.state.get(cell) == UNTIMED ? UNTIMED_AGAIN : UNTIMED;
  }

  /** Whether a cell's value says that a timer is yet to fall due, at a time that is not known. */
  boolean isUntimed(int cell, long value) {
    return isTimer(cell) && (value == UNTIMED || value == UNTIMED_AGAIN);
  }

  private boolean isTimer(int cell) {
    Slice.Use use = stepper.slice.use(cell);
    return use == Slice.Use.TIMER || use == Slice.Use.DEADLINE || use == Slice.Use.LASTING_DEADLINE;
  }

  void passTime() {
    State state = stepper.state;
    for (int cell = state.next(0); cell < Integer.MAX_VALUE; cell = state.next(cell + 1)) {
      if (isTimer(cell) && state.get(cell) > UNTIMED_AGAIN) {
        state.set(cell, state.get(cell) - stepper.detail.periodNanos);
      }
    }
  }

  /** Lets one timer fall due. False if no more do in this tick. */
  boolean fireOne() {
    State state = stepper.state;
    int due = earliestDue();
    List<Integer> options = new ArrayList<>(List.of(due));
    for (int cell = state.next(0); cell < Integer.MAX_VALUE; cell = state.next(cell + 1)) {
      if (isUntimed(cell, state.get(cell))) {
        options.add(cell);
      }
    }
    int cell = options.get(stepper.choose(options.size()));
    if (cell < 0) {
      return false;
    }
    long moment = state.get(cell);
    state.set(cell, EXPIRED);
    if (stepper.slice.use(cell) == Slice.Use.TIMER) {
      Part owner = stepper.slice.owner(cell);
      stepper.trace(trace -> trace.visits.timerFires(owner.node));
      Stepper.ruleOf(owner).expired(stepper);
    }
    // Timers of one moment share their snapshots.
    int next = earliestDue();
    if (!stepper.slice.snapshots.isEmpty() && (next < 0 || state.get(next) != moment)) {
      stepper.slice.snapshots.forEach(stepper.entries()::publish);
    }
    return true;
  }

  /** Of timers with one deadline, the engine takes those of children before their parents'. */
  private int earliestDue() {
    State state = stepper.state;
    int earliest = -1;
    for (int cell = state.next(0); cell < Integer.MAX_VALUE; cell = state.next(cell + 1)) {
      long value = state.get(cell);
      if (isTimer(cell)
          && value > UNTIMED_AGAIN
          && value <= DUE
          && (earliest < 0
              || value < state.get(earliest)
              || (value == state.get(earliest) && cell < stepper.slice.owner(earliest).cellsEnd))) {
        earliest = cell;
      }
    }
    return earliest;
  }
}
