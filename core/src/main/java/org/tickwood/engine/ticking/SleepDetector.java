package org.tickwood.engine.ticking;

import java.util.Arrays;
import java.util.List;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;

/**
 * Ticks agents, and tells after each tick whether the agent is asleep. It is for one thread.
 *
 * <p>A tick is <em>calm</em> if nothing in it has called {@link Context#stir}, as whatever does
 * work or depends on the outside must. What is left follows from the agent's state, its entries and
 * the time. So if a calm tick leaves the state as it found it, the next would repeat it, until
 * something is written or one of the {@link Alarm}s comes.
 */
public final class SleepDetector {
  /** A larger state is saved only after a calm tick, so that a busy agent does not pay for it. */
  private static final int MOST_CELLS_ALWAYS_SAVED = 32;

  /** A time at which a node would answer otherwise, although no timer fires. */
  public interface Alarm {
    /** Negative if there is no such time, or it has passed. */
    long nanosLeft(Context context, long now);
  }

  private long[] saved = {};
  private boolean isAsleep;
  private long wakeTime;

  public Status tick(Context context) {
    isAsleep = false;
    int[] cells = context.machine.sleepCells;
    if (cells == null) {
      return Ticker.tick(context);
    }
    int size = cells.length + context.memory.length;
    boolean saves = size <= MOST_CELLS_ALWAYS_SAVED || !context.isStirred;
    if (saves) {
      save(context, cells, size);
    }
    context.isStirred = false;
    context.wakeTime = Context.NO_DEADLINE;
    Status status = Ticker.tick(context);
    if (saves && isCalm(context) && isUnchanged(context, cells)) {
      isAsleep = true;
      setAlarms(context);
      wakeTime = context.wakeTime;
    }
    return status;
  }

  /** Whether the agent that was ticked last is asleep. */
  public boolean isAsleep() {
    return isAsleep;
  }

  /** The time from which its ticks may differ again, leaving its timers aside. */
  public long wakeTime() {
    return wakeTime;
  }

  /** Tells the observers of the agent that was ticked last that its ticks are now left out. */
  public void announceSleep(Context context) {
    if (context.observers != null) {
      context.observers.tell(
          (observer, detector, agent) -> observer.fellAsleep(detector.nanosToAlarm(agent)),
          this,
          context);
    }
  }

  /** Tells an agent's observers that no runner or crowd looks after it any more. */
  public static void announceRelease(Context context) {
    if (context.observers != null) {
      context.observers.tell(Observer::released);
    }
  }

  private long nanosToAlarm(Context context) {
    long alarm = Math.min(wakeTime, context.nextTimer());
    return alarm == Context.NO_DEADLINE ? -1 : Math.max(alarm - context.nanoTime(), 0);
  }

  private void save(Context context, int[] cells, int size) {
    if (saved.length < size) {
      saved = new long[size];
    }
    for (int i = 0; i < cells.length; i++) {
      saved[i] = context.state[cells[i]];
    }
    if (size > cells.length) {
      System.arraycopy(context.memory, 0, saved, cells.length, size - cells.length);
    }
  }

  /** A debugger may want to stop at a node or force its result, for which that must be ticked. */
  private static boolean isCalm(Context context) {
    return !context.isStirred
        && !Ticker.wantsTickNow(context)
        && !context.hasStoppingActions()
        && (context.observers == null || !context.observers.hasDebugger());
  }

  private boolean isUnchanged(Context context, int[] cells) {
    for (int i = 0; i < cells.length; i++) {
      if (saved[i] != context.state[cells[i]]) {
        return false;
      }
    }
    long[] memory = context.memory;
    return memory.length == 0
        || Arrays.equals(
            memory, 0, memory.length, saved, cells.length, cells.length + memory.length);
  }

  private static void setAlarms(Context context) {
    List<Alarm> alarms = context.machine.alarms();
    long now = alarms.isEmpty() ? 0 : context.nanoTime();
    for (int i = 0; i < alarms.size(); i++) {
      long left = alarms.get(i).nanosLeft(context, now);
      if (left >= 0) {
        context.wakeAfter(now, left);
      }
    }
  }
}
