package org.tickwood.nav2;

import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.Cell;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.version.Nav2Release;

/**
 * Runs one child. On SUCCESS it succeeds, and starts with the next child next time; otherwise it
 * moves on at once, until all have failed or been skipped. Without {@code wrap_around} it fails as
 * soon as the last child finishes, even with SUCCESS. A halt returns it to the first child. So does
 * halting the tree while it is idle, as Nav2 does between two goals.
 *
 * @param wrapAround null before Lyrical, where it always wraps around
 */
record RoundRobin(
    int count, @Nullable BooleanInput wrapAround, Cell position, Cell failed, Cell skipped)
    implements Rule {
  static RoundRobin of(RuleSetup setup, Nav2Release release) {
    setup.habits(
        Habit.INSTANT,
        Habit.NEVER_SKIPS,
        Habit.RESUMES,
        Habit.GATES,
        Habit.MASKS_FAILURE,
        Habit.MASKS_SUCCESS);
    return new RoundRobin(
        setup.children().count(),
        release.isBefore(Nav2Release.LYRICAL) ? null : setup.inputBoolean("wrap_around", false),
        setup.memoryUntilTreeHalts(),
        setup.progress(),
        setup.progress());
  }

  @Override
  public int start(Tick tick) {
    skipped.set(tick, 0);
    return (int) position.get(tick);
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    if (status == Status.RUNNING) {
      return Move.RUNNING;
    }
    int next = (child + 1) % count;
    boolean atEnd = next == 0 && wrapAround != null && !wrapAround.orElse(tick, false);
    position.set(tick, next);
    if (status == Status.SUCCESS) {
      return atEnd ? Move.FAILURE : Move.SUCCESS;
    }
    (status == Status.FAILURE ? failed : skipped).increment(tick);
    if (!atEnd && failed.get(tick) + skipped.get(tick) < count) {
      return next;
    }
    position.set(tick, 0);
    return skipped.get(tick) == count ? Move.SKIPPED : Move.FAILURE;
  }

  @Override
  public void halted(Tick tick, int last) {
    position.set(tick, 0);
  }
}
