package org.tickwood.workspace.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.workspace.Workspace;

/** A model from an unrelated tree's file is too weak to show that a node lacks a port. */
final class BorrowedModels {
  private final Map<Span, PlanNode> byAttribute = new HashMap<>();
  private final Workspace workspace;
  private final Document file;

  BorrowedModels(Plan plan, Workspace workspace, Document file) {
    this.workspace = workspace;
    this.file = file;
    for (PlanNode node : plan.nodes()) {
      if (node.origin() == PlanNode.Origin.MODEL) {
        node.written().attributes().forEach(each -> byAttribute.putIfAbsent(each.span(), node));
      }
    }
  }

  /** The finding, as a note if only such a model supports it. */
  Finding weigh(Finding finding) {
    PlanNode node = byAttribute.get(finding.span());
    if (node == null
        || !finding.rule().equals(PlanRules.UNKNOWN_PORT)
        || !workspace.isBorrowedCopy(node.model(), node.written(), file)) {
      return finding;
    }
    String remark = "this model comes from another tree's file, and may be out of date";
    return finding
        .graded(Grade.NOTE)
        .with(List.of(new Finding.Remark(node.model().span(), remark)));
  }
}
