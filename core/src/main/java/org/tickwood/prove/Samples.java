package org.tickwood.prove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.Scope;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.script.Expression;
import org.tickwood.text.Numbers;

/**
 * Cuts the values of each key into the few that its scripts and ports can tell apart: the constants
 * that it meets, and a {@link Region} for what lies between each two.
 */
final class Samples {
  /** An expression, and what its names mean. */
  record Scoped(Expression expression, Scope scope, Map<String, Long> constants) {}

  /** Scripts call numbers equal that are this close. */
  private static final double TOLERANCE = 0x1p-23;

  /** No script or rule calls numbers equal that are further apart. A Switch takes six decimals. */
  static final double NEAR = 1e-6;

  /** The constants of keys that are copied to each other or compared. */
  private static final class Cuts {
    final Set<Key> keys = new HashSet<>();
    final NavigableSet<Double> numbers = new TreeSet<>();
    final Set<String> texts = new TreeSet<>();

    /** Those that doubles cannot keep apart. They are tried, but bound no region. */
    final Set<Number> large = new LinkedHashSet<>();

    boolean meetsEquality;
    boolean meetsOrder;

    void add(Object constant) {
      if (constant instanceof Number number
          && !(Math.abs(number.doubleValue()) < Numbers.LARGEST_EXACT)) {
        large.add(number);
      } else if (constant instanceof Number number) {
        numbers.add(number.doubleValue() + 0.0);
      } else if (constant instanceof String text) {
        texts.add(text);
        Optional.ofNullable(Numbers.whole(text)).ifPresent(this::add);
      }
    }
  }

  private final Map<Key, Cuts> cuts = new HashMap<>();
  private final Map<Key, List<Object>> values = new HashMap<>();

  Samples(Plan plan, List<Scoped> questions) {
    questions.forEach(this::addTest);
    for (PlanNode node : plan.nodes()) {
      node.hooks().values().forEach(script -> add(script, node));
      for (Wire wire : node.wires()) {
        if (wire.script() != null) {
          add(wire.script(), node);
        }
      }
      if (!node.children().isEmpty() || node.origin() == PlanNode.Origin.BUILT_IN) {
        addPorts(node, plan.vocabulary().constants());
      }
    }
  }

  /** Knows only what one rule's ports can tell apart. */
  Samples(PlanNode node, Map<String, Long> constants) {
    addPorts(node, constants);
  }

  private void add(PlannedScript script, PlanNode node) {
    for (Expression statement : script.script().statements()) {
      addTest(new Scoped(statement, node.scope(), script.constants()));
    }
  }

  private void addTest(Scoped test) {
    Expression expression = test.expression();
    if (ScriptModel.isLogical(expression)) {
      expression.operands().forEach(it -> addTest(new Scoped(it, test.scope(), test.constants())));
      return;
    }
    Cuts met = new Cuts();
    collect(expression, test, met);
    if (!(expression instanceof Expression.Comparison
        || expression instanceof Expression.Assignment)) {
      met.add(0);
    }
    join(met);
  }

  private static void collect(Expression expression, Scoped in, Cuts met) {
    if (expression instanceof Expression.Literal literal) {
      met.add(literal.value());
    } else if (expression instanceof Expression.Name name) {
      Long constant = in.constants().get(name.name());
      if (constant == null) {
        met.keys.add(in.scope().resolve(name.name()));
      } else {
        met.add(constant);
      }
    } else if (expression instanceof Expression.Assignment assignment) {
      met.keys.add(in.scope().resolve(assignment.target().name()));
    } else if (expression instanceof Expression.Comparison comparison) {
      met.meetsEquality |= comparison.operators().stream().anyMatch(ScriptModel::isEquality);
      met.meetsOrder |= !comparison.operators().stream().allMatch(ScriptModel::isEquality);
    } else if (expression instanceof Expression.Prefix prefix
        && prefix.operand() instanceof Expression.Literal literal
        && literal.value() instanceof Number number) {
      met.add(-number.doubleValue());
    } else if (ScriptModel.isLogical(expression) || expression instanceof Expression.Choice) {
      met.add(0);
    }
    expression.operands().forEach(operand -> collect(operand, in, met));
  }

  /**
   * A rule of the engine's compares a whole number only with its counters and with its number of
   * children, and an untyped value only with its other ports.
   */
  private void addPorts(PlanNode node, Map<String, Long> constants) {
    Cuts untyped = new Cuts();
    for (Wire wire : node.wires()) {
      ValueType type = wire.type();
      boolean isNumber = type.isWhole() || type.form() == ValueType.Form.REAL;
      Cuts met = isNumber ? new Cuts() : untyped;
      Stream.of(wire.key(), wire.named()).filter(Objects::nonNull).forEach(met.keys::add);
      if (isNumber && wire.key() != null) {
        int most = type.equals(ValueType.INT) ? node.children().size() + 1 : 0;
        int last =
            type.form() == ValueType.Form.ENUM ? type.javaType().getEnumConstants().length : most;
        IntStream.rangeClosed(-most, last).forEach(met::add);
        if (type.form() == ValueType.Form.REAL && node.children().size() > 1) {
          // A child's score must be able to beat the others' literals.
          met.add(node.wires().stream().mapToDouble(Samples::magnitude).sum());
        }
        join(met);
      } else if (!isNumber && wire.named() == null && wire.literal() instanceof String text) {
        met.add(text);
        met.add(Objects.requireNonNullElse(constants.get(text), text));
      }
    }
    untyped.meetsEquality = true;
    join(untyped);
  }

  private static double magnitude(Wire wire) {
    return wire.literal() instanceof Number number ? Math.abs(number.doubleValue()) : 0;
  }

  private void join(Cuts met) {
    Cuts all = met;
    for (Key key : List.copyOf(met.keys)) {
      Cuts other = cuts.get(key);
      if (other != null && !other.equals(all)) {
        all = other.keys.size() < all.keys.size() ? absorb(all, other) : absorb(other, all);
      }
      cuts.put(key, all);
    }
  }

  private Cuts absorb(Cuts larger, Cuts smaller) {
    larger.keys.addAll(smaller.keys);
    larger.numbers.addAll(smaller.numbers);
    larger.large.addAll(smaller.large);
    larger.texts.addAll(smaller.texts);
    larger.meetsEquality |= smaller.meetsEquality;
    larger.meetsOrder |= smaller.meetsOrder;
    smaller.keys.forEach(key -> cuts.replace(key, smaller, larger));
    return larger;
  }

  /** Stored values and regions that between them cover all that a key can hold. */
  List<Object> of(Key key) {
    return values.computeIfAbsent(key, this::cut);
  }

  private List<Object> cut(Key key) {
    Cuts own = cuts.getOrDefault(key, new Cuts());
    ValueType type = key.type();
    List<Object> all = new ArrayList<>();
    if (!own.numbers.isEmpty() || !own.large.isEmpty() || own.texts.isEmpty() || type.isWhole()) {
      double low = Double.NEGATIVE_INFINITY;
      for (double cut : numbers(own, type)) {
        addRegion(key, low, cut, all);
        if (!type.isWhole()) {
          all.add(cut);
        } else if (cut == Math.rint(cut) && type.holds((long) cut)) {
          all.add((long) cut);
        }
        low = cut;
      }
      addRegion(key, low, Double.POSITIVE_INFINITY, all);
      all.sort(Comparator.comparingInt(Samples::awkwardness));
      own.large.stream().map(type::convert).filter(Objects::nonNull).forEach(all::add);
    }
    if (!own.texts.isEmpty() && !type.isWhole() && type.form() != ValueType.Form.REAL) {
      all.addAll(own.texts);
      all.add(otherText(key, own));
    }
    return all;
  }

  private static NavigableSet<Double> numbers(Cuts own, ValueType type) {
    NavigableSet<Double> numbers = new TreeSet<>(own.numbers);
    if (numbers.isEmpty() || type.form() == ValueType.Form.BOOL) {
      numbers.addAll(List.of(0.0, 1.0));
    }
    if (own.meetsEquality && own.meetsOrder && !type.isWhole()) {
      own.numbers.forEach(cut -> numbers.addAll(List.of(cut - TOLERANCE, cut + TOLERANCE)));
    }
    return numbers;
  }

  private static void addRegion(Key key, double low, double high, List<Object> all) {
    double whole = Double.isInfinite(low) ? Math.ceil(high) - 1 : Math.floor(low) + 1;
    boolean holdsWhole = whole > low && whole < high;
    if (!key.type().isWhole()) {
      double far = Double.isInfinite(low) ? 2 * high : 2 * low;
      double between = Double.isInfinite(high - low) ? far : low / 2 + high / 2;
      all.add(new Region(key, holdsWhole ? whole : between, low, high));
    } else if (holdsWhole && key.type().holds((long) whole)) {
      all.add(new Region(key, (long) whole, low, high));
    }
  }

  private static Region otherText(Key key, Cuts own) {
    String text = "other";
    while (own.texts.contains(text)) {
      text += "_";
    }
    return new Region(key, text, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /** A run is easier to read with 1 than with -1, and with either than with 0.9999999. */
  private static int awkwardness(Object value) {
    double number = ((Number) Region.sampleOf(value)).doubleValue();
    return (number < 0 ? 1 : 0)
        + (number == Math.rint(number) ? 0 : 2 * number == Math.rint(2 * number) ? 2 : 4);
  }

  boolean isConstant(Key key, String text) {
    Cuts own = cuts.get(key);
    return own != null && own.texts.contains(text);
  }

  /**
   * A computed value as the search keeps it: as its region, so that a count cannot grow for ever.
   *
   * @param exactly whether to keep it as it is while it lies between two constants
   */
  Object widen(Key key, Object value, boolean exactly) {
    if (value instanceof String text) {
      boolean keeps = isConstant(key, text) || (exactly && text.length() <= Byte.MAX_VALUE);
      return keeps ? text : otherText(key, cuts.getOrDefault(key, new Cuts()));
    }
    double number = value instanceof Number given ? given.doubleValue() : 0;
    for (Object candidate : number == 0 || number == 1 ? List.of() : of(key)) {
      if (candidate instanceof Region region
          && region.sample() instanceof Number
          && region.low() < number
          && number < region.high()) {
        boolean isNearConstant = number - region.low() < NEAR || region.high() - number < NEAR;
        return (isNearConstant || (exactly && Double.isFinite(region.high() - region.low())))
            ? value
            : region;
      }
    }
    return value;
  }
}
