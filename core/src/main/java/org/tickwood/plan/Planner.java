package org.tickwood.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;

/** Expands a tree depth first, which is the order in which BehaviorTree.CPP creates entries. */
final class Planner {
  private final Document document;
  private final List<Substitution> substitutions;
  private final Catalog catalog;
  private final Draft draft;
  private final Expansion expansion;
  private final Shapes shapes;
  private final PortWiring ports;
  private final SubtreeWiring subtrees;
  private final Extensions extensions;
  private final Placement placement;
  private final List<PlanNode> nodes = new ArrayList<>();
  private final List<Scope> scopes = new ArrayList<>();

  Planner(Document written, Vocabulary vocabulary, List<Substitution> substitutions) {
    catalog = new Catalog(written, vocabulary);
    draft = new Draft(vocabulary);
    document = OlderSpelling.update(written, catalog, draft);
    this.substitutions = substitutions;
    expansion = new Expansion(document, draft);
    shapes = new Shapes(catalog, draft);
    ports = new PortWiring(draft);
    subtrees = new SubtreeWiring(document, draft);
    placement = new Placement(draft);
    extensions = new Extensions(draft);
  }

  Plan plan(@Nullable String main, Map<String, Object> entries) {
    draft.findings.addAll(document.findings());
    document.trees().values().forEach(shapes::check);
    Tree tree = choose(main == null ? document.main() : main);
    if (tree != null && expansion.isWithinLimits(tree)) {
      Scope root = new Scope(null, tree, Scope.Autoremap.NONE);
      scopes.add(root);
      entries.forEach((name, value) -> store(draft.adopt(root.resolve(name)), value));
      expand(tree.root(), null, 0, root);
      new Literals(draft).checkStoredText(nodes);
    }
    return new Plan(
        document,
        draft.vocabulary,
        List.copyOf(nodes),
        List.copyOf(scopes),
        List.copyOf(draft.keys),
        List.copyOf(draft.findings));
  }

  private @Nullable Tree choose(@Nullable String id) {
    Map<String, Tree> trees = document.trees();
    Tree tree =
        id != null ? trees.get(id) : trees.size() == 1 ? trees.values().iterator().next() : null;
    boolean explained =
        document.findings().stream().anyMatch(finding -> finding.grade() == Grade.FATAL);
    if (tree == null && !explained) {
      String problem =
          trees.isEmpty()
              ? "the file has no tree"
              : id == null
                  ? "the file has several trees and names none as the main one"
                  : "there is no tree '" + id + "'";
      String suggestion =
          trees.isEmpty()
              ? "add a <BehaviorTree>"
              : (id == null ? "set main_tree_to_execute to one of " : "choose one of ")
                  + trees.keySet().stream().limit(10).toList();
      draft.report(
          PlanRules.MAIN_TREE
              .at(new Span(document.source(), 0, 0), Grade.FATAL, problem)
              .suggesting(suggestion));
    }
    return tree;
  }

  private void store(Key key, Object value) {
    key.giveToHost();
    if (value instanceof ValueType declared) {
      key.create(declared, null, Span.NOWHERE);
      return;
    }
    ValueType type =
        value instanceof String ? ValueType.ANY : draft.vocabulary.types().ofValue(value);
    key.create(type, ValueType.toStored(value), Span.NOWHERE);
  }

  private PlanNode expand(TreeNode original, @Nullable PlanNode parent, int position, Scope scope) {
    int uid = nodes.size() + 1;
    TreeNode written =
        substitutions.isEmpty()
            ? original
            : substitute(original, PlanNode.path(scope, original, uid));
    Catalog.Entry type =
        substitutions.isEmpty()
            ? catalog.describe(written)
            : catalog.describeInPlaceOf(original, written);
    boolean isRecursive = expansion.isRecursive(written);
    if (isRecursive) {
      type = new Catalog.Entry(type.model(), PlanNode.Origin.UNKNOWN);
    }
    PlanNode node = new PlanNode(uid, written, type, parent, position, scope, draft.accesses);
    nodes.add(node);
    Map<Hook, PlannedScript> hooks = new EnumMap<>(Hook.class);
    readHooks(node, true, hooks);
    if (!written.isSubTree()) {
      node.wires = ports.wire(node);
    }
    extensions.read(node);
    readHooks(node, false, hooks);
    node.hooks = hooks.isEmpty() ? Map.of() : Collections.unmodifiableMap(hooks);
    Scope inner = written.isSubTree() ? subtrees.open(node, isRecursive) : null;
    node.ownAccessesEnd = draft.accesses.size();

    if (inner != null) {
      scopes.add(inner);
      node.children = List.of(expand(inner.tree().root(), node, 0, inner));
    } else if (!written.children().isEmpty() && !written.isSubTree()) {
      List<PlanNode> children = new ArrayList<>();
      for (TreeNode child : written.children()) {
        children.add(expand(child, node, children.size(), scope));
      }
      node.children = List.copyOf(children);
    }
    node.subtreeAccessesEnd = draft.accesses.size();
    node.lastUid = nodes.size();
    extensions.finish(node);
    placement.checkPorts(node, document);
    return node;
  }

  private void readHooks(PlanNode node, boolean preconditions, Map<Hook, PlannedScript> hooks) {
    for (Attribute attribute : node.written().attributes()) {
      if (!attribute.name().startsWith("_")) {
        continue;
      }
      for (Hook hook : Hook.values()) {
        if (hook.isPrecondition() == preconditions && hook.attribute().equals(attribute.name())) {
          PlannedScript script = draft.script(node, attribute, draft.vocabulary.constants());
          if (script != null) {
            hooks.put(hook, script);
          }
        }
      }
    }
  }

  private TreeNode substitute(TreeNode node, String path) {
    for (Substitution rule : substitutions) {
      if (rule.matches(node, path)) {
        Catalog.Entry type = catalog.find(rule.id());
        TreeNode replaced = rule.applyTo(node, type == null ? null : type.model());
        shapes.checkChildren(replaced, catalog.describe(replaced));
        return replaced;
      }
    }
    return node;
  }
}
