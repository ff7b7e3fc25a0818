package org.tickwood.engine.aspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Blackboard;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.port.InputPorts;
import org.tickwood.engine.ticking.Aspect;
import org.tickwood.engine.ticking.Context;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.InputPort;
import org.tickwood.node.Mark;
import org.tickwood.node.Move;
import org.tickwood.node.View;
import org.tickwood.plan.Key;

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

  private record Remembered(int source, int marked, int pending) {}

  private final @Nullable Placement place;
  private final int cell;
  private final List<Remembered> remembered = new ArrayList<>();

  /** With no place, ports are only being declared. */
  public ConditionMark(@Nullable Placement place) {
    this.place = place;
    this.cell = place == null ? 0 : place.layout().cells(VERSION + PENDING + 1);
    if (place != null) {
      place.layout().onHalt.add(context -> Arrays.fill(context.state, cell, cell + TIME, 0));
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
        markedSlot(port), port.literal(), port.wire(), port.type(), port.held());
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
    remembered.add(new Remembered(port.index(), marked, place.layout().slot(key, false).index()));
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

  private static void stamp(Context context, int base) {
    context.state[base + TIME] = context.nanoTime();
    context.state[base + VERSION] = context.version;
  }
}
