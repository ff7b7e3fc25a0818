package org.tickwood.prove;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Baseline;
import org.tickwood.node.Cell;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.Children;
import org.tickwood.node.Counter;
import org.tickwood.node.Dice;
import org.tickwood.node.Flags;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.Literals;
import org.tickwood.node.Mark;
import org.tickwood.node.Move;
import org.tickwood.node.Permit;
import org.tickwood.node.Tick;
import org.tickwood.node.Timer;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.Fault;
import org.tickwood.wiring.KeyPort;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.ScriptPort;
import org.tickwood.wiring.UpdatePort;

/** What a rule is set up with in a search: cells, children, timers, scripts and named keys. */
final class RuleHandles extends PortHandles {
  /** A rule of the user's whose cell takes more values than this is taken to count without end. */
  private static final int MOST_VALUES = 2_000;

  private final Slice slice;
  private final Function<PlanNode, Answers> answers;
  private boolean lingers;
  private int margin = -1;

  RuleHandles(Stepper stepper, Slice slice, Part part, Function<PlanNode, Answers> answers) {
    super(stepper, part);
    this.slice = slice;
    this.answers = answers;
  }

  /**
   * A decorator resets a child that has finished at once, so only under a control can one linger.
   */
  boolean lingers() {
    PlanNode parent = part.node.parent();
    return lingers && parent != null && parent.model().category() == Category.CONTROL;
  }

  /** What the rule has given to {@link #countsResults}; -1 if it does more than count. */
  int margin() {
    return margin;
  }

  @Override
  public void countsResults(int margin) {
    this.margin = margin;
  }

  @Override
  public void habits(Habit... habits) {
    lingers |= Arrays.asList(habits).contains(Habit.LINGERS);
  }

  @Override
  public Children children() {
    return new Children() {
      @Override
      public int count() {
        return part.node.children().size();
      }

      @Override
      public boolean canGive(int child, Status status) {
        int outcome = Move.give(status);
        return Statuses.isFinished(outcome)
            || answers.apply(part.node.children().get(child)).canGive(outcome);
      }

      @Override
      public boolean isRunning(Tick tick, int child) {
        return stepper.isRunning(child(child));
      }

      @Override
      public void reset(Tick tick, int child) {
        stepper.reset(child(child));
      }

      @Override
      public Status tickWhileHalting(Tick tick, int child) {
        return stepper.tickWhileHalting(child(child));
      }
    };
  }

  private Part child(int number) {
    if (number < 0 || number >= part.children.length) {
      throw new Fault("its rule asked for child " + number);
    }
    return part.children[number];
  }

  private Cell cell(Slice.Use use) {
    int cell = slice.cell(part, use);
    Set<Long> values = stepper.prover.rules.isUsers(part.node) ? new HashSet<>() : null;
    return new Cell() {
      @Override
      public long get(Tick tick) {
        return stepper.state.get(cell);
      }

      @Override
      public void set(Tick tick, long value) {
        if (values != null
            && values.add(value)
            && values.size() > MOST_VALUES + part.children.length) {
          throw new Unexplorable("one of its cells takes more than 2,000 values");
        }
        stepper.state.set(cell, value);
      }
    };
  }

  @Override
  public Cell progress() {
    return cell(Slice.Use.PROGRESS);
  }

  @Override
  public Cell memory() {
    return cell(Slice.Use.MEMORY);
  }

  /** The host never halts the tree in a search. */
  @Override
  public Cell memoryUntilTreeHalts() {
    return memory();
  }

  /** Only the host reads it, so it is no part of the state. */
  @Override
  public Cell decision() {
    return new Cell() {
      @Override
      public long get(Tick tick) {
        return 0;
      }

      @Override
      public void set(Tick tick, long value) {}
    };
  }

  @Override
  public Counter counter() {
    return new CounterModel(stepper, part, slice.cell(part, Slice.Use.PROGRESS));
  }

  @Override
  public Flags childFlags() {
    int first = slice.cell(part, Slice.Use.PROGRESS);
    for (int bits = Long.SIZE; bits < part.node.children().size(); bits += Long.SIZE) {
      slice.cell(part, Slice.Use.PROGRESS);
    }
    return new Flags() {
      @Override
      public boolean isSet(Tick tick, int child) {
        return (stepper.state.get(word(child)) & 1L << child) != 0;
      }

      @Override
      public void set(Tick tick, int child) {
        stepper.state.set(word(child), stepper.state.get(word(child)) | 1L << child);
      }

      private int word(int child) {
        return first + child(child).node.position() / Long.SIZE;
      }
    };
  }

  @Override
  public Timer timer() {
    return stepper.timers.timer(slice, part, Slice.Use.TIMER);
  }

  @Override
  public Timer deadline() {
    return stepper.timers.timer(slice, part, Slice.Use.DEADLINE);
  }

  @Override
  public Timer lastingDeadline() {
    return stepper.timers.timer(slice, part, Slice.Use.LASTING_DEADLINE);
  }

  @Override
  public <T> Baseline<T> baseline(Input<T> input) {
    stepper.goal.keptBaseline();
    return new BaselineHandle<>(stepper, keyOf(input));
  }

  @Override
  public Dice dice() {
    return new DiceModel(stepper, part);
  }

  @Override
  public ChildPicker childPicker() {
    return new PickerModel(this, slice, answers);
  }

  @Override
  public Permit permit(String port, IntInput limit) {
    int cell = slice.cell(part, Slice.Use.MEMORY);
    PermitModel permit =
        new PermitModel(stepper, part, String.valueOf(literalOf(port)), limit, cell);
    stepper.permits.add(permit);
    stepper.goal.tookPermit();
    return permit;
  }

  /** One object serves all runs. The built-in rules keep only what follows from constants there. */
  @Override
  public <T> Local<T> local(Class<T> type, Supplier<T> create) {
    T shared = create.get();
    return tick -> shared;
  }

  @Override
  public ScriptPort script(String name, PortModel.Role role) {
    return new ScriptHandle(stepper, part, Objects.requireNonNull(part.node.wire(name)));
  }

  @Override
  public UpdatePort updates(String name) {
    Key key = Objects.requireNonNull(part.node.wire(name)).named();
    return tick -> key != null && stepper.entries().takeUpdate(part, key);
  }

  @Override
  public KeyPort key(String name, PortModel.Role role, ValueType type) {
    Wire wire = Objects.requireNonNull(part.node.wire(name));
    return new KeyPort() {
      @Override
      public void remove(Tick tick) {
        write(null);
      }

      @Override
      public boolean assign(Tick tick, RawPort source) {
        Object value = valueAt(source);
        Key from = source.wire().key();
        if (value == null && (from == null || !from.existsAtLoad())) {
          throw new Fault("the key '" + from + "' does not exist");
        }
        if (value instanceof ScriptModel.Vague vague) {
          stepper.guessed(vague.causes());
          value = stepper.choose(2) == 0 ? value : null;
        }
        if (value != null) {
          write(value);
        }
        return value != null;
      }

      private void write(@Nullable Object value) {
        Key key = wire.named();
        if (key != null) {
          stepper.entries().write(part, key, value == null ? null : fitted(value, key));
        } else if (wire.key() != null) {
          stepper.guessed(Set.of(wire.key()));
          stepper.entries().mayHaveWrittenAny(part);
        }
      }
    };
  }

  private static Object fitted(Object value, Key key) {
    boolean asItIs = !ScriptModel.isKnown(value) || key.type().form() == ValueType.Form.TEXT;
    Object fitted = asItIs ? value : key.type().convert(value);
    if (fitted == null) {
      throw new Fault("the value does not fit '" + key + "'");
    }
    return fitted;
  }

  @Override
  public BiPredicate<Number, Number> equality() {
    return stepper.prover.calculator(constants())::areEqual;
  }

  @Override
  public boolean isSnapshot() {
    return part.isSnapshot;
  }

  @Override
  public <T> T service(Class<T> type) {
    return stepper.prover.plan.vocabulary().code().service(type);
  }

  // What follows only describes a node type, and the plan has that already.

  @Override
  public void arity(int least, int most) {}

  @Override
  public void require(String port) {}

  @Override
  public void checkLiterals(Consumer<Literals> check) {}

  @Override
  public void kind(Kind kind) {}

  @Override
  public void claims(String... names) {}

  @Override
  public void cached() {}

  @Override
  public void allowEffects(String reason) {}

  @Override
  public Mark mark() {
    throw new Unexplorable("it keeps a mark (it remembers an earlier tick with ports.mark())");
  }
}
