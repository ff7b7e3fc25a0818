package org.tickwood.engine.crowd;

import java.util.Arrays;

/**
 * At most one time for each seat, earliest first. Unlike a {@code PriorityQueue}, this heap moves a
 * seat's time in logarithmic time, and allocates nothing for it.
 */
public final class AlarmQueue {
  private static final int ROOT = 1;
  private static final int NOT_QUEUED = 0;

  // By position in the heap.
  private long[] times = new long[2];
  private int[] seats = new int[2];

  /** By seat. */
  private int[] positions = {};

  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  public boolean hasDue(long now) {
    return size > 0 && times[ROOT] <= now;
  }

  /** Removes the earliest, and returns its seat. */
  public int poll() {
    int seat = seats[ROOT];
    cancel(seat);
    return seat;
  }

  public void set(int seat, long time) {
    if (seat >= positions.length) {
      positions = Arrays.copyOf(positions, 2 * seat + 1);
    }
    if (size + 1 == times.length) {
      times = Arrays.copyOf(times, 2 * times.length);
      seats = Arrays.copyOf(seats, times.length);
    }
    settle(positions[seat] == NOT_QUEUED ? ++size : positions[seat], seat, time);
  }

  public void cancel(int seat) {
    int position = seat < positions.length ? positions[seat] : NOT_QUEUED;
    if (position != NOT_QUEUED) {
      positions[seat] = NOT_QUEUED;
      int last = size--;
      if (position != last) {
        settle(position, seats[last], times[last]);
      }
    }
  }

  /** Moves a gap up or down the heap to where this time belongs, and fills it. */
  private void settle(int gap, int seat, long time) {
    int at = gap;
    for (; at > ROOT && times[at / 2] > time; at /= 2) {
      put(at, seats[at / 2], times[at / 2]);
    }
    for (int child = 2 * at; child <= size; child = 2 * at) {
      int earlier = child < size && times[child + 1] < times[child] ? child + 1 : child;
      if (times[earlier] >= time) {
        break;
      }
      put(at, seats[earlier], times[earlier]);
      at = earlier;
    }
    put(at, seat, time);
  }

  private void put(int position, int seat, long time) {
    seats[position] = seat;
    times[position] = time;
    positions[seat] = position;
  }
}
