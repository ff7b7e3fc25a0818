package org.tickwood.cli.explain;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.tickwood.check.ParallelChecks;
import org.tickwood.check.UncheckedSharing;
import org.tickwood.model.Habit;
import org.tickwood.plan.Access;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/** For each Parallel, what each child may read and write, and how each shared key is settled. */
final class ParallelSection implements Section {
  @Override
  public void print(Prover prover, Page page) {
    Plan plan = prover.plan();
    Mode mode = prover.mode();
    List<PlanNode> parallels =
        plan.nodes().stream().filter(node -> node.has(Habit.PARALLEL)).toList();
    page.heading(parallels.isEmpty() ? "Parallels: none" : "Parallels");
    KeyIndex index = new KeyIndex(plan);
    for (PlanNode parallel : parallels) {
      List<Finding> findings = ParallelChecks.findings(plan, mode, index, parallel);
      page.line(1, page.describe(parallel) + ": " + verdict(parallel, findings, mode));
      parallel.children().forEach(child -> printChild(parallel, child, page));
      for (Sharing sharing : index.sharedUnder(parallel)) {
        if (sharing.isConflict()) {
          page.row(2, "conflict", describe(sharing, mode));
        }
      }
      for (Finding finding : findings) {
        page.row(
            2,
            finding.grade().severity(mode).toString(),
            finding.message() + " [" + finding.rule().name() + "]");
      }
    }
  }

  private static String verdict(PlanNode parallel, List<Finding> findings, Mode mode) {
    if (findings.stream().anyMatch(finding -> finding.grade().stopsLoading(Mode.DEFAULT))) {
      return mode == Mode.COMPAT ? "depends on the order of its children" : "refused";
    }
    boolean unchecked =
        findings.stream().anyMatch(finding -> finding.rule().equals(UncheckedSharing.RULE));
    return switch (parallel.isolation().policy()) {
      case CONFLICT_FREE -> unchecked ? "no conflict found" : "conflict-free";
      case SNAPSHOT -> mode == Mode.COMPAT ? "snapshot, which --compat ignores" : "snapshot";
      case ORDERED -> "ordered, left to right";
    };
  }

  private static void printChild(PlanNode parallel, PlanNode child, Page page) {
    page.row(2, "child " + (child.position() + 1), page.describe(child));
    page.row(3, "reads", names(parallel, child, Access.Way.READ).orElse("nothing"));
    page.row(3, "writes", names(parallel, child, Access.Way.WRITE).orElse("nothing"));
    names(parallel, child, Access.Way.UNKNOWN).ifPresent(names -> page.row(3, "may write", names));
  }

  /** Keys that live in a subtree inside the child are left out, since no sibling can reach them. */
  private static Optional<String> names(PlanNode parallel, PlanNode child, Access.Way way) {
    Set<String> names = new TreeSet<>();
    for (Access access : child.subtreeAccesses()) {
      Key key = access.key();
      PlanNode owner = key == null ? null : key.scope().owner();
      if (access.way() == way && (owner == null || !child.contains(owner))) {
        names.add(
            key == null
                ? "(the key whose name is in " + access.name() + ")"
                : access.nameAt(parallel));
      }
    }
    return names.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", names));
  }

  private static String describe(Sharing sharing, Mode mode) {
    Isolation isolation = sharing.parallel().isolation();
    String merge = isolation.merges().get(sharing.key());
    String settled =
        switch (isolation.policy()) {
          case CONFLICT_FREE -> "nothing resolves this";
          case ORDERED -> "the children take turns from left to right";
          case SNAPSHOT -> {
            if (mode == Mode.COMPAT) {
              yield "nothing resolves this";
            }
            yield !sharing.isWriteWrite()
                ? "the readers get the value from the start of the tick"
                : merge == null ? "no _merge combines the values" : "merged by " + merge;
          }
        };
    String readers =
        sharing.isReadWrite() ? " and read by " + numbers(sharing.exposedReaders()) : "";
    return "%s is written by %s%s: %s"
        .formatted(sharing.name(), numbers(sharing.writers()), readers, settled);
  }

  private static String numbers(List<Sharing.Part> parts) {
    return (parts.size() == 1 ? "child " : "children ")
        + parts.stream()
            .map(part -> Integer.toString(part.child().position() + 1))
            .collect(Collectors.joining(", "));
  }
}
