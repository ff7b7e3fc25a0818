package org.tickwood.game;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Move;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

/**
 * Remembers whether a control's children have given anything but SKIPPED, since a control is
 * SKIPPED when all that it has tried were. If no child can be skipped, it keeps no state.
 */
record Answers(@Nullable Cell any) {
  static Answers of(RuleSetup setup) {
    Children children = setup.children();
    boolean maySkip =
        IntStream.range(0, children.count())
            .anyMatch(child -> children.canGive(child, Status.SKIPPED));
    return new Answers(maySkip ? setup.progress() : null);
  }

  /** Notes a child's status, and gives the control's result in case no child is left. */
  int note(Tick tick, Status status, Status result) {
    if (any != null && status != Status.SKIPPED) {
      any.set(tick, 1);
    }
    return any == null || any.get(tick) != 0 ? Move.give(result) : Move.SKIPPED;
  }

  void restart(Tick tick) {
    if (any != null) {
      any.set(tick, 0);
    }
  }
}
