package org.tickwood.plan;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;
import org.tickwood.version.Versions;

/** Checks what BehaviorTree.CPP checks in every tree of a file, whether it runs or not. */
final class Shapes {
  private final Catalog catalog;
  private final Draft draft;
  private final Set<String> unmodelled = new HashSet<>();

  Shapes(Catalog catalog, Draft draft) {
    this.catalog = catalog;
    this.draft = draft;
  }

  void check(Tree tree) {
    Catalog.Entry namesake = catalog.find(tree.id());
    if (namesake != null && !draft.btcpp().has(Quirk.UNCHECKED_TREE_IDS)) {
      Grade grade = namesake.origin() == PlanNode.Origin.MODEL ? Grade.INCOMPLETE : Grade.FATAL;
      draft.report(
          PlanRules.NAME_CLASH
              .at(
                  tree.span(),
                  grade,
                  "the tree '"
                      + tree.id()
                      + "' has the ID of a node, so a tag with that ID could mean either")
              .suggesting("give the tree another ID"));
    }
    check(tree.root(), new HashMap<>(), draft.readerOf(tree));
  }

  private void check(TreeNode node, Map<String, TreeNode> subtreeNames, BtcppVersion reader) {
    Catalog.Entry type = catalog.describe(node);
    if (node.isSubTree()) {
      if (!reader.has(Quirk.UNCHECKED_NAMES)) {
        checkSubTreeName(node, subtreeNames);
      }
    } else if (type.origin() == PlanNode.Origin.UNKNOWN && unmodelled.add(node.id())) {
      draft.report(
          PlanRules.UNMODELLED_NODE
              .at(
                  node.span(),
                  Grade.NOTE,
                  "'" + node.id() + "' has no model, so its ports are not checked")
              .suggesting("describe it in a <TreeNodesModel>"));
    }
    checkVersion(node, type);
    checkChildren(node, type);
    for (TreeNode child : node.children()) {
      check(child, subtreeNames, reader);
    }
  }

  private void checkVersion(TreeNode node, Catalog.Entry type) {
    BtcppVersion later = draft.btcpp().laterVersionWith(node.id());
    if (later != null && !node.isSubTree() && type.origin() == PlanNode.Origin.BUILT_IN) {
      String problem =
          "%s has no node %s, which came with %s".formatted(draft.btcpp(), node.id(), later);
      draft.report(
          Versions.NOT_IN_VERSION
              .at(node.span(), Grade.FATAL, problem)
              .suggesting("if the robot has one of its own, describe it in a <TreeNodesModel>"));
    }
  }

  private void checkSubTreeName(TreeNode node, Map<String, TreeNode> names) {
    TreeNode twin = node.attribute("name") == null ? null : names.putIfAbsent(node.name(), node);
    if (twin != null) {
      draft.report(
          PlanRules.NAME_CLASH
              .at(
                  node.span(),
                  Grade.FATAL,
                  "two subtrees of one tree are named '" + node.name() + "'")
              .with(List.of(new Finding.Remark(twin.span(), "the other one")))
              .suggesting("rename one, or leave out its name"));
    }
  }

  void checkChildren(TreeNode node, Catalog.Entry type) {
    NodeModel.Arity arity = type.model().children();
    int count = node.children().size();
    if (count < arity.least() || count > arity.most()) {
      boolean certain =
          type.origin() == PlanNode.Origin.BUILT_IN || type.origin() == PlanNode.Origin.JAVA;
      draft.report(
          PlanRules.CHILD_COUNT
              .at(
                  node.span(),
                  certain ? Grade.FATAL : Grade.INCOMPLETE,
                  node.id() + " takes " + describe(arity) + ", but has " + count)
              .suggesting(
                  count < arity.least()
                      ? "add the missing children, or remove the node"
                      : arity.most() == 0
                          ? "close it with '/>' before the next node"
                          : "group children in a Sequence"));
    }
    // BehaviorTree.CPP refuses this by name, so a file that did it would not load there.
    if (node.id().equals("ReactiveSequence")
        && !draft.btcpp().has(Quirk.UNCHECKED_REACTIVE_CHILDREN)
        && node.children().stream().filter(child -> child.id().equals("AsyncSequence")).count()
            > 1) {
      draft.report(
          PlanRules.CHILD_COUNT
              .at(node.span(), Grade.FATAL, "a ReactiveSequence takes at most one AsyncSequence")
              .suggesting("join them into one"));
    }
  }

  private static String describe(NodeModel.Arity arity) {
    if (arity.most() == 0) {
      return "no children";
    }
    String least = arity.least() == 1 ? "1 child" : arity.least() + " children";
    if (arity.most() == Integer.MAX_VALUE) {
      return "at least " + least;
    }
    return arity.least() == arity.most()
        ? "exactly " + least
        : arity.least() + " to " + arity.most() + " children";
  }
}
