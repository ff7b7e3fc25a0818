package org.tickwood.engine.binding;

import java.util.OptionalLong;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Context;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/** The outcomes that a scenario or a replay gives one node's draws, in place of the seed's. */
record Dictation(PlanNode node, BiFunction<PlanNode, View, OptionalLong> draws) {
  /** The draw is left to the seed. */
  static final long FREE = -1;

  static @Nullable Dictation of(@Nullable Placement place) {
    BiFunction<PlanNode, View, OptionalLong> draws =
        place == null ? null : place.settings().population().dictation();
    return place == null || draws == null ? null : new Dictation(place.node(), draws);
  }

  /** An outcome that could not happen fails the tick. */
  long next(Tick tick, long least, long most) {
    Context context = (Context) tick;
    OptionalLong given = draws.apply(node, context.view());
    if (given.isEmpty()) {
      return FREE;
    }
    context.stir();
    if (given.getAsLong() < least || given.getAsLong() > most) {
      throw impossible(
          given.getAsLong(),
          least == most ? "it can only be " + least : "it must be from " + least + " to " + most);
    }
    return given.getAsLong();
  }

  static Fault impossible(long outcome, String reason) {
    return new Fault("its next draw is given as " + outcome + ", but " + reason);
  }
}
