package org.tickwood.engine.blackboard;

import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/**
 * Where one value lives in every instance.
 *
 * @param history the state cell with the version of its last write, followed by one with the number
 *     of its writes; {@link #UNTRACKED} if nothing looks at either
 * @param counted whether each write gets a version of its own and is counted. A private slot of a
 *     key that nothing watches only notes the current version
 * @param seenBy the child of a snapshot Parallel whose private copy this is
 */
public record Slot(int index, int history, boolean counted, Key key, @Nullable PlanNode seenBy) {
  /** The index that stands for no slot. */
  public static final int NONE = -1;

  public static final int UNTRACKED = -1;
  public static final int HISTORY_CELLS = 2;
}
