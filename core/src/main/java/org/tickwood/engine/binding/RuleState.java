package org.tickwood.engine.binding;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Halting;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.NodeFailure;
import org.tickwood.engine.ticking.NonInlinedCalls;
import org.tickwood.engine.ticking.Outcomes;
import org.tickwood.engine.ticking.SleepDetector;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Counter;
import org.tickwood.node.Flags;
import org.tickwood.node.Move;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;
import org.tickwood.plan.PlanNode;
import org.tickwood.wiring.Fault;

/** The handles through which a rule reaches one agent's state. */
final class RuleState {
  private RuleState() {}

  record Progress(int cell) implements Cell {
    @Override
    public long get(Tick tick) {
      return ((Context) tick).state[cell];
    }

    @Override
    public void set(Tick tick, long value) {
      ((Context) tick).state[cell] = value;
    }
  }

  record Memory(int cell) implements Cell {
    @Override
    public long get(Tick tick) {
      return ((Context) tick).memory[cell];
    }

    @Override
    public void set(Tick tick, long value) {
      ((Context) tick).memory[cell] = value;
    }
  }

  record Count(int cell) implements Counter {
    @Override
    public void increment(Tick tick) {
      ((Context) tick).state[cell]++;
    }

    @Override
    public boolean isBelow(Tick tick, long limit) {
      return ((Context) tick).state[cell] < limit;
    }
  }

  /** {@code span} is one more than the time to wait, so that 0 means "not started". */
  record Deadline(Cell since, Cell span) implements Timer, SleepDetector.Alarm {
    @Override
    public void start(Tick tick, long nanos) {
      ((Context) tick).stir();
      since.set(tick, tick.nanoTime());
      span.set(tick, Math.min(Math.max(nanos, 0), Long.MAX_VALUE - 1) + 1);
    }

    @Override
    public boolean hasExpired(Tick tick) {
      long wait = span.get(tick) - 1;
      return wait >= 0 && tick.nanoTime() - since.get(tick) >= wait;
    }

    @Override
    public long nanosLeft(Context context, long now) {
      long wait = span.get(context) - 1;
      return wait < 0 ? -1 : wait - (now - since.get(context));
    }
  }

  record Bits(int cell, int count) implements Flags {
    @Override
    public boolean isSet(Tick tick, int child) {
      return (((Context) tick).state[word(child)] & 1L << child) != 0;
    }

    @Override
    public void set(Tick tick, int child) {
      ((Context) tick).state[word(child)] |= 1L << child;
    }

    /** The cell after its last. */
    int end() {
      return cell + (count + Long.SIZE - 1) / Long.SIZE;
    }

    private int word(int child) {
      return cell + Objects.checkIndex(child, count) / Long.SIZE;
    }
  }

  /** Lists from {@code List.of} and {@code copyOf} fold like final fields do; arrays do not. */
  record BoundChildren(PlanNode parent, List<Child> children) implements Children {
    record Child(int cell, int outcomes) {}

    static BoundChildren of(PlanNode parent, Node[] nodes) {
      return new BoundChildren(
          parent,
          Stream.of(nodes)
              .map(node -> new Child(node.cell(), node.outcomes()))
              .collect(Collectors.toUnmodifiableList()));
    }

    @Override
    public int count() {
      return children.size();
    }

    @Override
    public boolean canGive(int child, Status status) {
      return Outcomes.includes(children.get(child).outcomes(), Move.give(status));
    }

    @Override
    public boolean isRunning(Tick tick, int child) {
      return Node.isRunning((Context) tick, children.get(child).cell());
    }

    @Override
    public void reset(Tick tick, int child) {
      int cell = children.get(child).cell();
      if (cell != Node.NO_CELL && ((Context) tick).state[cell] != 0) {
        NonInlinedCalls.preempt((Context) tick, parent, child);
      }
    }

    @Override
    public Status tickWhileHalting(Tick tick, int child) {
      Context context = (Context) tick;
      Halting halting = context.extras().halting;
      if (!halting.isUnderWay()) {
        throw new Fault("its rule called tickWhileHalting outside a halt");
      }
      context.countLoop();
      if (halting.forbidsTicks) {
        return Status.SKIPPED;
      }
      try {
        return Outcomes.status(context.node(parent.children().get(child).uid()).tick(context));
      } catch (NodeFailure failure) {
        halting.unwind(context, failure, parent);
        throw failure;
      }
    }
  }

  /** Stands in while a rule only declares itself: two children that may do anything. */
  record DeclaredChildren() implements Children {
    @Override
    public int count() {
      return 2;
    }

    @Override
    public boolean canGive(int child, Status status) {
      return true;
    }

    @Override
    public boolean isRunning(Tick tick, int child) {
      throw neverTicked();
    }

    @Override
    public void reset(Tick tick, int child) {
      throw neverTicked();
    }

    @Override
    public Status tickWhileHalting(Tick tick, int child) {
      throw neverTicked();
    }

    private static IllegalStateException neverTicked() {
      return new IllegalStateException("these children belong to a declaration, not to a tree");
    }
  }
}
