package org.tickwood.analysis;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.Scope;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.script.Expression;
import org.tickwood.script.Expression.Binary;
import org.tickwood.script.Expression.Comparison;
import org.tickwood.script.Operator;

/**
 * Tells whether scripts such as {@code _skipIf="mode != 1"} and {@code _skipIf="mode != 2"} let
 * only one of two accesses happen. It only grades a conflict, and never excuses one: a guard is
 * asked when its node starts, and the host may change the key while that node runs.
 */
final class ExclusiveGuards {
  /** Every pair is compared, so larger conflicts are taken as they are. */
  private static final int MOST_ACCESSES = 32;

  private static final int BELOW = 1;
  private static final int SAME = 2;
  private static final int ABOVE = 4;
  private static final int ANYHOW = BELOW | SAME | ABOVE;

  private static final Map<Operator, Integer> ORDERS =
      Map.of(
          Operator.EQUAL,
          SAME,
          Operator.UNEQUAL,
          BELOW | ABOVE,
          Operator.LESS,
          BELOW,
          Operator.AT_MOST,
          BELOW | SAME,
          Operator.GREATER,
          ABOVE,
          Operator.AT_LEAST,
          ABOVE | SAME);

  /**
   * How a key's value may compare with an operand.
   *
   * @param operand a BigDecimal, a String or another Key
   */
  private record Fact(Key key, int orders, Object operand) {
    boolean contradicts(Fact other) {
      if (!key.equals(other.key)) {
        return false;
      }
      if (operand.equals(other.operand)) {
        return (orders & other.orders) == 0;
      }
      if (operand instanceof BigDecimal mine && other.operand instanceof BigDecimal theirs) {
        return mine.compareTo(theirs) < 0
            ? (orders & ABOVE) == 0 && (other.orders & BELOW) == 0
            : (orders & BELOW) == 0 && (other.orders & ABOVE) == 0;
      }
      return operand instanceof String
          && other.operand instanceof String
          && orders == SAME
          && other.orders == SAME;
    }
  }

  private final Sharing sharing;
  private final KeyIndex index;

  ExclusiveGuards(Sharing sharing, KeyIndex index) {
    this.sharing = sharing;
    this.index = index;
  }

  /** Whether each write excludes these accesses of every other child. */
  boolean keepWritesApartFrom(Function<Sharing.Part, List<Access>> others) {
    List<Sharing.Part> parts = sharing.parts();
    if (parts.stream().mapToInt(part -> part.writes().size() + part.reads().size()).sum()
        > MOST_ACCESSES) {
      return false;
    }
    for (Sharing.Part writer : parts) {
      for (Access write : writer.writes()) {
        List<Fact> known = factsAt(write);
        boolean apart =
            parts.stream()
                .filter(part -> !part.child().equals(writer.child()))
                .flatMap(part -> others.apply(part).stream())
                .allMatch(other -> !known.isEmpty() && contradict(known, factsAt(other)));
        if (!apart) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean contradict(List<Fact> these, List<Fact> those) {
    return these.stream().anyMatch(fact -> those.stream().anyMatch(fact::contradicts));
  }

  /** What the guards between an access and the Parallel say about keys that no child writes. */
  private List<Fact> factsAt(Access access) {
    List<Fact> facts = new ArrayList<>();
    PlanNode node = access.node();
    if (!access.isInGuard()) {
      addOwn(node, facts);
    }
    for (PlanNode parent = node.parent();
        parent != null && !parent.equals(sharing.parallel());
        parent = parent.parent()) {
      addOwn(parent, facts);
      if (parent.has(Habit.ADVANCES_ON_SUCCESS)) {
        parent.children().subList(0, node.position()).stream()
            .takeWhile(earlier -> earlier.isCondition() && earlier.hooks().isEmpty())
            .limit(MOST_ACCESSES)
            .forEach(earlier -> addOwn(earlier, facts));
      }
      node = parent;
    }
    return facts.stream()
        .filter(fact -> index.writes(fact.key(), sharing.parallel()).isEmpty())
        .limit(MOST_ACCESSES)
        .toList();
  }

  private static void addOwn(PlanNode node, List<Fact> facts) {
    node.hooks()
        .forEach(
            (hook, script) -> {
              if (hook.isPrecondition()) {
                new Reader(node.scope(), script, facts).add(hook == Hook.WHILE);
              }
            });
    for (Wire wire : node.wires()) {
      if (wire.script() != null && wire.port().role() == PortModel.Role.GUARD) {
        new Reader(node.scope(), wire.script(), facts).add(true);
      }
    }
  }

  /** Collects what follows from one script's being true, or false. */
  private record Reader(Scope scope, PlannedScript script, List<Fact> facts) {
    void add(boolean truth) {
      List<Expression> statements = script.script().statements();
      if (statements.size() == 1) {
        add(statements.get(0), truth);
      }
    }

    private void add(Expression expression, boolean truth) {
      if (expression instanceof Expression.Prefix prefix && prefix.operator() == Operator.NOT) {
        add(prefix.operand(), !truth);
      } else if (expression instanceof Binary both
          && both.operator() == (truth ? Operator.AND : Operator.OR)) {
        add(both.left(), truth);
        add(both.right(), truth);
      } else if (expression instanceof Comparison test && test.operators().size() == 1) {
        int orders = ORDERS.getOrDefault(test.operators().get(0), ANYHOW);
        if (operand(test.operands().get(0)) instanceof Key key) {
          add(key, truth ? orders : ANYHOW ^ orders, operand(test.operands().get(1)));
        }
      } else if (operand(expression) instanceof Key flag) {
        add(flag, truth ? BELOW | ABOVE : SAME, BigDecimal.ZERO);
      }
    }

    private void add(Key key, int orders, @Nullable Object operand) {
      if (operand != null) {
        facts.add(new Fact(key, orders, operand));
      }
    }

    private @Nullable Object operand(Expression expression) {
      if (expression instanceof Expression.Name name) {
        Long constant = script.constants().get(name.name());
        return constant == null ? scope.resolve(name.name()) : exact(constant);
      }
      if (expression instanceof Expression.Literal literal) {
        return literal.value() instanceof Number number ? exact(number) : literal.value();
      }
      return null;
    }
  }

  /** Equal for equal numbers, and for no others. Null for infinity. */
  private static @Nullable BigDecimal exact(Number number) {
    if (number instanceof Long whole) {
      return BigDecimal.valueOf(whole).stripTrailingZeros();
    }
    double real = number.doubleValue();
    return Double.isFinite(real) ? new BigDecimal(real).stripTrailingZeros() : null;
  }
}
