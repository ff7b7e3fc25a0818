package org.tickwood.check;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.analysis.KeyReads;
import org.tickwood.analysis.StoredValues;
import org.tickwood.plan.Plan;
import org.tickwood.prove.Prover;
import org.tickwood.prove.QuickSearches;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/** Runs the rules over a plan. */
public final class Checker {
  /** The rules that can refuse a tree, so every load runs them. */
  private static final List<Check> AT_LOAD =
      List.of(
          ParallelChecks.CHECK, //
          new NotInCpp(), //
          new RoundedInteger(), //
          new ImpossibleThreshold(), //
          new RefusedLiteral(), //
          new LostDeclaration(), //
          new UnsafeCache(), //
          new AggregateMembers(), //
          new ConditionSideEffects() //
          );

  /** The rules that only advise. */
  private static final List<Check> ADVICE =
      List.of(new MisspeltNode(), new OlderCppBugs(), new TextTakenForKey());

  private Checker() {}

  /** The plan's own findings and those of the rules that guard the three promises. */
  public static List<Finding> atLoad(Prover prover) {
    return run(prover, AT_LOAD, Checker::proofs);
  }

  public static List<Finding> atLoad(Plan plan, Mode mode) {
    return atLoad(new Prover(plan, mode));
  }

  /** The findings of every rule. */
  public static List<Finding> all(Plan plan, Mode mode) {
    return all(new Prover(plan, mode));
  }

  public static List<Finding> all(Prover prover) {
    return run(
        prover,
        Stream.concat(AT_LOAD.stream(), ADVICE.stream()).toList(),
        (asked, report) -> {
          dataFlow(asked, report);
          proofs(asked, report);
          controlFlow(asked, report);
        });
  }

  /** The rules that can refuse a tree for what its runs do. */
  private static void proofs(Prover prover, Consumer<Finding> report) {
    FalseHabit.check(prover, report);
    if (prover.plan().nodes().stream().anyMatch(node -> !node.claims().isEmpty())) {
      ResourceConflict.check(prover, report);
    }
    if (prover.hasGuards()) {
      SafetyNotWatched.check(prover, report);
      SafetyPolarity.check(prover, report);
      SafetyUnproven.check(prover, report);
      GuardsNothing.check(prover, report);
      ActionBeforeSafety.check(prover, report);
    }
  }

  /** The rules that advise on what each node can do. */
  private static void controlFlow(Prover prover, Consumer<Finding> report) {
    NeedlessEvaluation.check(prover, report);
    UnreachableChild.check(prover, report);
    ChildNeverStarts.check(prover, report);
    SkippedGuard.check(prover, report);
    EndlessRestart.check(prover, report);
    ThrottleReset.check(prover, report);
    EndlessLoop.check(prover, report);
    if (prover.mode() == Mode.COMPAT) {
      CppBugs.check(prover, report);
      HaltAfterStart.check(prover, report);
    }
  }

  /** The rules that share what is stored in each key. */
  private static void dataFlow(Prover prover, Consumer<Finding> report) {
    Plan plan = prover.plan();
    Mode mode = prover.mode();
    // One route of remaps is enough to show a fault that many uses of a subtree have.
    Set<Finding> seen = new HashSet<>();
    Consumer<Finding> once =
        finding -> {
          if (seen.add(finding.with(List.of()))) {
            report.accept(finding);
          }
        };
    StoredValues stores = new StoredValues(plan);
    UnwrittenKey.check(plan, stores, once);
    UnwiredPort.check(plan, stores, once);
    UnusedArgument.check(plan, once);
    QuickSearches searches = new QuickSearches(prover);
    for (QuickSearches.Reads reads : KeyReads.doubtful(plan, stores)) {
      ReadBeforeWrite.of(reads, searches, stores).ifPresent(once);
      StaleRead.of(reads, searches, stores).ifPresent(once);
    }
    MissingBraces.check(plan, stores, once);
    ScriptTypes.check(plan, stores, once);
    IntegerEntry.check(plan, stores, mode, once);
    if (mode == Mode.COMPAT) {
      CppBlackboardBugs.check(plan, stores, once);
    }
  }

  private static List<Finding> run(
      Prover prover, List<Check> checks, BiConsumer<Prover, Consumer<Finding>> ofRuns) {
    Plan plan = prover.plan();
    // A set, since a subtree's faults turn up at each of its uses.
    Set<Finding> findings = new LinkedHashSet<>(plan.findings());
    if (!plan.nodes().isEmpty()) {
      checks.forEach(check -> check.run(plan, prover.mode(), findings::add));
      ofRuns.accept(prover, findings::add);
    }
    return findings.stream()
        .sorted(
            Comparator.comparing((Finding finding) -> finding.span().file())
                .thenComparingInt(finding -> finding.span().start()))
        .toList();
  }
}
