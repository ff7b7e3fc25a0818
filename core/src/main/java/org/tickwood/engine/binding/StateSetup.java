package org.tickwood.engine.binding;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.port.BoundKey;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.engine.ticking.Timers;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.node.Baseline;
import org.tickwood.node.Cell;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.Children;
import org.tickwood.node.Counter;
import org.tickwood.node.Dice;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.Permit;
import org.tickwood.node.Resumable;
import org.tickwood.node.Timer;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.UpdatePort;
import org.tickwood.wiring.Wiring;

/** Hands out the handles through which a node reaches each agent's state, and has that saved. */
abstract class StateSetup extends PortSetup implements Wiring {
  final List<Integer> timerCells = new ArrayList<>(0);

  private final Layout layout;
  private final Node[] children;

  StateSetup(@Nullable Placement place, ValueTypes types, Node[] children) {
    super(place, types);
    this.layout = place == null ? new Layout() : place.layout();
    this.children = children;
  }

  @Override
  public Children children() {
    return place == null
        ? new RuleState.DeclaredChildren()
        : RuleState.BoundChildren.of(place.node(), children);
  }

  @Override
  public Cell progress() {
    return kept("progress", new RuleState.Progress(layout.cells(1)));
  }

  private Cell kept(String sort, Cell cell) {
    keeps(sort, name -> new RuleParts.OfCell(name, cell));
    return cell;
  }

  private void keeps(String sort, Function<String, StatePart> create) {
    if (place != null) {
      layout.keeps(place.node(), sort, create);
    }
  }

  @Override
  public RuleState.Bits childFlags() {
    RuleState.Bits flags =
        new RuleState.Bits(
            layout.cells((children.length + Long.SIZE - 1) / Long.SIZE), children.length);
    keeps("flags", name -> new RuleParts.OfFlags(name, flags));
    return flags;
  }

  @Override
  public Cell memory() {
    return kept("memory", unsavedMemory());
  }

  private Cell unsavedMemory() {
    return new RuleState.Memory(layout.memoryCell());
  }

  @Override
  public Cell memoryUntilTreeHalts() {
    Cell cell = memory();
    layout.onHalt.add(context -> cell.set(context, 0));
    return cell;
  }

  @Override
  public Timer timer() {
    int cell = layout.cells(2);
    int number = layout.timers.size() + timerCells.size();
    timerCells.add(cell);
    Timers.Handle timer = new Timers.Handle(number, cell);
    keeps("timer", name -> new Timers.Saved(name, timer));
    return timer;
  }

  @Override
  public Timer deadline() {
    return deadline(
        new RuleState.Progress(layout.cells(1)), new RuleState.Progress(layout.cells(1)));
  }

  @Override
  public Timer lastingDeadline() {
    return deadline(unsavedMemory(), unsavedMemory());
  }

  private Timer deadline(Cell since, Cell span) {
    RuleState.Deadline deadline = new RuleState.Deadline(since, span);
    layout.alarms.add(deadline);
    keeps("deadline", name -> new RuleParts.OfDeadline(name, deadline));
    return deadline;
  }

  @Override
  public <T> Baseline<T> baseline(Input<T> input) {
    Local<KeptBaseline.Sample> sample = local(KeptBaseline.Sample.class, KeptBaseline.Sample::new);
    keeps("baseline", name -> new KeptBaseline.Saved(name, sample));
    return new KeptBaseline<>(input, sample);
  }

  @Override
  public Dice dice() {
    return new SeededDice(randomCell(), Dictation.of(place));
  }

  @Override
  public ChildPicker childPicker() {
    return new SeededPicker(childFlags(), randomCell(), Dictation.of(place));
  }

  private int randomCell() {
    return place == null
        ? Node.NO_CELL
        : layout.useRandomCell(place.settings().population()::nextSeed);
  }

  @Override
  public Permit permit(String port, IntInput limit) {
    Wire wire = declare(port, Direction.INPUT, ValueType.STRING, null, Role.REQUIRED);
    checkLiterals(
        use -> {
          if (use.readsKey(port) || use.text(port).filter(String::isBlank).isPresent()) {
            use.refuse(port, "must be the name of a semaphore, and not a key");
          }
        });
    return BoundPermits.of(place, String.valueOf(wire.literal()), limit);
  }

  @Override
  public Counter counter() {
    int cell = layout.cells(1);
    kept("count", new RuleState.Progress(cell));
    return new RuleState.Count(cell);
  }

  @Override
  public UpdatePort updates(String name) {
    Key named = declare(name, Direction.INPUT, ValueType.ANY, null, Role.WATCHED_KEY).named();
    Cell seen = unsavedMemory();
    if (named != null) {
      keeps("writes", sort -> new RuleParts.OfUpdates(sort, layout.slots.get(named.index()), seen));
    }
    return new BoundKey.Updates(place == null || named == null ? null : place.slot(named), seen);
  }

  @Override
  public <T> Local<T> local(Class<T> type, Supplier<T> create) {
    int index = layout.local(create);
    Local<T> local = tick -> type.cast(Objects.requireNonNull(((Context) tick).locals[index]));
    if (Resumable.class.isAssignableFrom(type)) {
      keeps("local", name -> new RuleParts.OfLocal(name, local));
    }
    return local;
  }

  @Override
  public Cell decision() {
    Cell cell = unsavedMemory();
    if (place != null) {
      layout.decisions.put(place.node(), cell);
    }
    return cell;
  }
}
