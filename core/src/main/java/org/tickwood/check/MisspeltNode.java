package org.tickwood.check;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.text.Typos;
import org.tickwood.tree.TreeNode;

/** Finds a node without a model whose ID is very near a known one. */
public final class MisspeltNode implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "misspelt-node",
          "An unknown node's ID differs from that of a known node by a typo, or is the"
              + " ID of a tree. Unless a plugin registers exactly that ID, the file does not"
              + " load.");

  MisspeltNode() {}

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    Map<Span, TreeNode> unknown = new LinkedHashMap<>();
    for (PlanNode node : plan.nodes()) {
      if (node.origin() == PlanNode.Origin.UNKNOWN && !node.written().isSubTree()) {
        unknown.putIfAbsent(node.span(), node.written());
      }
    }
    if (unknown.isEmpty()) {
      return;
    }
    Catalog catalog = new Catalog(plan.document(), plan.vocabulary());
    Typos known = new Typos(catalog.ids());
    Map<String, Optional<String>> meant = new HashMap<>();
    for (TreeNode node : unknown.values()) {
      if (plan.document().trees().containsKey(node.id())) {
        report.accept(
            RULE.at(
                    node.span(),
                    Grade.WARNING,
                    "'" + node.id() + "' is the ID of a tree, so it cannot be used as a tag")
                .suggesting("write <SubTree ID=\"" + node.id() + "\"/>"));
      } else {
        meant
            .computeIfAbsent(node.id(), known::meantBy)
            .map(catalog::model)
            .filter(node::fits)
            .ifPresent(model -> report.accept(finding(node, model.id())));
      }
    }
  }

  private static Finding finding(TreeNode node, String meant) {
    return RULE.at(
            node.span(),
            Grade.WARNING,
            "the node '" + node.id() + "' is not known, but '" + meant + "' is")
        .suggesting("did you mean '" + meant + "'? If not, add it to a <TreeNodesModel>");
  }
}
