package org.tickwood.engine.binding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.engine.aspect.ConditionMark;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.port.BoundKey;
import org.tickwood.engine.port.BoundScript;
import org.tickwood.engine.port.BoundValue;
import org.tickwood.engine.port.InputPorts;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.engine.ticking.Timers;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.node.Baseline;
import org.tickwood.node.Cell;
import org.tickwood.node.ChildPicker;
import org.tickwood.node.Children;
import org.tickwood.node.Counter;
import org.tickwood.node.Dice;
import org.tickwood.node.Implementation;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.Literals;
import org.tickwood.node.LongAction;
import org.tickwood.node.LongInput;
import org.tickwood.node.Mark;
import org.tickwood.node.Permit;
import org.tickwood.node.Resumable;
import org.tickwood.node.Timer;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.plan.Wire;
import org.tickwood.source.Span;
import org.tickwood.wiring.KeyPort;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.ScriptPort;
import org.tickwood.wiring.UpdatePort;
import org.tickwood.wiring.Wiring;

/** What a node type's factory is handed, both to declare the type and to bind each use of it. */
public final class NodeSetup extends PortSetup implements Wiring {
  private static final String DEFAULT_CACHE_MILLIS = "1000";

  final Set<Habit> habits = EnumSet.noneOf(Habit.class);
  final List<Integer> timerCells = new ArrayList<>(0);
  @Nullable ConditionMark marking;

  private final Map<Class<?>, Object> services;
  private final Layout layout;
  private final Node[] children;
  private final List<String> claims = new ArrayList<>(0);
  private final List<Consumer<Literals>> literalChecks = new ArrayList<>(0);
  private Kind kind = Kind.UNSPECIFIED;
  private NodeModel.@Nullable Arity arity;
  private @Nullable String effects;

  /** A node type's model, and what its factory gave and asked for while declaring it. */
  public record Declared(
      NodeModel model, Object behaviour, List<Consumer<Literals>> literalChecks) {}

  NodeSetup(Placement place, Node[] children) {
    super(place, place.plan().vocabulary().types());
    this.services = place.settings().services();
    this.layout = place.layout();
    this.children = children;
  }

  private NodeSetup(ValueTypes types, Map<Class<?>, Object> services) {
    super(null, types);
    this.services = services;
    this.layout = new Layout();
    this.children = new Node[0];
  }

  /** Calls a factory to learn what it declares. */
  public static Declared declare(
      String id, Implementation code, ValueTypes types, Map<Class<?>, Object> services) {
    NodeSetup setup = new NodeSetup(types, services);
    Object behaviour = setup.create(code);
    Category category =
        code instanceof Implementation.OfRule rule
            ? rule.category()
            : code instanceof Implementation.OfCondition ? Category.CONDITION : Category.ACTION;
    if (!(code instanceof Implementation.OfRule)) {
      setup.habits.add(Habit.NEVER_SKIPS);
      setup.habits.remove(Habit.INSTANT);
    }
    if (code instanceof Implementation.OfCondition || code instanceof Implementation.OfAction) {
      setup.habits.add(Habit.INSTANT);
    } else if (!(code instanceof Implementation.OfRule)) {
      setup.habits.add(Habit.LONG);
    }
    if (code instanceof Implementation.OfBlockingAction
        || (behaviour instanceof LongAction
            && ActionNode.Working.overrides(behaviour.getClass(), "waitNanos"))) {
      setup.habits.add(Habit.SLEEPS);
    } else if (!(code instanceof Implementation.OfRule)) {
      setup.habits.remove(Habit.SLEEPS);
    }
    if (category != Category.ACTION && !setup.claims.isEmpty()) {
      throw new IllegalArgumentException(
          "only an action can have claims, and '" + id + "' is none");
    }
    NodeModel.Arity arity = setup.arity != null ? setup.arity : NodeModel.Arity.of(category);
    return new Declared(
        new NodeModel(
            id,
            category,
            List.copyOf(setup.declared.values()),
            arity,
            setup.habits,
            setup.kind,
            List.of(),
            List.of(),
            setup.claims,
            setup.effects,
            Span.NOWHERE),
        behaviour,
        setup.literalChecks);
  }

  Object create(Implementation code) {
    Object behaviour;
    if (code instanceof Implementation.OfCondition condition) {
      behaviour = condition.factory().apply(this);
    } else if (code instanceof Implementation.OfAction action) {
      behaviour = action.factory().apply(this);
    } else if (code instanceof Implementation.OfLongAction action) {
      behaviour = action.factory().apply(this);
    } else if (code instanceof Implementation.OfBlockingAction action) {
      behaviour = action.factory().apply(this);
    } else {
      behaviour = ((Implementation.OfRule) code).factory().apply(this);
    }
    return Objects.requireNonNull(behaviour, "a node's factory returned null");
  }

  @Override
  public <T> T service(Class<T> type) {
    Object service = services.get(type);
    if (service == null) {
      throw new IllegalArgumentException(
          "there is no service of " + type + "; register it before the nodes that use it");
    }
    return type.cast(service);
  }

  @Override
  public void habits(Habit... more) {
    Collections.addAll(habits, more);
  }

  @Override
  public void claims(String... resources) {
    for (String resource : resources) {
      if (!NodeModel.isClaim(resource)) {
        throw new IllegalArgumentException(
            "'" + resource + "' cannot be a claim; give each as one word, such as \"wheels\"");
      }
      claims.add(resource);
    }
  }

  @Override
  public void kind(Kind declaredKind) {
    kind = declaredKind;
  }

  @Override
  public void cached() {
    habits.add(Habit.CACHED);
    duration(Attributes.CACHE_PORT, DEFAULT_CACHE_MILLIS);
  }

  @Override
  public Mark mark() {
    habits.add(Habit.REMEMBERS);
    if (marking == null) {
      marking = new ConditionMark(place);
    }
    return marking;
  }

  @Override
  public void allowEffects(String reason) {
    if (reason.isBlank()) {
      throw new IllegalArgumentException("say why this condition must have side effects");
    }
    effects = reason;
  }

  @Override
  public void arity(int least, int most) {
    arity = new NodeModel.Arity(least, most);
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
  public void checkLiterals(Consumer<Literals> check) {
    literalChecks.add(check);
  }

  @Override
  public Counter counter() {
    int cell = layout.cells(1);
    kept("count", new RuleState.Progress(cell));
    return new RuleState.Count(cell);
  }

  @Override
  public void countsResults(int margin) {}

  @Override
  public IntInput requiredInt(String name) {
    return intInput(declare(name, Direction.INPUT, ValueType.INT, null, Role.REQUIRED));
  }

  @Override
  public LongInput duration(String name, @Nullable String byDefault) {
    return longInput(
        declare(
            name,
            Direction.INPUT,
            ValueType.UNSIGNED,
            byDefault,
            byDefault == null ? Role.REQUIRED : Role.VALUE),
        ValueType.UNSIGNED);
  }

  @Override
  public ScriptPort script(String name, Role role) {
    Wire wire = declare(name, Direction.INPUT, ValueType.ANY, null, role);
    return place == null ? new BoundScript(null) : BoundScript.of(wire, textOf(wire), place);
  }

  @Override
  public KeyPort key(String name, Role role, ValueType type) {
    Wire wire = declare(name, Direction.INPUT, type, null, role);
    Key named = wire.named();
    return new BoundKey(
        place == null || named == null ? null : place.slot(named),
        named == null && wire.key() != null ? textOf(wire) : null,
        place);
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

  private Input<String> textOf(Wire wire) {
    return InputPorts.OfObject.of(indexOf(wire), wire, ValueType.STRING, null);
  }

  @Override
  public RawPort raw(String name, Direction direction, ValueType type, Role role) {
    Wire wire = declare(name, direction, type, null, role);
    return new BoundValue(indexOf(wire), wire);
  }

  @Override
  public @Nullable Object literalOf(String name) {
    Wire wire = place == null ? null : place.node().wire(name);
    return wire == null || wire.literal() == null ? null : wire.type().toJava(wire.literal());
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

  @Override
  public boolean isSnapshot() {
    return place != null && place.isSnapshot();
  }

  @Override
  public BiPredicate<Number, Number> equality() {
    return place == null ? Number::equals : place.arithmetic()::areEqual;
  }

  @Override
  public Map<String, Long> constants() {
    return place == null ? Map.of() : place.plan().vocabulary().constants();
  }
}
