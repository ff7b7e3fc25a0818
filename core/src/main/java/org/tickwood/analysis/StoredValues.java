package org.tickwood.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.Scope;
import org.tickwood.plan.Wire;
import org.tickwood.script.Expression;
import org.tickwood.script.Operator;

/** For each key of a plan, all that may give it a value, in the order of a first run. */
public final class StoredValues {
  /** A script at one use of its node. */
  public record Placed(PlanNode node, String attribute, PlannedScript script, boolean isGuard) {}

  private final Map<Key, List<StoredValue>> byKey = new LinkedHashMap<>();
  private final Map<Key, StoredValue> firsts = new HashMap<>();
  private final Map<Key, PlanNode> lastReaders = new HashMap<>();
  private final Set<Key> removed = new HashSet<>();
  private final List<Placed> scripts = new ArrayList<>();

  public StoredValues(Plan plan) {
    for (Key key : plan.keys()) {
      Object value = key.initialValue();
      PlanNode owner = key.scope().owner();
      if (value != null && owner != null) {
        add(
            key,
            new StoredValue(
                owner,
                key.scope(),
                key.name(),
                key.declaredAt(),
                StoredValue.Means.SUBTREE_LITERAL,
                ValueSort.ofValue(value),
                value,
                true));
      }
    }
    visit(plan.root());
  }

  /** The keys that something stores into. */
  public Set<Key> keys() {
    return byKey.keySet();
  }

  public List<StoredValue> into(Key key) {
    return byKey.getOrDefault(key, List.of());
  }

  /** Whether the host or some node gives the entry a first value. */
  public boolean supply(Key key) {
    return firsts.containsKey(key) || key.initialValue() != null || key.isHosts();
  }

  /** Whether some node may read the entry. */
  public boolean isRead(Key key) {
    return lastReaders.containsKey(key);
  }

  /** Whether one that stands later in the tree than a node may. */
  public boolean isReadAfter(Key key, PlanNode node) {
    return lastReaders.getOrDefault(key, node).uid() > node.uid();
  }

  /** The store that decides what sort of value the entry holds; null if none does for good. */
  public @Nullable StoredValue first(Key key) {
    return key.isHosts() || removed.contains(key) ? null : firsts.get(key);
  }

  /** The sort that the entry keeps once it has a value. */
  public ValueSort held(Key key) {
    StoredValue first = first(key);
    ValueSort declared = ValueSort.ofType(key.type());
    return first == null || (declared.isNumber() && first.means() != StoredValue.Means.SCRIPT)
        ? declared
        : declared.isNumber() && !first.sort().isNumber() ? declared : first.sort();
  }

  public List<Placed> scripts() {
    return scripts;
  }

  public ValueSort sortOf(Expression expression, Placed place) {
    return ValueSort.of(
        expression,
        name ->
            place.script().constants().containsKey(name)
                ? ValueSort.REAL
                : held(place.node().scope().resolve(name)));
  }

  private void visit(PlanNode node) {
    for (Access access : node.accesses()) {
      Key key = access.key();
      if (key != null && !access.writes()) {
        lastReaders.put(key, node);
      }
      if (key != null && !access.reads()) {
        addPort(access, key);
      }
    }
    for (Wire wire : node.wires()) {
      if (wire.script() != null) {
        boolean isGuard = wire.port().role() == PortModel.Role.GUARD;
        addScript(new Placed(node, wire.port().name(), wire.script(), isGuard));
      }
    }
    for (PlanNode child : node.children()) {
      visit(child);
    }
    for (Map.Entry<Hook, PlannedScript> hook : node.hooks().entrySet()) {
      Hook sort = hook.getKey();
      addScript(new Placed(node, sort.attribute(), hook.getValue(), sort.isPrecondition()));
    }
  }

  private void addPort(Access access, Key key) {
    PlanNode node = access.node();
    Wire wire = node.wire(access.via());
    if (wire == null) {
      if (node.hooks().keySet().stream().noneMatch(hook -> hook.attribute().equals(access.via()))) {
        add(key, access, StoredValue.Means.PORT, ValueSort.UNKNOWN, null);
      }
      return;
    }
    switch (wire.port().role()) {
      case VALUE, REQUIRED ->
          add(key, access, StoredValue.Means.PORT, ValueSort.ofType(wire.type()), null);
      case WRITTEN_KEY -> {
        Wire source = sourceOf(node);
        Object text = source == null ? null : source.literal();
        ValueSort sort =
            text != null
                ? ValueSort.TEXT
                : source != null && source.key() != null ? held(source.key()) : ValueSort.UNKNOWN;
        add(key, access, StoredValue.Means.COPY, sort, text);
      }
      case REMOVED_KEY -> removed.add(key);
      case LIST, SCRIPT, OPTIONAL_SCRIPT, GUARD, WATCHED_KEY, READ_AT_LOAD -> {}
    }
  }

  /** The port whose value a node stores under the key that it names. */
  public static @Nullable Wire sourceOf(PlanNode node) {
    return node.wires().stream()
        .filter(wire -> wire.port().role() == PortModel.Role.REQUIRED)
        .findFirst()
        .orElse(null);
  }

  private void addScript(Placed place) {
    scripts.add(place);
    for (Expression statement : place.script().script().statements()) {
      addAssignments(statement, place);
    }
  }

  private void addAssignments(Expression expression, Placed place) {
    for (Expression operand : expression.operands()) {
      addAssignments(operand, place);
    }
    if (expression instanceof Expression.Assignment assignment) {
      Scope scope = place.node().scope();
      String name = assignment.target().name();
      Key key = scope.resolve(name);
      Operator operator = assignment.operator();
      add(
          key,
          new StoredValue(
              place.node(),
              scope,
              name,
              place.script().span(),
              StoredValue.Means.SCRIPT,
              ValueSort.of(operator, ValueSort.UNKNOWN, sortOf(assignment.value(), place)),
              !assignment.isCompound() && assignment.value() instanceof Expression.Literal literal
                  ? literal.value()
                  : null,
              operator == Operator.DEFINE || (operator == Operator.ASSIGN && key.existsAtLoad())));
    }
  }

  private void add(
      Key key, Access at, StoredValue.Means means, ValueSort sort, @Nullable Object constant) {
    PlanNode node = at.node();
    add(
        key,
        new StoredValue(node, node.scope(), at.name(), at.span(), means, sort, constant, true));
  }

  private void add(Key key, StoredValue store) {
    byKey.computeIfAbsent(key, unused -> new ArrayList<>(2)).add(store);
    if (store.supplies()) {
      firsts.putIfAbsent(key, store);
    }
  }
}
