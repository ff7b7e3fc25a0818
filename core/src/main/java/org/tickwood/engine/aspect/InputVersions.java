package org.tickwood.engine.aspect;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.Placement;
import org.tickwood.plan.Key;

/** The history cells of a condition's inputs. The first two are fields, so they fold. */
@SuppressWarnings("ArrayRecordComponent") // A record only so that it folds; never compared.
record InputVersions(int first, int second, int @Nullable [] others) {
  static InputVersions of(Placement place, List<Key> keys) {
    int[] cells = keys.stream().mapToInt(key -> place.slot(key).history()).toArray();
    return new InputVersions(
        cells.length > 0 ? cells[0] : Slot.UNTRACKED,
        cells.length > 1 ? cells[1] : Slot.UNTRACKED,
        cells.length > 2 ? Arrays.copyOfRange(cells, 2, cells.length) : null);
  }

  boolean writtenAfter(long[] state, int version) {
    return (first != Slot.UNTRACKED && state[first] > state[version])
        || (second != Slot.UNTRACKED && state[second] > state[version])
        || (others != null && anyAfter(others, state, state[version]));
  }

  private static boolean anyAfter(int[] cells, long[] state, long version) {
    for (int cell : cells) {
      if (state[cell] > version) {
        return true;
      }
    }
    return false;
  }
}
