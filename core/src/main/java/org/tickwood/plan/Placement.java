package org.tickwood.plan;

import java.util.List;
import org.tickwood.attribute.Attributes;
import org.tickwood.attribute.Declarations;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Grade;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;

/** Reports the declarations on a node that would have no effect there. */
record Placement(Draft draft) {
  /** Format 3's word for {@code _autoremap}, of which the reader has already warned. */
  private static final String SHARED = "__shared_blackboard";

  /** Takes an attribute that starts with an underscore. */
  void check(PlanNode node, Attribute attribute) {
    String name = attribute.name();
    TreeNode written = node.written();
    if (Declarations.OF_CONDITIONS.contains(name) && !node.isCondition()) {
      draft.reportBad(
          attribute,
          name
              + " is for conditions, and "
              + node
              + " is none, so the attribute would have no effect",
          "move it to a condition");
    } else if (Declarations.OF_PARALLELS.contains(name) && !node.has(Habit.PARALLEL)) {
      draft.reportBad(
          attribute,
          name
              + " is for parallel nodes, and "
              + node
              + " is none, so the attribute would have no effect",
          "remove it, or mark the node's model with _parallel=\"true\"");
    } else if (Declarations.OF_MODELS.contains(name) && !Declarations.OF_USES.contains(name)) {
      draft.reportBad(
          attribute,
          name + " describes a node type, and has no meaning on one use of it",
          "move it to the node's entry in the <TreeNodesModel>");
    } else if (name.equals(Attributes.AUTOREMAP)) {
      if (!written.isSubTree() && node.origin() != PlanNode.Origin.UNKNOWN) {
        String problem = name + " only applies to a SubTree, so it has no effect on " + node;
        draft.report(
            PlanRules.BAD_ATTRIBUTE
                .at(attribute.span(), Grade.WARNING, problem)
                .suggesting("move it to a <SubTree>, or remove it"));
      }
    } else if (Declarations.isUnknown(name)
        && node.model().port(name) == null
        && !(name.equals(SHARED) && written.isSubTree())) {
      List<String> fitting =
          Declarations.OF_USES.stream().filter(it -> written.attribute(it) == null).toList();
      draft.report(Declarations.unknown(PlanRules.MISSPELT_ATTRIBUTE, attribute, fitting));
    }
  }

  /**
   * A subtree, and a node without a model, take any attribute for a port. So there, nothing else
   * notices a declaration that lacks its underscore.
   */
  void checkPorts(PlanNode node, Document document) {
    if (!node.written().isSubTree() && node.origin() != PlanNode.Origin.UNKNOWN) {
      return;
    }
    for (Attribute attribute : node.written().attributes()) {
      Declarations.lackingUnderscore(attribute)
          .filter(meant -> !isPortOfSubtree(attribute.name(), node, document))
          .ifPresent(meant -> reportPort(node, attribute, meant));
    }
  }

  private static boolean isPortOfSubtree(String name, PlanNode node, Document document) {
    if (!node.written().isSubTree()) {
      return false;
    }
    NodeModel model = document.subtreeModels().get(node.written().id());
    return (model != null && model.port(name) != null)
        || node.subtreeAccesses().stream().anyMatch(access -> isThrough(name, node, access));
  }

  private static boolean isThrough(String port, PlanNode subtree, Access access) {
    Key key = access.key();
    return key != null && key.name().equals(port) && subtree.equals(key.scope().owner());
  }

  private void reportPort(PlanNode node, Attribute attribute, String meant) {
    String problem =
        "'"
            + attribute.name()
            + "' is read as a port of "
            + node
            + ", so it has no special meaning";
    draft.report(
        PlanRules.MISSPELT_ATTRIBUTE
            .at(attribute.span(), Grade.WARNING, problem)
            .suggesting("did you mean '" + meant + "'? If it is a port, add it to the model"));
  }
}
