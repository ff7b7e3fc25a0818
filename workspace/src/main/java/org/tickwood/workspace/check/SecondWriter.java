package org.tickwood.workspace.check;

import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** Holds the trees to the settings' {@code single_writers}. */
final class SecondWriter {
  static final RuleInfo RULE =
      new RuleInfo(
          "second-writer",
          "`single_writers` in the settings says that only one node, or only your"
              + " application, may write a key, and another node writes it too.");

  /** In place of a node's name or ID. */
  private static final String HOST = "host";

  private SecondWriter() {}

  static void check(Plan plan, Map<String, String> writers, Consumer<Finding> report) {
    if (writers.isEmpty() || plan.nodes().isEmpty()) {
      return;
    }
    for (Access access : plan.root().subtreeAccesses()) {
      Key key = access.key();
      String writer = key == null || key.scope().owner() != null ? null : writers.get(key.name());
      if (key != null && writer != null && !access.reads() && !isWithin(access.node(), writer)) {
        report.accept(finding(access, key, writer));
      }
    }
  }

  /** The writer may be a subtree or a control, and then stands for all the nodes below it. */
  private static boolean isWithin(PlanNode node, String writer) {
    return !writer.equals(HOST)
        && Stream.iterate(node, Objects::nonNull, PlanNode::parent)
            .anyMatch(above -> above.name().equals(writer) || above.written().id().equals(writer));
  }

  private static Finding finding(Access access, Key key, String writer) {
    String message =
        "%s %s '%s', but the settings allow only %s to write it"
            .formatted(
                access.node(),
                access.writes() ? "writes" : "may write",
                key.name(),
                writer.equals(HOST) ? "the application" : writer);
    return RULE.at(access.span(), access.writes() ? Grade.REFUSED_HARMFUL : Grade.NOTE, message)
        .about(key.name())
        .with(access.node().scope().explain(access.name()))
        .suggesting(
            access.writes()
                ? "write another key, or change \"single_writers\" in .tickwood.json"
                : "give the node a model, so that the direction of '"
                    + access.via()
                    + "' is known");
  }
}
