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
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.engine.aspect.ConditionMark;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.port.BoundKey;
import org.tickwood.engine.port.BoundScript;
import org.tickwood.engine.port.BoundValue;
import org.tickwood.engine.port.InputPorts;
import org.tickwood.engine.ticking.ActionNode;
import org.tickwood.engine.ticking.Node;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.node.Implementation;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.Literals;
import org.tickwood.node.LongAction;
import org.tickwood.node.LongInput;
import org.tickwood.node.Mark;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.plan.Wire;
import org.tickwood.source.Span;
import org.tickwood.wiring.KeyPort;
import org.tickwood.wiring.RawPort;
import org.tickwood.wiring.ScriptPort;

/** What a node type's factory is handed, both to declare the type and to bind each use of it. */
public final class NodeSetup extends StateSetup {
  private static final String DEFAULT_CACHE_MILLIS = "1000";

  final Set<Habit> habits = EnumSet.noneOf(Habit.class);
  @Nullable ConditionMark marking;

  private final Map<Class<?>, Object> services;
  private final List<String> claims = new ArrayList<>(0);
  private final List<Consumer<Literals>> literalChecks = new ArrayList<>(0);
  private Kind kind = Kind.UNSPECIFIED;
  private NodeModel.@Nullable Arity arity;
  private @Nullable String effects;

  /** A node type's model, and what its factory gave and asked for while declaring it. */
  public record Declared(
      NodeModel model, Object behaviour, List<Consumer<Literals>> literalChecks) {}

  NodeSetup(Placement place, Node[] children) {
    super(place, place.plan().vocabulary().types(), children);
    this.services = place.settings().services();
  }

  private NodeSetup(ValueTypes types, Map<Class<?>, Object> services) {
    super(null, types, new Node[0]);
    this.services = services;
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
  public void checkLiterals(Consumer<Literals> check) {
    literalChecks.add(check);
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
