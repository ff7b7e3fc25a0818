package org.tickwood.engine.ticking;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.tickwood.event.Observer;
import org.tickwood.event.Observer.Stop;
import org.tickwood.node.SavedFields;
import org.tickwood.plan.PlanNode;

/**
 * The actions of a program that may take time to stop, and what each agent knows of their stops. An
 * action is named by its number here, which follows the order of the document.
 */
public final class SlowStops {
  /** What {@link #next} gives after the last action. */
  public static final int NONE = -1;

  /** The number of state cells that each action needs. */
  public static final int CELLS = 3;

  private static final String SAVED_DEADLINE = "stop_due";
  private static final String SAVED_OVERDUE = "stuck";

  private static final int DEADLINE = 0;
  private static final int IS_OVERDUE = 1;
  private static final int HAS_THROWN = 2;

  /** An action, and the first of its cells. */
  public record Entry(PlanNode action, ActionNode.Working work, int cell) {}

  /** Wraps the root of a tree that has such actions, so that no other tree pays for them. */
  public record Polling() implements Aspect {
    @Override
    public int enter(Context context) {
      if (context.hasStoppingActions()) {
        NonInlinedCalls.pollStops(context);
      }
      return PROCEED;
    }

    @Override
    public int weight() {
      return 60;
    }
  }

  private final List<Entry> entries;
  private final Map<PlanNode, Integer> numbers = new HashMap<>();

  SlowStops(List<Entry> entries) {
    this.entries = List.copyOf(entries);
    entries.forEach(entry -> numbers.put(entry.action(), numbers.size()));
  }

  /** The first action from this number on that is stopping. */
  public int next(Context context, int from) {
    return context.hasStoppingActions() ? context.extras().stoppingActions.nextSetBit(from) : NONE;
  }

  public PlanNode action(int number) {
    return entries.get(number).action();
  }

  public boolean isOverdue(Context context, int number) {
    return context.state[entries.get(number).cell() + IS_OVERDUE] != 0;
  }

  /**
   * Whether a stop that is not overdue is the return of a thread, which no virtual clock hastens.
   */
  boolean awaitsThread(Context context) {
    for (int i = next(context, 0); i != NONE; i = next(context, i + 1)) {
      if (!isOverdue(context, i) && entries.get(i).work().type() == BlockingRun.class) {
        return true;
      }
    }
    return false;
  }

  public boolean isStopping(Context context, PlanNode action) {
    Integer number = context.hasStoppingActions() ? numbers.get(action) : null;
    return number != null && context.extras().stoppingActions.get(number);
  }

  /** Writes nothing unless the action is stopping. */
  public void save(Context context, PlanNode action, SavedFields out) {
    if (isStopping(context, action)) {
      int number = Objects.requireNonNull(numbers.get(action));
      out.putTime(SAVED_DEADLINE, context.state[entries.get(number).cell() + DEADLINE]);
      out.put(SAVED_OVERDUE, isOverdue(context, number));
    }
  }

  public void restore(Context context, PlanNode action, SavedFields in) {
    Integer number = in.has(SAVED_DEADLINE) ? numbers.get(action) : null;
    if (number != null) {
      int cell = entries.get(number).cell();
      context.state[cell + DEADLINE] = in.getTime(SAVED_DEADLINE);
      context.state[cell + IS_OVERDUE] = in.getBoolean(SAVED_OVERDUE) ? 1 : 0;
      context.extras().stoppingActions.set(number);
    }
  }

  /** Comes after the halt handler of every long action. */
  void afterHalt(Context context, PlanNode action) {
    Integer number = numbers.get(action);
    if (number == null) {
      return;
    }
    Entry entry = entries.get(number);
    context.state[entry.cell() + HAS_THROWN] = 0;
    if (isStopping(context, entry)) {
      context.state[entry.cell() + IS_OVERDUE] = 0;
      context.state[entry.cell() + DEADLINE] =
          context.nanoTime() + TimeUnit.MILLISECONDS.toNanos(action.stopMillis());
      context.extras().stoppingActions.set(number);
      tell(context, entry, Stop.BEGAN);
    } else {
      end(context, number);
    }
  }

  /** Asks each stopping action whether it still is. */
  static void poll(Context context) {
    SlowStops stops = context.machine.stops();
    for (int i = stops.next(context, 0); i != NONE; i = stops.next(context, i + 1)) {
      Entry entry = stops.entries.get(i);
      if (entry.work().hasStarted(context) || !isStopping(context, entry)) {
        stops.end(context, i);
      } else {
        tell(context, entry, Stop.CONTINUES);
      }
    }
    stops.markOverdueAt(context, context.nanoTime());
  }

  /** The time until the first stop is overdue that is not so yet; -1 if there is none. */
  long nanosLeft(Context context, long now) {
    long least = -1;
    for (int i = next(context, 0); i != NONE; i = next(context, i + 1)) {
      if (!isOverdue(context, i)) {
        long left = Math.max(context.state[entries.get(i).cell() + DEADLINE] - now, 0);
        least = least < 0 ? left : Math.min(least, left);
      }
    }
    return least;
  }

  /** Reports the actions that are stuck by this time, once for each stop. */
  void markOverdueAt(Context context, long now) {
    for (int i = next(context, 0); i != NONE; i = next(context, i + 1)) {
      if (!isOverdue(context, i) && now - context.state[entries.get(i).cell() + DEADLINE] >= 0) {
        markOverdue(context, entries.get(i));
      }
    }
  }

  private static void markOverdue(Context context, Entry entry) {
    context.state[entry.cell() + IS_OVERDUE] = 1;
    PlanNode action = entry.action();
    Log.warn(
        ("%s: %s is stuck: it has not stopped within %d ms of its halt. Until it has, the actions"
                + " that would wait for it fail. If it needs longer, raise its _stop_ms")
            .formatted(action.span(), action, action.stopMillis()),
        null);
    tell(context, entry, Stop.OVERDUE);
  }

  private void end(Context context, int number) {
    BitSet stopping = context.extras().stoppingActions;
    if (stopping.get(number)) {
      stopping.clear(number);
      tell(context, entries.get(number), Stop.ENDED);
    }
  }

  /** An error here must not fail the tick, since that would halt a brake that is holding. */
  private static boolean isStopping(Context context, Entry entry) {
    try {
      return entry.work().of(context).isStopping(context.view);
    } catch (Throwable thrown) {
      if (context.state[entry.cell() + HAS_THROWN] == 0) {
        context.state[entry.cell() + HAS_THROWN] = 1;
        PlanNode action = entry.action();
        Log.warn(
            action.span() + ": isStopping of " + action + " threw, so it counts as still stopping",
            thrown);
      }
      return true;
    }
  }

  private static void tell(Context context, Entry entry, Stop stage) {
    if (context.observers != null) {
      context.observers.tell(Observer::stopping, entry.action(), stage);
    }
  }
}
