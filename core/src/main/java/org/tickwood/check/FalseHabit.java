package org.tickwood.check;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Finds Java rules that do what their own habits rule out. */
public final class FalseHabit {
  public static final RuleInfo RULE =
      new RuleInfo(
          "false-habit",
          "A control or decorator written in Java does not behave as it declares. A"
              + " habit is a declared promise about a node's behavior, such as `reactive`,"
              + " and this node's `Rule` can break one.");

  private FalseHabit() {}

  static void check(Prover prover, Consumer<Finding> report) {
    Map<String, NodeModel> registered = prover.plan().vocabulary().registered();
    Set<String> reported = new HashSet<>();
    for (PlanNode node : prover.plan().nodes()) {
      NodeModel coded =
          node.children().isEmpty() || node.origin() != PlanNode.Origin.JAVA
              ? null
              : registered.get(node.model().id());
      String breach =
          coded == null || coded.habits().isEmpty() ? null : prover.facts().falseHabit(node);
      if (breach != null && reported.add(node.model().id())) {
        report.accept(
            RULE.at(
                    node.span(),
                    Grade.REFUSED_HARMFUL,
                    "the rule of "
                        + node
                        + " declares the habit "
                        + breach
                        + ". A habit is a promise about how a node behaves, and this code breaks it")
                .suggesting(
                    "mend the rule, or take the habit away: the prover needs none for a Java"
                        + " rule, because it analyzes the code itself"));
      }
    }
  }
}
