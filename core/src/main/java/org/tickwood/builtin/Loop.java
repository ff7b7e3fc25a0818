package org.tickwood.builtin;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Input;
import org.tickwood.node.Move;
import org.tickwood.node.Output;
import org.tickwood.node.Resumable;
import org.tickwood.node.Rule;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.plan.ValueType;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;
import org.tickwood.wiring.Fault;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.Wiring;

/**
 * Runs its child once for each item of a list, one item a tick. The child's FAILURE ends it, and
 * with no item left it gives {@code if_empty}. Text, lists and arrays are copied at the start; a
 * {@link Queue} is consumed in place.
 *
 * @param taken how many items of the copy have been taken, plus one; 0 before there is a copy
 */
record Loop(
    RawPort queue,
    ValueType itemType,
    Input<Status> ifEmpty,
    Output<Object> value,
    Children children,
    Cell taken,
    Wiring.Local<Copy> copy,
    boolean splitsStoredText)
    implements Rule {
  /** One agent's copy of the items. */
  static final class Copy implements Resumable {
    private static final String ITEMS = "items";

    private List<?> items = List.of();

    @Override
    public void save(SavedFields state) {
      state.put(ITEMS, items.isEmpty() ? null : items.stream().map(Copy::plain).toList());
    }

    /** A file shows an Integer in a list as a plain number, and a Long with its class. */
    private static Object plain(Object item) {
      return item instanceof Long whole && whole == whole.intValue() ? whole.intValue() : item;
    }

    @Override
    public void restore(SavedFields state) {
      List<?> saved = state.has(ITEMS) ? state.get(ITEMS, List.class) : List.of();
      items = saved.stream().map(ValueType::toStored).toList();
    }
  }

  @SuppressWarnings("unchecked") // Items are converted to the port's type before they are written.
  static Loop of(Wiring setup, Class<?> javaType, ValueType itemType, BtcppVersion version) {
    setup.habits(Habit.RESUMES, Habit.REPEATS, Habit.GATES, Habit.MASKS_SUCCESS);
    RawPort queue = setup.raw("queue", Direction.INOUT, itemType, Role.LIST);
    boolean isUsedUp = version.has(Quirk.LOOP_CONSUMES_LITERAL) && queue.wire().key() == null;
    return new Loop(
        queue,
        itemType,
        setup.input("if_empty", Status.class, "SUCCESS"),
        (Output<Object>) setup.output("value", javaType),
        setup.children(),
        isUsedUp ? setup.memory() : setup.progress(),
        setup.local(Copy.class, Copy::new),
        !version.has(Quirk.LOOP_NEEDS_QUEUE));
  }

  @Override
  public int start(Tick tick) {
    if (children.isRunning(tick, 0)) {
      return 0;
    }
    Object item = next(tick);
    if (item == null) {
      return Move.give(ifEmpty.get(tick));
    }
    value.set(tick, item);
    return 0;
  }

  private @Nullable Object next(Tick tick) {
    Object source = queue.stored(tick);
    if (source instanceof Queue<?> shared) {
      Object item = shared.poll();
      return item == null ? null : convert(item);
    }
    Copy own = copy.get(tick);
    if (taken.get(tick) == 0) {
      own.items =
          queue.wire().key() == null && source instanceof List<?> literal
              ? literal
              : items(source).stream().map(this::convert).toList();
      taken.set(tick, 1);
    }
    return taken.get(tick) <= own.items.size()
        ? own.items.get((int) taken.increment(tick) - 2)
        : null;
  }

  private List<?> items(@Nullable Object source) {
    if (source instanceof String text) {
      if (!splitsStoredText) {
        throw new Fault(
            "its key holds text, which BehaviorTree.CPP takes for a list only from 4.9 on");
      }
      return ValueType.split(text);
    }
    if (source instanceof Collection<?> collection) {
      return List.copyOf(collection);
    }
    if (source != null && source.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(source))
          .mapToObj(i -> Array.get(source, i))
          .toList();
    }
    throw new Fault(
        "its queue must hold text such as 1;2;3, a list, an array or a queue, but holds "
            + (source == null ? "no value" : source));
  }

  private Object convert(Object item) {
    boolean byName = itemType.equals(ValueType.STRING);
    Object converted =
        itemType.convert(
            byName && item instanceof Enum<?> constant
                ? constant.name()
                : ValueType.toStored(item));
    if (converted == null) {
      throw new Fault("its queue holds '" + item + "', which is not a valid " + itemType);
    }
    return converted;
  }

  @Override
  public int after(Tick tick, int child, Status status) {
    return status == Status.FAILURE ? Move.FAILURE : Move.RUNNING;
  }
}
