package org.tickwood.cli.check;

import java.io.PrintWriter;
import java.util.Map;
import org.tickwood.Nodes;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.ValueTypes;
import org.tickwood.purity.Verdict;
import org.tickwood.text.FindingText;

/** Lists what the bytecode of each Java condition shows. */
final class Verdicts {
  private Verdicts() {}

  /** Returns whether any condition is refused. */
  static boolean list(Nodes nodes, PrintWriter out) {
    Map<String, Verdict> verdicts = nodes.verdicts();
    int width = verdicts.keySet().stream().mapToInt(String::length).max().orElse(0);
    boolean refused = false;
    for (NodeModel model : nodes.models()) {
      Verdict verdict = verdicts.get(model.id());
      if (verdict != null) {
        String refusal = verdict.refusal(model);
        refused |= refusal != null;
        String text =
            refusal != null
                ? "refused\n" + refusal
                : describe(model, verdict, nodes.vocabulary().types());
        String margin = model.id() + " ".repeat(width + 2 - model.id().length());
        for (String line : text.lines().toList()) {
          out.println(FindingText.printable(margin + line));
          margin = " ".repeat(width + 4);
        }
      }
    }
    return refused;
  }

  private static String describe(NodeModel model, Verdict verdict, ValueTypes types) {
    if (model.effects() != null) {
      return "allowed effects: " + model.effects();
    }
    return switch (verdict.level()) {
      case PURE -> "pure" + advice(model, types);
      case READS_OUTSIDE_STATE -> "reads outside state: " + verdict.summary();
      case UNPROVEN, EFFECT -> "unproven: " + verdict.summary();
    };
  }

  private static String advice(NodeModel model, ValueTypes types) {
    if (model.kind() != Kind.UNSPECIFIED) {
      return "";
    }
    return model.ports().stream()
        .filter(port -> !types.named(port.type()).isImmutable())
        .findFirst()
        .map(
            port ->
                ", but its input '"
                    + port.name()
                    + "' can change in place, so it cannot be skipped")
        .orElse(": give it the kind pure, and it is skipped until an input is written");
  }
}
