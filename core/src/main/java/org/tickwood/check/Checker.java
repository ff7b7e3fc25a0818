package org.tickwood.check;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/** Runs the rules over a plan. */
public final class Checker {
  /** The rules that can refuse a tree, so every load runs them. */
  private static final List<Check> AT_LOAD =
      List.of(
          Parallels.CHECK, //
          new NotInCpp(), //
          new RoundedInteger(), //
          new EarlyEnd(), //
          new ImpossibleThreshold(), //
          new LostDeclaration(), //
          new UnsafeCache(), //
          new AggregateMembers(), //
          new SafetyNotWatched(), //
          new ConditionSideEffects() //
          );

  /** The rules that only advise. */
  private static final List<Check> ADVICE =
      List.of(
          new NeedlessEvaluation(),
          new EndlessRestart(),
          new MisspeltNode(),
          new OlderCppBugs(),
          new TextTakenForKey(),
          Checker::controlFlow,
          Checker::dataFlow);

  private Checker() {}

  /** The plan's own findings and those of the rules that guard the three promises. */
  public static List<Finding> atLoad(Plan plan, Mode mode) {
    return run(plan, mode, AT_LOAD);
  }

  /** The findings of every rule. */
  public static List<Finding> all(Plan plan, Mode mode) {
    return run(plan, mode, Stream.concat(AT_LOAD.stream(), ADVICE.stream()).toList());
  }

  /** The rules that share what each node may answer. */
  private static void controlFlow(Plan plan, Mode mode, Consumer<Finding> report) {
    Answers ever = new Answers(plan, Answers.Outlook.EVER);
    UnreachableChild.check(plan, ever, report);
    SkippedGuard.check(plan, ever, report);
    EndlessLoop.check(plan, ever, mode, report);
    if (mode == Mode.COMPAT) {
      CppBugs.check(plan, ever, report);
    }
  }

  /** The rules that share what is stored in each key. */
  private static void dataFlow(Plan plan, Mode mode, Consumer<Finding> report) {
    // One route of remaps is enough to show a fault that many uses of a subtree have.
    Set<Finding> seen = new HashSet<>();
    Consumer<Finding> once =
        finding -> {
          if (seen.add(finding.with(List.of()))) {
            report.accept(finding);
          }
        };
    Stores stores = new Stores(plan);
    UnwrittenKey.check(plan, stores, once);
    MissingBraces.check(plan, stores, once);
    ScriptTypes.check(plan, stores, once);
    IntegerEntry.check(plan, stores, mode, once);
    if (mode == Mode.COMPAT) {
      CppBlackboardBugs.check(plan, stores, once);
    }
  }

  private static List<Finding> run(Plan plan, Mode mode, List<Check> checks) {
    // A set, since a subtree's faults turn up at each of its uses.
    Set<Finding> findings = new LinkedHashSet<>(plan.findings());
    if (!plan.nodes().isEmpty()) {
      checks.forEach(check -> check.run(plan, mode, findings::add));
    }
    return findings.stream()
        .sorted(
            Comparator.comparing((Finding finding) -> finding.span().file())
                .thenComparingInt(finding -> finding.span().start()))
        .toList();
  }
}
