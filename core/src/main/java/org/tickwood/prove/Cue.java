package org.tickwood.prove;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Move;
import org.tickwood.wiring.Fault;

/**
 * The part that one node plays in a run: what its parent does to it, and what it answers.
 *
 * @param loopFrom the first of the lines that repeat for ever; -1 if the run is finite
 */
record Cue(List<Line> lines, int loopFrom) {
  static final int END_TICK = 0;
  static final int RESET = 1;
  static final int DRAW = 2;

  /**
   * One thing that happens to the node.
   *
   * @param what the status that it gives, as a move, or {@link #END_TICK}, {@link #RESET} or {@link
   *     #DRAW}
   * @param writes what a leaf writes in that call, by port
   */
  record Line(int what, Map<String, Object> writes, Run.@Nullable Draw draw) {
    static final Line END = new Line(END_TICK, Map.of());

    Line(int what, Map<String, Object> writes) {
      this(what, writes, null);
    }
  }

  boolean isEndless() {
    return loopFrom >= 0;
  }

  int ticksBeforeLoop() {
    return Collections.frequency(lines.subList(0, Math.max(loopFrom, 0)), Line.END);
  }

  int ticksInLoop() {
    return Collections.frequency(lines, Line.END) - ticksBeforeLoop();
  }

  /** Whether it holds what a rule draws, in place of what a node answers. */
  boolean isOfDraws() {
    return lines.stream().anyMatch(line -> line.what() == DRAW);
  }

  List<Run.Draw> draws(int ticks) {
    return unroll(ticks).stream().map(Line::draw).filter(Objects::nonNull).toList();
  }

  /** The lines of so many ticks, without their ends. */
  private List<Line> unroll(int ticks) {
    List<Line> all = new ArrayList<>();
    int tick = 0;
    for (int i = 0;
        i < lines.size() && tick < ticks;
        i = i + 1 == lines.size() && isEndless() ? loopFrom : i + 1) {
      if (lines.get(i).what() == END_TICK) {
        tick++;
      } else {
        all.add(lines.get(i));
      }
    }
    return all;
  }

  /** A leaf's calls in so many ticks, with a list for each time that it is started. */
  List<List<Run.Call>> calls(int ticks) {
    List<List<Run.Call>> runs = new ArrayList<>();
    boolean isRunning = false;
    for (Line line : unroll(ticks)) {
      if (line.what() != RESET) {
        if (!isRunning) {
          runs.add(new ArrayList<>());
        }
        runs.get(runs.size() - 1).add(new Run.Call(Statuses.status(line.what()), line.writes()));
      }
      isRunning = line.what() == Move.RUNNING;
    }
    return runs;
  }

  /** The goal of finding a run of a subtree in which it plays this part. */
  Goal asGoal() {
    return new Goal() {
      @Override
      Order next(Stepper stepper) {
        int at = (int) stepper.state.get(FIRST_CELL);
        if (at == lines.size()) {
          stepper.reach();
          return Order.END_TICK;
        }
        int what = lines.get(at).what();
        stepper.state.set(FIRST_CELL, at + 1 == lines.size() && isEndless() ? loopFrom : at + 1);
        stepper.state.set(SECOND_CELL, Math.min(what, 0));
        return what == END_TICK ? Order.END_TICK : what == RESET ? Order.HALT : Order.TICK;
      }

      @Override
      void returned(Stepper stepper, Part part, int outcome, boolean wasTicked) {
        if (part.parent == null && outcome != stepper.state.get(SECOND_CELL)) {
          throw new Fault("that is not its cue");
        }
      }

      @Override
      boolean wantsEndlessRun() {
        return isEndless();
      }

      @Override
      boolean pending(Stepper stepper) {
        return stepper.state.get(FIRST_CELL) >= loopFrom;
      }
    };
  }
}
