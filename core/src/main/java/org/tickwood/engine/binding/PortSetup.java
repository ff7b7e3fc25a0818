package org.tickwood.engine.binding;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.port.InputPorts;
import org.tickwood.engine.ticking.OutputPort;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.node.BooleanInput;
import org.tickwood.node.BooleanOutput;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.IntOutput;
import org.tickwood.node.LongInput;
import org.tickwood.node.LongOutput;
import org.tickwood.node.Output;
import org.tickwood.node.RuleSetup;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.Fault;

/**
 * Hands out port handles. With a placement they are wired to that node's keys and literals. Without
 * one the node type is only being declared, and the ports are collected for its model.
 */
abstract class PortSetup implements RuleSetup {
  final @Nullable Placement place;
  final Map<String, PortModel> declared = new LinkedHashMap<>(0);
  private final ValueTypes types;

  PortSetup(@Nullable Placement place, ValueTypes types) {
    this.place = place;
    this.types = types;
  }

  final Wire declare(
      String name, Direction direction, ValueType type, @Nullable String byDefault, Role role) {
    if (place != null) {
      Wire wire = place.node().wire(name);
      if (wire == null) {
        throw new Fault(
            "it asks for the port '" + name + "', which it did not declare when it was registered");
      }
      return wire;
    }
    // BehaviorTree.CPP ignores such an attribute, so a node may use one for what C++ gets
    // elsewhere.
    boolean isOursAlone = name.startsWith("_") && byDefault != null && byDefault.startsWith("{");
    if (!Attributes.isPortName(name) && !isOursAlone) {
      throw new IllegalArgumentException(
          "'"
              + name
              + "' cannot be a port: a port starts with a letter, and is not 'name' or 'ID'");
    }
    PortModel port = new PortModel(name, direction, type.name(), byDefault, "", role);
    declared.merge(name, port, PortSetup::both);
    return new Wire(port, type, null, null, null, null, null);
  }

  private static PortModel both(PortModel first, PortModel second) {
    if (!first.type().equals(second.type())) {
      throw new IllegalArgumentException(
          "the port '"
              + first.name()
              + "' is declared as both "
              + first.type()
              + " and "
              + second.type());
    }
    Direction direction =
        first.direction() == second.direction() ? first.direction() : Direction.INOUT;
    return new PortModel(
        first.name(),
        direction,
        first.type(),
        first.defaultValue() != null ? first.defaultValue() : second.defaultValue(),
        "",
        first.role());
  }

  private Wire in(String name, ValueType type, @Nullable Object byDefault) {
    return declare(
        name,
        Direction.INPUT,
        type,
        byDefault == null || place != null ? null : byDefault.toString(),
        Role.VALUE);
  }

  final int indexOf(Wire wire) {
    return place == null ? Slot.NONE : place.indexOf(wire);
  }

  private DoubleInput doubleInput(Wire wire) {
    if (place != null
        && wire.key() != null
        && place.layout().lastingDoubles.get(wire.key().index())) {
      return shared(new InputPorts.LastingDouble(indexOf(wire), wire.key()));
    }
    double literal = InputPorts.literal(wire);
    return Double.isNaN(literal)
        ? new InputPorts.OfDouble(indexOf(wire), literal, wire)
        : shared(new InputPorts.FixedDouble(literal));
  }

  private <P> P shared(P port) {
    return place == null ? port : place.layout().shared(port);
  }

  final IntInput intInput(Wire wire) {
    double literal = InputPorts.literal(wire);
    return literal == (int) literal
        ? shared(new InputPorts.FixedInt((int) literal))
        : new InputPorts.OfInt(indexOf(wire), literal, wire);
  }

  final LongInput longInput(Wire wire, ValueType type) {
    return new InputPorts.OfLong(indexOf(wire), InputPorts.literal(wire), wire, type);
  }

  private BooleanInput booleanInput(Wire wire) {
    return new InputPorts.OfBoolean(indexOf(wire), InputPorts.literal(wire), wire);
  }

  private <T> Input<T> objectInput(String name, Class<T> javaType, @Nullable String byDefault) {
    ValueType type = types.of(javaType);
    Wire wire = in(name, type, byDefault);
    if (place == null
        && byDefault != null
        && Attributes.keyIn(byDefault, name) == null
        && type.parse(byDefault) == null) {
      throw new IllegalArgumentException(
          "the default '"
              + byDefault
              + "' of the port '"
              + name
              + "' is not "
              + type.expectation());
    }
    ValueType read = javaType == Object.class ? wire.type() : type;
    String text = wire.literalText();
    boolean onlyReads =
        place != null && place.node().isCondition() && place.node().model().effects() == null;
    return text == null || onlyReads || read.isImmutable()
        ? InputPorts.OfObject.of(
            indexOf(wire),
            wire,
            read,
            place == null ? null : place.settings().inputChecks().apply(place.node()))
        : new InputPorts.Fresh<>(text, read);
  }

  /** An output port is every sort of output at once, so one method serves them all. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private <O> O output(String name, ValueType type, @Nullable String byDefault) {
    if (place == null && byDefault != null && Attributes.keyIn(byDefault, name) == null) {
      throw new IllegalArgumentException(
          "the default of the output '" + name + "' must be a key, such as {" + byDefault + "}");
    }
    Wire wire = declare(name, Direction.OUTPUT, type, byDefault, Role.VALUE);
    Key key = wire.key() != null ? wire.key() : wire.named();
    if (place == null || key == null) {
      return (O) new OutputPort.Unwired();
    }
    PlanNode node = place.node();
    boolean global = wire.attribute() != null && wire.attribute().value().contains("{@");
    return (O)
        new OutputPort(
            place.slot(key), wire.type(), !global && !key.scope().equals(node.scope()), node);
  }

  @Override
  public final DoubleInput inputDouble(String name) {
    return doubleInput(in(name, ValueType.DOUBLE, null));
  }

  @Override
  public final DoubleInput inputDouble(String name, double byDefault) {
    return doubleInput(in(name, ValueType.DOUBLE, byDefault));
  }

  @Override
  public final List<DoubleInput> inputDoublePerChild(String name) {
    return perChild(name, null);
  }

  @Override
  public final List<DoubleInput> inputDoublePerChild(String name, double byDefault) {
    return perChild(name, Double.toString(byDefault));
  }

  private List<DoubleInput> perChild(String name, @Nullable String byDefault) {
    Role role = byDefault == null ? Role.REQUIRED : Role.VALUE;
    return IntStream.rangeClosed(1, children().count())
        .mapToObj(child -> place == null ? name + PortModel.PER_CHILD : name + "_" + child)
        .map(port -> doubleInput(declare(port, Direction.INPUT, ValueType.DOUBLE, byDefault, role)))
        .collect(Collectors.toUnmodifiableList());
  }

  @Override
  public final void require(String port) {
    if (place == null
        && declared.computeIfPresent(port, (name, model) -> model.withRole(Role.REQUIRED))
            == null) {
      throw new IllegalArgumentException("declare the port '" + port + "' before requiring it");
    }
  }

  @Override
  public final DoubleOutput outputDouble(String name) {
    return output(name, ValueType.DOUBLE, null);
  }

  @Override
  public final IntInput inputInt(String name) {
    return intInput(in(name, ValueType.INT, null));
  }

  @Override
  public final IntInput inputInt(String name, int byDefault) {
    return intInput(in(name, ValueType.INT, byDefault));
  }

  @Override
  public final IntOutput outputInt(String name) {
    return output(name, ValueType.INT, null);
  }

  @Override
  public final LongInput inputLong(String name) {
    return longInput(in(name, ValueType.LONG, null), ValueType.LONG);
  }

  @Override
  public final LongInput inputLong(String name, long byDefault) {
    return longInput(in(name, ValueType.LONG, byDefault), ValueType.LONG);
  }

  @Override
  public final LongOutput outputLong(String name) {
    return output(name, ValueType.LONG, null);
  }

  @Override
  public final BooleanInput inputBoolean(String name) {
    return booleanInput(in(name, ValueType.BOOL, null));
  }

  @Override
  public final BooleanInput inputBoolean(String name, boolean byDefault) {
    return booleanInput(in(name, ValueType.BOOL, byDefault));
  }

  @Override
  public final BooleanOutput outputBoolean(String name) {
    return output(name, ValueType.BOOL, null);
  }

  @Override
  public final <T> Input<T> input(String name, Class<T> type) {
    return objectInput(name, type, null);
  }

  @Override
  public final <T> Input<T> input(String name, Class<T> type, String byDefault) {
    return objectInput(name, type, byDefault);
  }

  @Override
  public final <T> Output<T> output(String name, Class<T> type) {
    return output(name, types.of(type), null);
  }

  @Override
  public final <T> Output<T> output(String name, Class<T> type, String byDefault) {
    return output(name, types.of(type), byDefault);
  }
}
