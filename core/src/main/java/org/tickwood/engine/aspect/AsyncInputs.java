package org.tickwood.engine.aspect;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Context;
import org.tickwood.plan.Key;
import org.tickwood.plan.internal.Reuse;

/**
 * Tells when an input of an async condition has got another value. A write of the same value must
 * not count, since a sensor may repeat itself faster than any evaluation ends.
 *
 * @param version the cell with the blackboard's version when the values were last compared
 */
record AsyncInputs(InputVersions writes, int version, List<Input> inputs) {
  /** {@code earlier} is the slot that holds what the input held at that time. */
  private record Input(Slot slot, int earlier) {}

  static AsyncInputs of(Placement place) {
    List<Key> keys = Reuse.steadyInputKeys(place.node());
    return new AsyncInputs(
        InputVersions.of(place, keys),
        place.layout().cells(1),
        keys.stream()
            .map(key -> new Input(place.slot(key), place.layout().slot(key, false).index()))
            .toList());
  }

  boolean wereWritten(Context context) {
    return writes.writtenAfter(context.state, version);
  }

  /** An input that has got another value since the last call; null if none has. */
  @Nullable Key takeChange(Context context) {
    Key changed = null;
    for (int i = 0; i < inputs.size(); i++) {
      Input input = inputs.get(i);
      if (context.state[input.slot.history()] > context.state[version]) {
        if (changed == null && !isSame(context, input.slot.index(), input.earlier)) {
          changed = input.slot.key();
        }
        context.copy(input.slot.index(), input.earlier);
      }
    }
    context.state[version] = context.version;
    return changed;
  }

  /**
   * Notes the values in an agent's next context. False unless they are those that the same
   * condition last saw in the old one.
   */
  boolean goOnFrom(Context next, AsyncInputs earlier, Context old) {
    takeChange(next);
    boolean areSame = earlier.takeChange(old) == null && inputs.size() == earlier.inputs.size();
    for (int i = 0; areSame && i < inputs.size(); i++) {
      areSame =
          Objects.equals(
              next.stored(inputs.get(i).slot.index()),
              old.stored(earlier.inputs.get(i).slot.index()));
    }
    return areSame;
  }

  @SuppressWarnings("ReferenceEquality") // An object that is written again may have been changed.
  private static boolean isSame(Context context, int now, int earlier) {
    double number = context.numbers[now];
    if (!Double.isNaN(number) || context.sort(now) == Blackboard.REAL) {
      return context.sort(now) == context.sort(earlier)
          && Double.compare(number, context.numbers[earlier]) == 0;
    }
    Object value = context.stored(now);
    Object before = context.stored(earlier);
    return (value != null && value == before)
        ? context.machine.types().immutability().mutablePartOf(value) == null
        : Objects.deepEquals(value, before);
  }
}
