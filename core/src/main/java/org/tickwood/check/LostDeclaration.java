package org.tickwood.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.text.Nearest;
import org.tickwood.text.Typos;

/** Finds model entries whose declarations do not reach the node that they were written for. */
public final class LostDeclaration implements Check {
  public static final RuleInfo RULE =
      new RuleInfo(
          "lost-declaration",
          "A declaration such as `_kind`, `_habits` or `_claims` has no effect. The ID"
              + " of its `<TreeNodesModel>` entry differs from the node's ID by a typo, or"
              + " the node's own code overrides the entry. The rule also reports two names in"
              + " `_claims` that differ by a typo, since Tickwood would treat them as"
              + " different resources.");

  /** Keeps the search short among thousands of generated names. */
  private static final int MOST_COMPARED = 500;

  LostDeclaration() {}

  /** Whether an entry in a file says more than a palette can. */
  public static boolean declaresAnything(NodeModel entry) {
    return !entry.equals(NodeModel.of(entry.id(), entry.category(), entry.ports(), entry.span()))
        && entry.span().text().matches("(?s).*\\s_\\w+\\s*=.*");
  }

  @Override
  public void run(Plan plan, Mode mode, Consumer<Finding> report) {
    reportMisspeltClaims(plan, report);
    List<NodeModel> entries =
        plan.document().models().values().stream()
            .filter(LostDeclaration::declaresAnything)
            .toList();
    if (entries.isEmpty()) {
      return;
    }
    Map<String, PlanNode> uses = new LinkedHashMap<>();
    for (PlanNode node : plan.nodes()) {
      if (!node.written().isSubTree()) {
        uses.putIfAbsent(node.model().id(), node);
      }
    }
    List<String> ids = uses.keySet().stream().limit(MOST_COMPARED).toList();
    for (NodeModel entry : entries) {
      PlanNode use = uses.get(entry.id());
      if (use != null) {
        overruled(entry, use).ifPresent(report);
      } else if (!plan.vocabulary().registered().containsKey(entry.id())) {
        Nearest.to(entry.id(), ids)
            .map(uses::get)
            .flatMap(near -> misspelt(entry, near))
            .ifPresent(report);
      }
    }
  }

  /** Actions with different claims neither halt nor wait for each other, and may run at once. */
  private static void reportMisspeltClaims(Plan plan, Consumer<Finding> report) {
    Map<String, PlanNode> holders = new LinkedHashMap<>();
    plan.nodes().forEach(node -> node.claims().forEach(claim -> holders.putIfAbsent(claim, node)));
    if (holders.size() < 2) {
      return;
    }
    Typos typos = new Typos(holders.keySet());
    Set<Set<String>> pairs = new HashSet<>();
    holders.forEach(
        (claim, node) -> {
          String twin = typos.meantBy(claim).orElse(claim + "s");
          PlanNode other = holders.get(twin);
          if (other != null && node.hasClaimsApartFrom(other) && pairs.add(Set.of(claim, twin))) {
            String problem =
                ("%s has '%s' in its _claims and %s has '%s'. These count as different"
                        + " resources, so neither action is halted for the other or waits for it")
                    .formatted(node, claim, other, twin);
            report.accept(
                RULE.at(node.span(), Grade.WARNING, problem)
                    .with(List.of(new Finding.Remark(other.span(), "the other action")))
                    .suggesting(
                        "if they are the same resource, use one spelling. Otherwise, give them"
                            + " clearly different names"));
          }
        });
  }

  private static Optional<Finding> overruled(NodeModel entry, PlanNode use) {
    NodeModel model = use.model();
    List<String> lost = new ArrayList<>();
    if (entry.kind() != Kind.UNSPECIFIED && entry.kind() != model.kind()) {
      lost.add("the kind " + entry.kind());
    }
    if (entry.span().text().matches("(?s).*\\s_(habits|parallel)\\b.*")) {
      entry.habits().stream()
          .filter(habit -> !model.has(habit))
          .sorted()
          .forEach(habit -> lost.add("the habit " + habit));
    }
    if (!model.reads().containsAll(entry.reads()) || !model.writes().containsAll(entry.writes())) {
      lost.add("the keys of _reads and _writes");
    }
    if (!model.claims().containsAll(entry.claims())) {
      lost.add("its claims");
    }
    if (lost.isEmpty() || use.origin() == PlanNode.Origin.MODEL) {
      return Optional.empty();
    }
    String problem =
        ("the code of %s says what it does, so this entry cannot give it %s. What a"
                + " node's own code declares takes precedence over a <TreeNodesModel> entry")
            .formatted(entry.id(), String.join(", ", lost));
    boolean losesSafety = entry.kind() == Kind.SAFETY && model.kind() != Kind.SAFETY;
    return Optional.of(
        RULE.at(entry.span(), losesSafety ? Grade.REFUSED : Grade.WARNING, problem)
            .suggesting(
                use.origin() == PlanNode.Origin.BUILT_IN
                    ? "remove that from the entry"
                    : "declare that in the node's Java code, or remove it from the entry"));
  }

  /**
   * The entry is for no node of this tree, and {@code near} has nearly its ID. A palette serves
   * many trees, so that is a slip only if the node lacks what the entry declares.
   */
  private static Optional<Finding> misspelt(NodeModel entry, PlanNode near) {
    NodeModel model = near.model();
    boolean isOneSlip = new Typos(List.of(model.id())).meantBy(entry.id()).isPresent();
    // One file that describes both nodes most likely means both.
    boolean isBeside = model.span().file().equals(entry.span().file());
    boolean isUnknown = near.origin() == PlanNode.Origin.UNKNOWN;
    if (entry.category().isLeaf() != model.category().isLeaf()
        || near.origin() == PlanNode.Origin.BUILT_IN
        || model
            .withPorts(entry.ports())
            .supplementedBy(entry)
            .equals(model.withPorts(entry.ports()))
        || !(isOneSlip || (!isBeside && differInLettersLeftOut(entry.id(), model.id())))
        || ((isBeside || isUnknown) && !entry.kind().isNeverSkipped())) {
      return Optional.empty();
    }
    boolean losesSafety =
        entry.kind() == Kind.SAFETY && near.evaluation().kind() == Kind.UNSPECIFIED;
    String problem =
        ("this entry is for '%s', but the tree has '%s', to which it does not apply."
                + " What this <TreeNodesModel> entry declares therefore has no effect")
            .formatted(entry.id(), model.id());
    return Optional.of(
        RULE.at(
                entry.span(),
                losesSafety && isOneSlip && !isBeside ? Grade.REFUSED : Grade.WARNING,
                problem)
            .with(List.of(new Finding.Remark(near.span(), "the node in the tree")))
            .suggesting(
                "spell the two alike; if they are different nodes, describe both in one file"));
  }

  /** Other letters make another word, as in IsBatteryLow and IsBatteryOK. So do other digits. */
  private static boolean differInLettersLeftOut(String a, String b) {
    String shorter = (a.length() < b.length() ? a : b).toLowerCase(Locale.ROOT);
    String longer = (a.length() < b.length() ? b : a).toLowerCase(Locale.ROOT);
    int matched = 0;
    for (int i = 0; i < longer.length(); i++) {
      if (matched < shorter.length() && shorter.charAt(matched) == longer.charAt(i)) {
        matched++;
      } else if (Character.isDigit(longer.charAt(i))) {
        return false;
      }
    }
    return matched == shorter.length();
  }
}
