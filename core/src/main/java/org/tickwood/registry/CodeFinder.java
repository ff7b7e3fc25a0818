package org.tickwood.registry;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.node.Implementation;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;

/** Finds the code for each node of a plan, and reports those that have none. */
public final class CodeFinder {
  /** A node that the tree uses has no Java code. */
  public static final RuleInfo UNKNOWN_NODE =
      new RuleInfo(
          "unknown-node",
          "A node cannot run, because no Java code is registered for its ID or because"
              + " that code cannot be set up.");

  /** Searching for a near name is slow, and a report shows no more findings than this. */
  private static final int MOST_SUGGESTIONS = 200;

  private static final String WAYS_OUT =
      "register it in Nodes, or stub it: in Java with Loader.standIns (SUCCEEDING"
          + " takes no safety condition), in a scenario by describing it in a"
          + " <TreeNodesModel>. A stub is a placeholder that returns a status in place of"
          + " the real node";

  private static final String ADD_GAME_NODES =
      "if you mean the game node, add the game nodes with Nodes.gameNodes(), with --game-nodes, or"
          + " with \"game_nodes\": true in .tickwood.json or in a scenario";

  private final Function<PlanNode, @Nullable Implementation> codeOf;
  private final BiFunction<TreeNode, NodeModel, @Nullable Implementation> standIns;
  private final Plan plan;
  private final List<Finding> findings;
  private final Catalog catalog;
  private final Set<String> reported = new HashSet<>();

  public CodeFinder(
      Function<PlanNode, @Nullable Implementation> codeOf,
      BiFunction<TreeNode, NodeModel, @Nullable Implementation> standIns,
      Plan plan,
      List<Finding> findings) {
    this.codeOf = codeOf;
    this.standIns = standIns;
    this.plan = plan;
    this.findings = findings;
    this.catalog = new Catalog(plan.document(), plan.vocabulary());
  }

  /** In the order of the plan's nodes; incomplete if something was reported. */
  public List<Implementation> findAll(Document loaded, boolean substitutes) {
    List<Implementation> all = new ArrayList<>(plan.nodes().size());
    for (PlanNode node : plan.nodes()) {
      Implementation code = codeOf.apply(node);
      if (code == null) {
        report(node.written(), node.origin());
      } else {
        all.add(code);
      }
    }
    // BehaviorTree.CPP refuses an unknown name in a tree that does not run, too.
    Set<String> used =
        plan.scopes().stream().map(scope -> scope.tree().id()).collect(Collectors.toSet());
    if (!substitutes) {
      loaded.trees().values().stream()
          .filter(tree -> !used.contains(tree.id()))
          .forEach(tree -> checkNames(tree.root()));
    }
    return all;
  }

  private void checkNames(TreeNode node) {
    Catalog.Entry type = catalog.describe(node);
    if (type.origin() == PlanNode.Origin.UNKNOWN
        && !node.isSubTree()
        && standIns.apply(node, type.model()) == null) {
      report(node, type.origin());
    }
    node.children().forEach(this::checkNames);
  }

  private void report(TreeNode node, PlanNode.Origin origin) {
    if (reported.add(node.id())) {
      boolean modelled = origin == PlanNode.Origin.MODEL;
      boolean isGameNode = NodeLibrary.game().models.containsKey(node.id());
      String waysOut =
          isGameNode ? ADD_GAME_NODES + "; for a node of your own, " + WAYS_OUT : WAYS_OUT;
      Optional<String> meant =
          modelled || isGameNode || reported.size() > MOST_SUGGESTIONS
              ? Optional.empty()
              : Nearest.to(node.id(), catalog.ids());
      findings.add(
          UNKNOWN_NODE
              .at(
                  node.span(),
                  Grade.FATAL,
                  modelled
                      ? "'" + node.id() + "' has a model, but no Java code"
                      : "there is no node '" + node.id() + "'")
              .suggesting(meant.map(id -> "did you mean '" + id + "'?").orElse(waysOut)));
    }
  }
}
