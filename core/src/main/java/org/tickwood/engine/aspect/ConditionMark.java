package org.tickwood.engine.aspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.port.InputPorts;
import org.tickwood.engine.state.EntryValues;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.InputPort;
import org.tickwood.node.Mark;
import org.tickwood.node.Move;
import org.tickwood.node.SavedFields;
import org.tickwood.node.View;
import org.tickwood.plan.Key;
import org.tickwood.plan.Wire;

/**
 * The engine's memory for one condition. A success is noted as pending, and becomes the mark when
 * the condition is first asked in a later tick.
 */
public final class ConditionMark implements Mark, Aspect {
  private static final int IS_SET = 0;
  private static final int PENDING_TICK = 1;
  private static final int TIME = 2;
  private static final int VERSION = 3;
  private static final int PENDING = 2;

  private record Remembered(Key key, int source, int marked, int pending) {}

  private final @Nullable Placement place;
  private final int cell;
  private final List<Remembered> remembered = new ArrayList<>();

  /** With no place, ports are only being declared. */
  public ConditionMark(@Nullable Placement place) {
    this.place = place;
    this.cell = place == null ? 0 : place.layout().cells(VERSION + PENDING + 1);
    if (place != null) {
      place.layout().onHalt.add(context -> Arrays.fill(context.state, cell, cell + TIME, 0));
      place.layout().keeps(place.node(), "mark", name -> new Saved(name, place));
    }
  }

  @Override
  public <T> Input<T> remember(Input<T> input) {
    if (input instanceof InputPorts.Fixed) {
      return input;
    }
    if (!(input instanceof InputPorts.OfObject<T> port)) {
      throw notAPort();
    }
    return new InputPorts.OfObject<>(
        markedSlot(port), port.literal(), port.wire(), port.type(), port.held(), port.check());
  }

  @Override
  public DoubleInput remember(DoubleInput input) {
    if (input instanceof InputPorts.Fixed) {
      return input;
    }
    if (input instanceof InputPorts.LastingDouble port) {
      return new InputPorts.LastingDouble(markedSlot(port), port.key());
    }
    if (!(input instanceof InputPorts.Converting port)) {
      throw notAPort();
    }
    return new InputPorts.OfDouble(markedSlot(port), InputPorts.literal(port.wire()), port.wire());
  }

  private int markedSlot(InputPorts.Keyed port) {
    Key key = port.key();
    if (place == null || key == null) {
      return Slot.NONE;
    }
    int marked = place.layout().slot(key, false).index();
    remembered.add(
        new Remembered(key, port.index(), marked, place.layout().slot(key, false).index()));
    return marked;
  }

  private static IllegalArgumentException notAPort() {
    return new IllegalArgumentException("a mark works only with the condition's own input ports");
  }

  @Override
  public boolean wasWritten(View view, InputPort input) {
    if (input instanceof InputPorts.Fixed) {
      return false;
    }
    if (!(input instanceof InputPorts.Keyed port)) {
      throw notAPort();
    }
    Key key = port.key();
    long[] state = Context.of(view).state;
    return place != null && key != null && state[place.slot(key).history()] > state[cell + VERSION];
  }

  @Override
  public double elapsedSeconds(View view) {
    return (view.nanoTime() - Context.of(view).state[cell + TIME]) / 1e9;
  }

  @Override
  public int enter(Context context) {
    long[] state = context.state;
    boolean first = state[cell + IS_SET] == 0;
    boolean moves = state[cell + PENDING_TICK] != 0 && state[cell + PENDING_TICK] != context.ticks;
    if (first) {
      state[cell + IS_SET] = 1;
      stamp(context, cell);
    } else if (moves) {
      state[cell + PENDING_TICK] = 0;
      System.arraycopy(state, cell + PENDING + TIME, state, cell + TIME, 2);
    }
    for (int i = 0; i < remembered.size(); i++) {
      Remembered value = remembered.get(i);
      if (moves) {
        context.copy(value.pending(), value.marked());
      }
      if (first || context.sort(value.marked()) <= Blackboard.EMPTY) {
        context.copy(value.source(), value.marked());
      }
    }
    return PROCEED;
  }

  @Override
  public int exit(Context context, int outcome) {
    if (outcome == Move.SUCCESS) {
      context.state[cell + PENDING_TICK] = context.ticks;
      stamp(context, cell + PENDING);
      for (int i = 0; i < remembered.size(); i++) {
        context.copy(remembered.get(i).source(), remembered.get(i).pending());
      }
    }
    return outcome;
  }

  /** A pending mark is saved as the mark, which it becomes before anything reads either. */
  private final class Saved implements StatePart {
    private final String name;

    /** By saved name, the history cells of the keys that the condition reads. */
    private final Map<String, Integer> histories = new LinkedHashMap<>();

    Saved(String name, Placement place) {
      this.name = name;
      for (Wire wire : place.node().wires()) {
        Key key = wire.key();
        int history =
            key == null ? Slot.UNTRACKED : place.layout().slots.get(key.index()).history();
        if (history != Slot.UNTRACKED) {
          histories.put("version_of_" + wire.port().name(), history);
        }
      }
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public void save(Context context, SavedFields out) {
      long[] state = context.state;
      if (state[cell + IS_SET] == 0) {
        return;
      }
      boolean isPending = state[cell + PENDING_TICK] != 0;
      int base = isPending ? cell + PENDING : cell;
      out.putTime(name, state[base + TIME]).put("mark_version", state[base + VERSION]);
      histories.forEach((port, history) -> out.put(port, state[history]));
      for (int i = 0; i < remembered.size(); i++) {
        Remembered value = remembered.get(i);
        int slot = isPending ? value.pending() : value.marked();
        out.put(valueName(i), EntryValues.capture(context, slot, value.key()));
      }
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      if (!in.has(name)) {
        return;
      }
      context.state[cell + IS_SET] = 1;
      context.state[cell + TIME] = in.getTime(name);
      restoreVersion(context, cell + VERSION, in.getLong("mark_version"));
      histories.forEach((port, history) -> restoreVersion(context, history, in.getLong(port)));
      for (int i = 0; i < remembered.size(); i++) {
        Remembered value = remembered.get(i);
        if (in.has(valueName(i))) {
          EntryValues.apply(
              context, value.marked(), value.key(), in.get(valueName(i), Object.class));
        }
      }
    }

    private static String valueName(int number) {
      return "remembered_" + (number + 1);
    }

    private static void restoreVersion(Context context, int cell, long version) {
      context.state[cell] = version;
      context.version = Math.max(context.version, version);
    }
  }

  private static void stamp(Context context, int base) {
    context.state[base + TIME] = context.nanoTime();
    context.state[base + VERSION] = context.version;
  }
}
