package org.tickwood.engine.ticking;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;

/** Every timer of a program. Each has two progress cells: its phase, then its deadline. */
public final class Timers {
  private static final int ARMED = 1;
  private static final int EXPIRED = 2;

  // Due timers are sorted as one long each: how much later than the first, then which timer.
  private static final int INDEX_BITS = 24;
  private static final long LATEST = (1L << (Long.SIZE - 1 - INDEX_BITS)) - 1;

  public record Handle(int number, int cell) implements Timer {
    @Override
    public void start(Tick tick, long nanos) {
      Context context = (Context) tick;
      long now = context.nanoTime();
      long deadline = now + Math.max(nanos, 0);
      arm(context, deadline < now ? Context.NO_DEADLINE : deadline);
    }

    private void arm(Context context, long deadline) {
      context.stir();
      context.state[cell] = ARMED;
      context.state[cell + 1] = deadline;
      context.extras().startedTimers.set(number);
      context.nextDeadline = Math.min(context.nextDeadline, deadline);
    }

    @Override
    public boolean hasExpired(Tick tick) {
      return ((Context) tick).state[cell] == EXPIRED;
    }
  }

  /** A timer is saved as the time at which it is due, or as a word once it has fired. */
  public record Saved(String name, Handle timer) implements StatePart {
    @Override
    public void save(Context context, SavedFields out) {
      if (context.state[timer.cell] == ARMED) {
        out.putTime(name, context.state[timer.cell + 1]);
      } else if (timer.hasExpired(context)) {
        out.put(name, "expired");
      }
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      if (in.has(name) && in.get(name, Object.class).equals("expired")) {
        context.state[timer.cell] = EXPIRED;
      } else if (in.has(name)) {
        timer.arm(context, in.getTime(name));
      }
    }
  }

  /** {@code inside} lists the snapshots around the owner, outermost first. */
  public record Entry(int cell, Frame owner, List<Snapshot> inside) {}

  private final Entry[] entries;

  Timers(List<Entry> entries) {
    this.entries = entries.toArray(Entry[]::new);
  }

  /** Stopping a timer leaves the context's deadline too early; this sets it right. */
  long earliest(Context context) {
    if (context.nextDeadline != Context.NO_DEADLINE) {
      long earliest = Context.NO_DEADLINE;
      BitSet started = context.extras().startedTimers;
      for (int i = started.nextSetBit(0); i >= 0; i = started.nextSetBit(i + 1)) {
        int cell = entries[i].cell();
        if (context.state[cell] == ARMED) {
          earliest = Math.min(earliest, context.state[cell + 1]);
        } else {
          started.clear(i);
        }
      }
      context.nextDeadline = earliest;
    }
    return context.nextDeadline;
  }

  /** Fires the timers that are due, earliest first. */
  void fire(Context context) {
    if (context.nextDeadline != Context.NO_DEADLINE && context.nanoTime() >= context.nextDeadline) {
      fireDue(context, earliest(context));
    }
  }

  private void fireDue(Context context, long first) {
    long[] due = context.dueTimers(entries.length);
    int count = 0;
    BitSet started = context.extras().startedTimers;
    for (int i = started.nextSetBit(0); i >= 0; i = started.nextSetBit(i + 1)) {
      if (isDue(context, entries[i])) {
        due[count++] =
            Math.min(context.state[entries[i].cell() + 1] - first, LATEST) << INDEX_BITS | i;
      }
    }
    Arrays.sort(due, 0, count);
    List<Snapshot> open = List.of();
    long moment = first;
    for (int i = 0; i < count; i++) {
      Entry entry = entries[(int) (due[i] & ((1 << INDEX_BITS) - 1))];
      if (isDue(context, entry)) {
        // Timers of one moment share their snapshots, so that no child's halt precedes another's.
        if (context.state[entry.cell() + 1] != moment) {
          moment = context.state[entry.cell() + 1];
          Snapshot.move(context, open, List.of());
          open = List.of();
        }
        Snapshot.move(context, open, entry.inside());
        open = entry.inside();
        expire(context, entry);
      }
    }
    Snapshot.move(context, open, List.of());
    earliest(context);
  }

  private static boolean isDue(Context context, Entry entry) {
    return context.state[entry.cell()] == ARMED
        && context.state[entry.cell() + 1] <= context.nanoTime();
  }

  private static void expire(Context context, Entry entry) {
    context.state[entry.cell()] = EXPIRED;
    context.expiring = true;
    try {
      entry.owner().rule().expired(context);
    } catch (Throwable thrown) {
      throw NodeFailure.at(entry.owner().planned(), thrown);
    } finally {
      context.expiring = false;
    }
  }
}
