package org.tickwood.prove;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.prove.Assertion.Atom;
import org.tickwood.prove.Assertion.Event;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;
import org.tickwood.script.Script;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.text.Nearest;
import org.tickwood.wiring.Fault;

/**
 * An assertion about one use of a tree, with its names resolved. It says what the assertion means
 * on a run, both for the search and for the engine's replay of what that has found.
 */
public final class Claim {
  /** Ends a search in which the assertion meets a value that it cannot be evaluated on. */
  public static final class IllTyped extends RuntimeException {
    private static final long serialVersionUID = 1;

    IllTyped(Fault cause) {
      super(cause.getMessage());
    }

    public Finding about(Assertion assertion) {
      return Assertion.FAULTY
          .at(
              assertion.span(),
              Grade.REFUSED_HARMFUL,
              "this assertion cannot be evaluated: " + getMessage())
          .suggesting(
              "compare numbers with numbers, as in n != 0, and text with text in single quotes");
    }
  }

  /** What {@link #step} gives once a run violates the assertion, or shows a {@code possible}. */
  static final long SETTLED = -1;

  private static final long[] NO_ATOMS = new long[Event.values().length];

  final Assertion assertion;
  final Scope scope;
  final Map<String, Long> constants;
  final Set<Key> keys = new LinkedHashSet<>();

  /** For each node that is named, and each event: a bit for each atom that it makes true. */
  final Map<PlanNode, long[]> atomsOf = new LinkedHashMap<>();

  private final Map<String, Integer> placeholders = new HashMap<>();

  private Claim(Assertion assertion, Scope scope, Map<String, Long> constants) {
    this.assertion = assertion;
    this.scope = scope;
    this.constants = constants;
  }

  /**
   * Resolves an assertion in one tree of a plan: the main one, or a use of a subtree.
   *
   * @return null, after a finding, if it names what that tree does not have
   */
  public static @Nullable Claim of(
      Assertion assertion, Prover prover, Scope scope, Consumer<Finding> report) {
    Claim claim = new Claim(assertion, scope, prover.plan.vocabulary().constants());
    PlanNode owner = scope.owner();
    PlanNode top = owner == null ? prover.plan.root() : owner.children().get(0);
    List<Finding> faults = new ArrayList<>();
    for (Atom atom : assertion.atoms()) {
      List<PlanNode> nodes =
          atom.node().equals("root") ? List.of(top) : prover.names().find(atom.node(), top);
      if (nodes.isEmpty()) {
        faults.add(
            unknown(
                atom.nodeSpan(),
                "node with the name or ID '" + atom.node() + "'",
                prover.names().advice(atom.node())));
      }
      claim.add(atom, nodes);
    }
    assertion.clauses().forEach(clause -> claim.resolveKeys(clause, faults));
    faults.forEach(report);
    return faults.isEmpty() ? claim : null;
  }

  @SuppressWarnings("EnumOrdinal") // An array is looked into at every step of a search.
  private void add(Atom atom, List<PlanNode> nodes) {
    int bit = placeholders.size();
    placeholders.put(atom.placeholder(), bit);
    for (PlanNode node : nodes) {
      atomsOf.computeIfAbsent(node, first -> NO_ATOMS.clone())[atom.event().ordinal()] |= 1L << bit;
    }
  }

  private void resolveKeys(Assertion.Clause clause, List<Finding> faults) {
    for (Script.Use use : new Script("", List.of(clause.expression())).uses()) {
      String name = use.name().name();
      if (placeholders.containsKey(name) || constants.containsKey(name)) {
        continue;
      }
      Key key = scope.resolve(name);
      keys.add(key);
      if (key.index() < 0) {
        int start = clause.offset() + use.name().offset();
        String advice =
            Nearest.to(name, scope.keys().stream().map(Key::name).toList())
                .map(near -> "did you mean '" + near + "'?")
                .orElse("to refer to a node, write it as in: running(" + name + ")");
        faults.add(
            unknown(
                new Span(assertion.span().source(), start, start + name.length()),
                "key '" + name + "'",
                advice));
      }
    }
  }

  private static Finding unknown(Span span, String what, String advice) {
    return Assertion.FAULTY
        .at(span, Grade.REFUSED_HARMFUL, "the tree has no " + what)
        .suggesting(advice);
  }

  public Assertion assertion() {
    return assertion;
  }

  /** The nodes that it names. */
  public List<PlanNode> nodes() {
    return List.copyOf(atomsOf.keySet());
  }

  /** The lowest node above all that are named; null if none is, or the root is. */
  @Nullable PlanNode top() {
    PlanNode top = atomsOf.keySet().stream().findFirst().orElse(null);
    for (PlanNode named : atomsOf.keySet()) {
      while (top != null && (top.equals(named) || !top.contains(named))) {
        top = top.parent();
      }
    }
    return top;
  }

  /** The atoms that an event of a node makes true. */
  @SuppressWarnings("EnumOrdinal")
  long atoms(PlanNode node, Event event) {
    return atomsOf.getOrDefault(node, NO_ATOMS)[event.ordinal()];
  }

  long atomsOfTick(PlanNode node, boolean wasRunning) {
    return atoms(node, Event.TICKED) | (wasRunning ? 0 : atoms(node, Event.STARTED));
  }

  long atomsOfResult(PlanNode node, int outcome) {
    return Statuses.isFinished(outcome)
        ? atoms(node, outcome == Move.SUCCESS ? Event.SUCCEEDED : Event.FAILED)
        : 0;
  }

  /**
   * What must be remembered after a tick. It starts at 0.
   *
   * @param ofKeys the truth of an expression without atoms; null if a key in it has no value
   */
  long step(long memory, long atoms, Function<Expression, @Nullable Boolean> ofKeys) {
    Boolean first = truth(assertion.first().expression(), atoms, ofKeys);
    Assertion.Clause second = assertion.second();
    boolean isTriggered = Boolean.TRUE.equals(first);
    boolean isAnswered =
        second != null && Boolean.TRUE.equals(truth(second.expression(), atoms, ofKeys));
    boolean waits = !isAnswered && (memory != 0 || isTriggered);
    return switch (assertion.form()) {
      case NEVER, POSSIBLE -> isTriggered ? SETTLED : 0;
      case ALWAYS -> Boolean.FALSE.equals(first) ? SETTLED : 0;
      case ONLY_AFTER -> memory != 0 || isAnswered ? 1 : isTriggered ? SETTLED : 0;
      case EVENTUALLY -> waits ? 1 : 0;
      case WITHIN -> !waits ? 0 : memory < assertion.ticks() ? memory + 1 : SETTLED;
    };
  }

  private @Nullable Boolean truth(
      Expression expression, long atoms, Function<Expression, @Nullable Boolean> ofKeys) {
    Integer bit = expression instanceof Expression.Name name ? placeholders.get(name.name()) : null;
    if (bit != null) {
      return ((atoms >> bit) & 1) != 0;
    } else if (!ScriptModel.isLogical(expression)) {
      return ofKeys.apply(withoutAtoms(expression, atoms));
    }
    Boolean left = truth(expression.operands().get(0), atoms, ofKeys);
    if (!(expression instanceof Expression.Binary binary)) {
      return left == null ? null : !left;
    }
    Boolean decisive = binary.operator() == Operator.OR;
    if (decisive.equals(left)) {
      return decisive;
    }
    Boolean right = truth(binary.right(), atoms, ofKeys);
    return (left != null || decisive.equals(right)) ? right : null;
  }

  private Expression withoutAtoms(Expression expression, long atoms) {
    return withValues(
        expression,
        name -> {
          Integer bit = placeholders.get(name);
          return bit == null ? null : (Object) (double) ((atoms >> bit) & 1);
        });
  }

  /** Puts a literal in the place of each name that has a value. */
  static Expression withValues(Expression expression, Function<String, @Nullable Object> values) {
    if (expression instanceof Expression.Name name) {
      Object value = values.apply(name.name());
      return value == null ? name : new Expression.Literal(value);
    }
    List<Expression> parts =
        expression.operands().stream().map(it -> withValues(it, values)).toList();
    if (expression instanceof Expression.Prefix prefix) {
      return new Expression.Prefix(prefix.operator(), parts.get(0));
    } else if (expression instanceof Expression.Binary binary) {
      return new Expression.Binary(binary.operator(), parts.get(0), parts.get(1));
    } else if (expression instanceof Expression.Comparison comparison) {
      return new Expression.Comparison(parts, comparison.operators());
    }
    return expression instanceof Expression.Choice
        ? new Expression.Choice(parts.get(0), parts.get(1), parts.get(2))
        : expression;
  }
}
