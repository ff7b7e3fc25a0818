package org.tickwood.check;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.analysis.StoredValue;
import org.tickwood.analysis.StoredValues;
import org.tickwood.analysis.ValueSort;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.Scope;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.text.Numbers;

/** Finds type clashes in which a script or a stored literal is one of the two ends. */
final class ScriptTypes {
  private static final Set<Operator> TAKE_TEXT = Set.of(Operator.PLUS, Operator.JOIN);

  private final StoredValues stores;
  private final Consumer<Finding> report;

  private ScriptTypes(StoredValues stores, Consumer<Finding> report) {
    this.stores = stores;
    this.report = report;
  }

  static void check(Plan plan, StoredValues stores, Consumer<Finding> report) {
    ScriptTypes rule = new ScriptTypes(stores, report);
    for (Key key : stores.keys()) {
      for (StoredValue store : stores.into(key)) {
        if (store.means() == StoredValue.Means.SCRIPT || store.means() == StoredValue.Means.COPY) {
          rule.checkAgainstType(key, store);
          rule.checkAgainstFirst(key, store);
        }
      }
    }
    for (StoredValues.Placed place : stores.scripts()) {
      List<Expression> statements = place.script().script().statements();
      for (int i = 0; i < statements.size(); i++) {
        rule.checkOperand(statements.get(i), place.isGuard() && i == statements.size() - 1, place);
      }
    }
    for (Access access : plan.root().subtreeAccesses()) {
      if (access.key() != null && access.reads()) {
        rule.checkReader(access, access.key());
      }
    }
  }

  private void checkAgainstType(Key key, StoredValue store) {
    ValueType type = key.type();
    Object value = store.constant();
    // A fraction in an integer entry has a rule of its own.
    if (value != null
        && ValueSort.ofType(type).isNumber()
        && (store.sort() == ValueSort.TEXT
            || (type.isWhole() && store.sort() != ValueSort.FRACTION))
        && type.convert(value) == null) {
      report.accept(
          store
              .clash(PlanRules.TYPE_CLASH, store.describe() + ", which is " + type, declared(key))
              .suggesting("store " + type.expectation() + ", or use two keys"));
    }
  }

  /** The place that gave an entry its type, unless the host did. */
  static List<Finding.Remark> declared(Key key) {
    return key.declaredAt().equals(Span.NOWHERE) ? List.of() : List.of(key.declaration());
  }

  private void checkAgainstFirst(Key key, StoredValue store) {
    StoredValue first = stores.first(key);
    if (first == null || store.means() != StoredValue.Means.SCRIPT) {
      return;
    }
    ValueSort held = stores.held(key);
    boolean isWord =
        store.constant() instanceof String text
            && Numbers.realPrefix(text) == null
            && ValueType.BOOL.parse(text) == null;
    if ((held == ValueSort.TEXT && store.sort().isNumber())
        || (held.isNumber() && isWord && key.type().equals(ValueType.ANY))) {
      String message =
          store.describe() + ", which makes the tick throw an error after " + first.describe();
      report.accept(
          store
              .clash(PlanRules.TYPE_CLASH, message, first.remarks())
              .suggesting(
                  "a blackboard entry cannot change between text and number, so store the same"
                      + " type or use two keys"));
    }
  }

  private void checkOperand(Expression expression, boolean needsNumber, StoredValues.Placed place) {
    if (expression instanceof Expression.Name name) {
      if (needsNumber && !place.script().constants().containsKey(name.name())) {
        checkNumber(name.name(), place);
      }
      return;
    }
    for (Expression operand : expression.operands()) {
      checkOperand(operand, needsNumbers(expression), place);
    }
  }

  private static boolean needsNumbers(Expression expression) {
    if (expression instanceof Expression.Binary binary) {
      return !TAKE_TEXT.contains(binary.operator())
          || (binary.operator() == Operator.PLUS
              && binary.operands().stream()
                  .anyMatch(
                      side ->
                          side instanceof Expression.Literal literal
                              && literal.value() instanceof Number));
    }
    return expression instanceof Expression.Prefix;
  }

  private void checkNumber(String name, StoredValues.Placed place) {
    Scope scope = place.node().scope();
    Key key = scope.resolve(name);
    StoredValue first = stores.first(key);
    if (first != null && stores.held(key) == ValueSort.TEXT) {
      String message =
          "%s of %s needs a number or a boolean in '%s', but %s"
              .formatted(place.attribute(), place.node(), name, first.describe());
      report.accept(
          clash(place.script().span(), scope, name, message, first)
              .suggesting(
                  "compare it, as in " + name + " == true, or store a number with a script"));
    }
  }

  private void checkReader(Access read, Key key) {
    StoredValue first = stores.first(key);
    Wire wire = read.node().wire(read.via());
    if (first != null
        && wire != null
        && wire.port().role() != PortModel.Role.LIST
        && stores.held(key) == ValueSort.TEXT
        && first.constant() instanceof String text
        && !text.isEmpty()
        && wire.type().parse(text) == null) {
      String message =
          "'%s' of %s is %s, but %s"
              .formatted(read.via(), read.node(), wire.type(), first.describe());
      report.accept(
          clash(read.span(), read.node().scope(), read.name(), message, first)
              .suggesting("store " + wire.type().expectation() + ", or pass a key in braces"));
    }
  }

  private static Finding clash(
      Span span, Scope scope, String name, String message, StoredValue other) {
    return PlanRules.TYPE_CLASH
        .at(span, Grade.WARNING, message)
        .about(name)
        .with(
            Stream.concat(other.remarks().stream(), scope.explain(name).stream())
                .distinct()
                .toList());
  }
}
