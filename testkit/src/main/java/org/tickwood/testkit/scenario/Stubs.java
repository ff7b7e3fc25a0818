package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.model.Category;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Implementation;
import org.tickwood.node.Move;
import org.tickwood.node.Output;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Vocabulary;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;

/** Stands in for the nodes of one load that have no Java code. */
final class Stubs {
  private record PassThrough(ScriptPlayer player, Map<String, Output<Object>> outputs)
      implements Rule {
    @Override
    public int start(Tick tick) {
      player.answer(0, true, -1);
      player.write(tick, outputs);
      return 0;
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      return Move.give(status);
    }
  }

  private final Map<String, LeafScript> leaves;
  private final Map<String, List<LeafScript>> byPlainName = new HashMap<>();
  private final Calls calls;

  Stubs(Map<String, LeafScript> leaves, Calls calls) {
    this.leaves = leaves;
    this.calls = calls;
    leaves.forEach(
        (name, script) -> {
          // A node's own name may end as if it had a uid.
          for (String plain : Set.copyOf(List.of(name, LeafScript.plainName(name)))) {
            byPlainName.computeIfAbsent(plain, first -> new ArrayList<>()).add(script);
          }
        });
  }

  /**
   * Stands in for the nodes without code that pass a test, and for those with code that pass
   * another.
   */
  Loader.StandIns where(BiPredicate<TreeNode, NodeModel> isWanted, Predicate<PlanNode> isReplaced) {
    return new Loader.StandIns() {
      @Override
      public @Nullable Implementation of(TreeNode node, NodeModel model) {
        return isWanted.test(node, model) ? standIn(node, model, node.name()) : null;
      }

      @Override
      public @Nullable Implementation of(PlanNode node) {
        boolean stands = replaces(node) || isWanted.test(node.written(), node.model());
        return stands ? standIn(node.written(), node.model(), LeafScript.ownName(node)) : null;
      }

      @Override
      public boolean replaces(PlanNode node) {
        return isReplaced.test(node);
      }
    };
  }

  /** Also serves a control, since {@link Fit} can say better than the loader what that lacks. */
  private Implementation standIn(TreeNode node, NodeModel model, String ownName) {
    LeafScript script =
        leaves.getOrDefault(ownName, leaves.getOrDefault(node.name(), LeafScript.SUCCEEDS));
    return model.category().isLeaf()
        ? StubLeaf.of(node, model, script, calls)
        : new Implementation.OfRule(
            model.category(),
            setup ->
                new PassThrough(
                    new ScriptPlayer(script), ScriptPlayer.outputs(model, script, setup)));
  }

  /**
   * Gives a model to each unknown leaf that the scenario names. It is a condition if {@code answer}
   * or {@code by_tick} has it only succeed or fail, the ports that it writes are outputs, and the
   * other attributes are inputs.
   */
  Document withNamedLeaves(Document document, Vocabulary vocabulary) {
    if (leaves.isEmpty()) {
      return document;
    }
    Catalog catalog = new Catalog(document, vocabulary);
    Map<String, List<TreeNode>> unknown =
        document.trees().values().stream()
            .flatMap(tree -> tree.nodes().stream())
            .filter(node -> !node.isSubTree() && node.children().isEmpty())
            .filter(node -> catalog.describe(node).origin() == PlanNode.Origin.UNKNOWN)
            .collect(Collectors.groupingBy(TreeNode::id));
    Map<String, NodeModel> models = new LinkedHashMap<>(document.models());
    unknown.forEach(
        (id, uses) -> {
          if (byPlainName.containsKey(id)
              || uses.stream().anyMatch(it -> byPlainName.containsKey(it.name()))) {
            models.put(id, infer(id, uses, catalog));
          }
        });
    return document.withModels(models);
  }

  private NodeModel infer(String id, List<TreeNode> uses, Catalog catalog) {
    Map<String, PortModel> ports = new TreeMap<>();
    boolean asks = false;
    boolean acts = false;
    for (TreeNode use : uses) {
      List<LeafScript> scripts = byPlainName.getOrDefault(use.name(), List.of());
      boolean isCondition = catalog.describe(use).model().category() == Category.CONDITION;
      asks |= scripts.stream().anyMatch(LeafScript::asks) || isCondition;
      acts |= !isCondition && scripts.stream().anyMatch(LeafScript::acts);
      acts |= use.category() == Category.ACTION;
      for (PortModel port : catalog.describe(use).model().ports()) {
        ports.putIfAbsent(port.name(), PortModel.of(port.name(), PortModel.Direction.INPUT, ""));
      }
    }
    for (TreeNode use : uses) {
      for (LeafScript script : byPlainName.getOrDefault(use.name(), List.of())) {
        script
            .writtenPorts()
            .forEach(
                port -> ports.replace(port, PortModel.of(port, PortModel.Direction.OUTPUT, "")));
      }
    }
    Category category = asks && !acts ? Category.CONDITION : Category.ACTION;
    return NodeModel.of(id, category, List.copyOf(ports.values()), Span.NOWHERE);
  }
}
