package org.tickwood.engine.crowd;

import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;

/**
 * A flag for each seat, which any thread may set. Finding none set takes one load for 4,096 seats.
 *
 * <p>A flag is a whole byte, so that setting it needs no atomic update. That would wait for the
 * write which has woken the agent, and so keep the cache misses of many writes from overlapping.
 */
public final class AwakeSet {
  private static final int SEATS_ON_A_PAGE = 4_096;
  private static final boolean[] NONE_SET = new boolean[SEATS_ON_A_PAGE];

  /** Pages never move, so other threads can use them while the set grows. */
  private static final class Page implements IntConsumer {
    final boolean[] flags = new boolean[SEATS_ON_A_PAGE];
    final AtomicBoolean hasAny = new AtomicBoolean();

    @Override
    public void accept(int seat) {
      VarHandle.releaseFence();
      flags[seat % SEATS_ON_A_PAGE] = true;
      hasAny.setRelease(true);
    }

    /** The first flag from this one on that is set; -1 if there is none. */
    int next(int from) {
      if (from < SEATS_ON_A_PAGE && flags[from]) {
        return from;
      }
      int skipped = Arrays.mismatch(flags, from, SEATS_ON_A_PAGE, NONE_SET, from, SEATS_ON_A_PAGE);
      return skipped < 0 ? -1 : from + skipped;
    }
  }

  private final List<Page> pages = new ArrayList<>();

  /** What any thread may call with this seat to add it. */
  public IntConsumer adder(int seat) {
    while (pages.size() <= seat / SEATS_ON_A_PAGE) {
      pages.add(new Page());
    }
    return pages.get(seat / SEATS_ON_A_PAGE);
  }

  public void add(int seat) {
    adder(seat).accept(seat);
  }

  /** Moves the seats below a limit to an array, lowest first, and returns their number. */
  public int drainTo(int[] seats, int limit) {
    int count = 0;
    for (int number = 0; number < pages.size(); number++) {
      Page page = pages.get(number);
      if (page.hasAny.get() && page.hasAny.getAndSet(false)) {
        for (int flag = page.next(0); flag >= 0; flag = page.next(flag + 1)) {
          page.flags[flag] = false;
          if (number * SEATS_ON_A_PAGE + flag < limit) {
            seats[count++] = number * SEATS_ON_A_PAGE + flag;
          }
        }
      }
    }
    // Whoever has set a flag just before it was cleared has left mail, which the tick must see.
    VarHandle.fullFence();
    return count;
  }
}
