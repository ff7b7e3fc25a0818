package org.tickwood.engine.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntConsumer;

/** One bit for each seat, which any thread may set. Finding none set takes one load in 4,096. */
public final class AwakeSet {
  private static final int SEATS_ON_A_PAGE = Long.SIZE * Long.SIZE;

  /** Pages never move, so other threads can use them while the set grows. */
  private static final class Page implements IntConsumer {
    final AtomicLongArray words = new AtomicLongArray(Long.SIZE);
    final AtomicLong wordsInUse = new AtomicLong();

    @Override
    public void accept(int seat) {
      int word = seat % SEATS_ON_A_PAGE / Long.SIZE;
      long bit = 1L << seat;
      long before;
      do {
        before = words.get(word);
      } while ((before & bit) == 0 && !words.compareAndSet(word, before, before | bit));
      if (before == 0) {
        wordsInUse.accumulateAndGet(1L << word, (some, more) -> some | more);
      }
    }
  }

  private final List<Page> pages = new ArrayList<>();

  /** What any thread may call with this seat to add it. Only the owner may ask for a new seat's. */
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
      long used = page.wordsInUse.get() == 0 ? 0 : page.wordsInUse.getAndSet(0);
      for (; used != 0; used &= used - 1) {
        int word = Long.numberOfTrailingZeros(used);
        int first = number * SEATS_ON_A_PAGE + word * Long.SIZE;
        for (long bits = page.words.getAndSet(word, 0); bits != 0; bits &= bits - 1) {
          int seat = first + Long.numberOfTrailingZeros(bits);
          if (seat < limit) {
            seats[count++] = seat;
          }
        }
      }
    }
    return count;
  }
}
