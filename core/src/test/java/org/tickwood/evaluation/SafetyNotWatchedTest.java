package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.check.ActionBeforeSafety;
import org.tickwood.check.Checker;
import org.tickwood.check.GuardsNothing;
import org.tickwood.check.SafetyNotWatched;
import org.tickwood.check.SafetyPolarity;
import org.tickwood.check.SafetyUnproven;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.text.Edits;

class SafetyNotWatchedTest {
  private static final Set<RuleInfo> RULES =
      Set.of(
          SafetyNotWatched.RULE,
          SafetyPolarity.RULE,
          SafetyUnproven.RULE,
          GuardsNothing.RULE,
          ActionBeforeSafety.RULE);

  private static List<Finding> findings(Plan plan) {
    return Checker.atLoad(plan, Mode.DEFAULT).stream()
        .filter(it -> RULES.contains(it.rule()))
        .toList();
  }

  /** The rules' names without "safety-", and with a question mark for a warning. */
  private static String verdict(Plan plan) {
    String names =
        findings(plan).stream()
            .map(
                it ->
                    it.rule().name().replace("safety-", "")
                        + (it.grade() == Grade.WARNING ? "?" : ""))
            .collect(Collectors.joining(" "));
    return names.isEmpty() ? "none" : names;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          none | ReactiveSequence(Safe, Work)
          none | ReactiveSequence(Plain, Safe, Sequence(Work, Dock))
          none | ReactiveSequence(Inverter(Stop), Work)
          none | ReactiveFallback(Stop, Work)
          none | ReactiveSequence(Fallback(Safe, ForceFailure(Log)), Work)
          none | ReactiveSequence(SubTree[ID='Sub'], Work) # Sequence(Plain, Safe)
          none | ReactiveSequence(Safe, SubTree[ID='Sub']) # Sequence(Safe, Work)
          none | ReactiveSequence(Safe[_failureIf='x'], Work)
          none | ReactiveSequence(Precondition[if='x' else='FAILURE'](Safe), Work)
          none | ReactiveSequence(AllOf(Plain, AllOf(Safe, Inverter(Stop))), Work)
          none | ReactiveSequence(AllOf(Plain, Safe), Sequence(Safe, Work))
          none | ReactiveSequence(AnyOf(Plain, Safe), Work)
          none | ReactiveSequence(Parallel(Safe, Plain), Work)
          none | ReactiveSequence(ParallelAll(Safe, Plain), Work)
          none | ReactiveSequence(Repeat[num_cycles='1'](Safe), Work)
          none | ReactiveSequence(RetryUntilSuccessful[num_attempts='{n}'](Safe), Work)
          none | ReactiveSequence(Timeout[msec='5'](Safe), Wrapper(Work))
          none | ReactiveSequence(Plain, Sequence(Plain[_kind='safety'], Work))
          none | RunOnce(ReactiveSequence[_skipIf='x'](Safe, Work))
          none | Fallback(ReactiveSequence(Safe, Work), Dock)
          none | Fallback(ReactiveSequence(Safe, Work), Sequence(Inverter(Safe), Dock))
          none | Sequence(Safe, ReactiveSequence(Safe, Work))
          none | Sequence(Dock, ReactiveSequence(Safe, Work), Dock)
          none | Sequence(Safe, Log)
          none | WhileDoElse(Safe, Work, Brake)
          none | WhileDoElse(Plain, ReactiveSequence(Safe, Work))
          none | WhileDoElse(ReactiveSequence(Safe, Work), Log)
          none | ReactiveSequence(Safe, WhileDoElse(Drive, ReactiveSequence(Safe, Work)))
          none | PipelineSequence(Drive, Safe, Work)
          none | Vigilant(Safe, Work)
          none | Parallel[success_count='1'](KeepRunningUntilFailure(Safe), Work)
          none | Parallel(ReactiveSequence(Safe, Work), Dock)
          none | Sequence(Safe, Repeat[num_cycles='9'](ReactiveSequence(Safe, Work)))
          none | Sequence(Safe, ReactiveSequence(Safe, Work), ReactiveSequence(Safe, Dock))
          none | Sequence(Safe[of='{x}'], ReactiveSequence(Safe[of='{x}'], Work))
          none | Sequence(Dock, Parallel(KeepRunningUntilFailure(Safe), Work))
          none | IfThenElse(Safe, Log, Dock)
          none | ReactiveSequence(Safe, Work, Safe)
          none | ReactiveSequence(Safe, Drive, Safe, Work)
          none | ReactiveSequence(IfThenElse(Safe, Log), Work)
          none | ReactiveSequence(IfThenElse(Stop, AlwaysFailure, Log), Work)
          none | ReactiveSequence(IfThenElse(Plain, Safe), Work)
          none | ReactiveSequence(IfThenElse(Plain, AlwaysFailure, Safe), Work)
          none | ReactiveSequence(Sequence(Safe, TryCatch(Plain, Log)), Work)
          none | ReactiveSequence(AllOf(Plain, Other), Sequence(Plain[_kind='safety'], Work))
          none | ReactiveSequence(PipelineSequence(Safe, Plain), Work)
          none | ReactiveSequence(RetryUntilSuccessful[num_attempts='-1'](Safe), Work)
          none | ReactiveFallback(Sequence(Stop, ForceSuccess(Dock)), Work)
          none | ReactiveSequence(Fallback(Safe, Sequence(Dock, AlwaysFailure)), Work)
          none | Fallback(ReactiveSequence(Safe, Work, AlwaysFailure), Dock)
          none | PipelineSequence(KeepRunningUntilFailure(Fallback(Plain, Safe)), Work)
          none | ReactiveSequence(PipelineSequence(RetryUntilSuccessful[num_attempts='-1'](Safe), Plain), Work)
          none | ReactiveSequence(Brake, Safe, Work)
          none | Vigilant(Plain, Timeout[msec='5'](ReactiveSequence(Safe, Work)))
          none | ReactiveSequence(AllOf(Plain, Safe), Work)
          none | ReactiveSequence(AnyOf(Safe), Work)
          none | ReactiveSequence(Either, Work)
          none | ReactiveFallback(Either, Work)
          none | ReactiveSequence(AllOf(Either, Safe), Work)
          none | ReactiveFallback(Sequence(Stop, ForceSuccess(Brake)), Work)
          none | ReactiveSequence(Fallback(Safe, ForceFailure(Dock)), Work)
          none | Parallel(ReactiveSequence(Safe, Work), ReactiveSequence(Safe, Dock))
          none | RetryUntilSuccessful[num_attempts='{n}'](ReactiveSequence(Safe, Work))
          none | Repeat[num_cycles='2000000000'](Timeout[msec='{t}'](ReactiveSequence(Safe, Work)))
          none | ReactiveSequence(Safe, Custom(Wrapper(Work), Dock))
          none | Fallback(Safe[_guards=''], Brake)
          none | Sequence(Safe[_guards='Log'], Log, Work)
          none | Sequence(SubTree[ID='Sub'], SubTree[ID='Sub']) # ReactiveSequence(Safe[_guards='Work'], Work)
          none | Custom(ReactiveSequence(Safe[_unproven='it ticks its first child'], Work), Dock)
          none | ReactiveSequence(Script[code='x := 1'], Safe[of='{x}'], Script[code='y := x'])
          not-watched | ReactiveFallback(Sequence(Stop, Brake), Work)
          not-watched | ReactiveFallback(Sequence(Stop, Log), Work)
          not-watched | ReactiveFallback(Sequence(Stop, Parallel(Brake, Log)), Work)
          not-watched | ReactiveSequence(Fallback(Safe, Dock), Work)
          not-watched | ReactiveSequence(Fallback(Sequence(Plain, Safe, Other), Dock), Work)
          not-watched | WhileDoElse(Precondition[if='x'](Unheard), ReactiveSequence(Safe, Work))
          not-watched | Safe
          not-watched | Sequence(Safe, AllOf(Unheard, Plain))
          not-watched | Sequence(Safe, Repeat[num_cycles='9'](Plain))
          not-watched | ReactiveSequence(Fallback(Safe, Parallel(Dock, Log)), Work)
          not-watched | ReactiveSequence(Fallback(Safe, Delay[delay_msec='5'](Dock)), Work)
          not-watched | ReactiveSequence(Fallback(Safe, Precondition[if='x' else='FAILURE'](Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Timeout[msec='5'](AlwaysSuccess), Stop, Brake), Work)
          not-watched | Sequence(Safe, Work)
          not-watched | Sequence(Safe, Unheard)
          not-watched | Sequence(Unheard[_kind='safety'], Work)
          not-watched | Sequence(Safe, SubTree[ID='Missing'])
          not-watched | Sequence(Safe, Repeat[num_cycles='9'](Log))
          not-watched | Sequence(SubTree[ID='Sub'], Work) # ReactiveSequence(Safe, Plain)
          not-watched | Sequence(AllOf(Plain, Safe), Work)
          not-watched | Sequence(AllOf[_kind='safety'](Plain), Work)
          not-watched | Sequence(Safe, ReactiveSequence(Safe, Work), Dock)
          not-watched | Sequence(Safe[of='lidar'], ReactiveSequence(Safe[of='camera'], Work))
          not-watched | Sequence(Fallback(Safe, Dock), Work)
          not-watched | Fallback(Sequence(Stop, Brake), Work)
          not-watched | IfThenElse(Safe, Work, Brake)
          not-watched | TryCatch(Safe, Work, Log)
          not-watched | Parallel(Safe, Work)
          not-watched | Parallel(Work, Safe)
          not-watched | Parallel(Work, KeepRunningUntilFailure(Safe))
          not-watched | Parallel[failure_count='2' success_count='1'](KeepRunningUntilFailure(Safe), Work)
          not-watched | ParallelAll(KeepRunningUntilFailure(Safe), Work)
          not-watched | ReactiveSequence(Plain, Sequence(Safe, Work))
          not-watched | ReactiveSequence(RunOnce(Safe), Work)
          not-watched | ReactiveSequence(Repeat[num_cycles='{n}'](Safe), Work)
          not-watched | ReactiveSequence(Repeat[num_cycles='0'](Safe), Work)
          not-watched | ReactiveSequence(ParallelAll[max_failures='2'](Safe, Plain), Work)
          not-watched | ReactiveSequence(SequenceWithMemory(Safe, Plain), Work)
          not-watched | ReactiveSequence(AsyncSequence(Safe, Plain), Work)
          not-watched | PipelineSequence(RateController[hz='1'](Safe), Work)
          not-watched | PipelineSequence(Fallback(Safe, Dock), Work)
          not-watched | ReactiveSequence(Safe[_skipIf='x'], Work)
          not-watched | ReactiveSequence(Safe[_successIf='x'], Work)
          not-watched | ReactiveSequence(AllOf(Plain, Safe[_skipIf='x']), Work)
          not-watched | ReactiveSequence(SubTree[ID='Sub' _while='x'], Work) # Safe
          not-watched | ReactiveSequence(Precondition[if='x' else='SUCCESS'](Safe), Work)
          not-watched | ReactiveSequence(ForceSuccess(Safe), Work)
          not-watched | ReactiveSequence(Fallback(Safe, Plain), Work)
          not-watched | ReactiveSequence(Fallback(Plain, Safe), Work)
          not-watched | ReactiveSequence(Fallback(Safe, Log), Work)
          not-watched | ReactiveSequence(Fallback(Safe, AlwaysSuccess), Work)
          not-watched | ReactiveSequence(IfThenElse(Plain, Safe, Other), Work)
          not-watched | ReactiveSequence(AnyOf(Plain, Safe), Sequence(Safe, Work))
          not-watched | ReactiveSequence(Plain[_cache_ms='9'], Sequence(Plain[_kind='safety'], Work))
          not-watched | ReactiveFallback(Sequence(Plain, Stop, Brake), Work)
          not-watched | ReactiveFallback(Sequence(Stop, ForceFailure(Log)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, ForceFailure(Brake)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, ForceFailure(Dock)), Work)
          not-watched | ReactiveSequence(Fallback(Safe, ForceSuccess(Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, Dock, Log, AlwaysFailure), Work)
          not-watched | ReactiveFallback(Sequence(Sequence(Stop, Dock), AlwaysFailure), Work)
          not-watched | ReactiveFallback(ForceFailure(Sequence(Stop, Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Inverter(Safe), SubTree[ID='Sub']), Work) # ForceFailure(Dock)
          not-watched | ReactiveSequence(Inverter(Sequence(Stop, ForceFailure(Dock))), Work)
          not-watched | ReactiveSequence(ForceSuccess(Fallback(Safe, Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, KeepRunningUntilFailure(Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, Repeat[num_cycles='-1'](Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, RetryUntilSuccessful[num_attempts='3'](Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, Delay[delay_msec='5'](Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, ForceFailure(RetryUntilSuccessful[num_attempts='3'](Dock))), Work)
          not-watched | ReactiveFallback(Sequence(Stop, Delay[delay_msec='5'](Dock), AlwaysFailure), Work)
          not-watched | ReactiveFallback(Sequence(Stop, SequenceWithMemory(Dock, AlwaysFailure)), Work)
          not-watched | ReactiveFallback(Sequence(Stop, Timeout[msec='5'](Dock)), Work)
          not-watched | ReactiveSequence(Fallback(Safe, RetryUntilSuccessful[num_attempts='-1'](Dock)), Work)
          not-watched | ReactiveFallback(Sequence(Safe, Work), Dock)
          not-watched | ReactiveSequence(IfThenElse(Safe, Delay[delay_msec='5'](Plain)), Work)
          not-watched | WhileDoElse(AsyncSequence(Plain, Safe), Work)
          not-watched | WhileDoElse(RateController[hz='1'](Plain), ReactiveSequence(Safe, Work))
          not-watched | WhileDoElse(Repeat[num_cycles='2'](Plain), ReactiveSequence(Safe, Work))
          not-watched | IfThenElse(Parallel(Plain, ForceSuccess(Safe)), Work)
          not-watched | ReactiveSequence(Work, Safe)
          not-watched | Sequence(Safe, Repeat[num_cycles='9'](Sequence(Plain, Log)))
          not-watched | Sequence(Safe[of='{x}'], ReactiveSequence(Safe[of='{y}'], Work))
          not-watched | IfThenElse(Safe, Work)
          not-watched | Moody(Safe, Work)
          not-watched | ReactiveFallback(Sequence(Stop, ForceSuccess(Sequence(Safe, Brake))), Work)
          not-watched | ReactiveSequence(Fallback(Safe, ForceFailure(Fallback(Stop, Dock))), Work)
          not-watched | ReactiveSequence(ForceFailure[_successIf='x'](Safe), Work)
          not-watched | ReactiveSequence(AnyOf(Safe[_skipIf='x'], Plain), Work)
          not-watched | ReactiveSequence(Fallback(Safe, Parallel[success_count='1'](Dock, Log)), Work)
          not-watched | ReactiveSequence(Fallback(Safe, Precondition[if='x' else='SUCCESS'](Dock)), Work)
          not-watched | ReactiveSequence(AllOf[_cache_ms='9'](Plain), Sequence(Plain[_kind='safety'], Work))
          not-watched | ReactiveFallback(Sequence(Stop, Parallel(Plain, Log)), Work)
          not-watched | Sequence(Work, Safe)
          not-watched | Sequence(ReactiveFallback(Safe, Dock), Work)
          not-watched | WhileDoElse(Unheard, ReactiveSequence(Safe, Work))
          not-watched | ReactiveFallback(Sequence(Either, Work), Dock)
          not-watched | Sequence(Safe, Delay[delay_msec='5'](Log))
          not-watched | SequenceWithMemory(Safe, Log)
          not-watched | Fallback(Fallback(Stop, Log), Work)
          not-watched | Parallel[_isolation='snapshot'](KeepRunningUntilFailure(Safe), Work)
          not-watched | ReactiveSequence(AllOf(Inverter[_successIf='x'](Stop), Plain), Work)
          not-watched | ReactiveSequence(AllOf(AllOf[_skipIf='x'](Safe, Other), Plain), Work)
          not-watched | Sequence(AllOf(Plain[_kind='safety'], Other), ReactiveSequence(AllOf(Plain[_successIf='x'], Other), Work))
          not-watched | ReactiveSequence(Safe, TryCatch[catch_on_halt='true'](Work, Log))
          not-watched | Parallel(ReactiveSequence(Safe, Work), ForceSuccess(ReactiveSequence(Safe, Dock)))
          not-watched | Sequence(ReactiveSequence(Safe[_guards='Work;later'], Work), SubTree[ID='Sub' name='later']) # Dock
          not-watched | Sequence(Safe[_unproven='a disproof stands'], Work)
          not-watched | ReactiveSequence(Safe[of='{x}'], Script[code='x := 1'], Plain[of='{x}'], Script[code='y := x'])
          action-before-safety? | ReactiveSequence(Fallback(Plain, Dock), Safe, Work)
          action-before-safety? | ReactiveSequence(Drive, Safe, Work)
          guards-nothing? | RecoveryNode(Safe, Dock)
          guards-nothing? | ReactiveFallback(Timeout[msec='5'](KeepRunningUntilFailure(Safe)), Work)
          guards-nothing? | RoundRobin(Safe, Dock)
          guards-nothing? | ReactiveSequence(Safe, Sequence(Stop, Work))
          not-watched not-watched | ReactiveFallback(Sequence(Stop, Brake), Sequence(Inverter(Safe), Dock), Work)
          not-watched not-watched | ReactiveFallback(Sequence(Fallback(Stop, Inverter(Safe)), Brake), Work)
          not-watched not-watched | Sequence(ReactiveFallback(Safe, Dock), Sequence(Safe, Work))
          not-watched? | Sequence(Work, Live)
          not-watched? | Sequence(Live, Work)
          not-watched? | ReactiveSequence(Work, Live)
          polarity | ReactiveFallback(Sequence(Either, ForceSuccess(Brake)), Work)
          polarity | Fallback(ReactiveSequence(Either, Work), Dock)
          unproven | Custom(ReactiveSequence(Safe, Work), Dock)
          unproven | WhileDoElse(Wrapper(Parallel(Plain, Other)), ReactiveSequence(Safe, Work))
          unproven | ReactiveSequence(Sequence(Safe, Wrapper(Plain)), Work)
          unproven | Custom(Safe, Work)
          unproven | Sequence(Wrapper(Safe), Work)
          unproven | ReactiveFallback(Sequence(Stop, Wrapper(Brake)), Work)
          unproven | WhileDoElse(Drive, Log, Wrapper(ReactiveSequence(Safe, Work)))
          unproven | ReactiveSequence(Wrapper(Safe), Work)
          unproven | Wrapper(Inverter(ReactiveSequence(Safe, Work)))
          unproven | ReactiveSequence(Wrapper(Stop), Work)
          unproven? | Custom(Live, Work)
          """)
  void grades(String verdict, String tree) {
    assertThat(verdict(Sketch.plan(tree))).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ReactiveFallback(Sequence(Stop, Brake), Work) | Work: tick 1: Stop succeeds, Brake fails, Work starts
          Sequence(Safe, Work) | Work: tick 1: Safe succeeds, Work starts; tick 2: Work goes on
          ReactiveSequence(Safe[_skipIf='x'], Work) | Work: tick 1: Safe is passed over, Work starts
          WhileDoElse(Drive, ReactiveSequence(Safe, Work)) | Work starts; tick 2: Drive starts, Work is left running
          ReactiveSequence(Safe[of='{x}'], Script[name='a' code='x := 1'], Script[name='b' code='y := x']) | a writes {x}, a succeeds, b starts
          Sequence(Either, Work) | Work, taking SUCCESS as its safe result: tick 1: Either succeeds, Work starts; tick 2: Work goes on
          """)
  void tellsTheShortestBadRun(String tree, String words) {
    assertThat(findings(Sketch.plan(tree)))
        .singleElement()
        .satisfies(it -> assertThat(it.message()).contains(words + ". So "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ReactiveFallback(Sequence(Stop, Brake), Work) | ReactiveFallback(Sequence(Stop, ForceSuccess(Brake)), Work)
          ReactiveSequence(Fallback(Safe, Dock, Log), Work) | ReactiveSequence(Fallback(Safe, ForceFailure(Fallback(Dock, Log))), Work)
          Sequence(Safe, Work) | ReactiveSequence(Safe, Work)
          Sequence(Log, Safe, Work, Dock) | Sequence(Log, ReactiveSequence(Safe, Sequence(Work, Dock)))
          IfThenElse(Safe, Work, Brake) | WhileDoElse(Safe, Work, Brake)
          Fallback(Sequence(Stop, Brake), Work) | ReactiveFallback(Sequence(Stop, ForceSuccess(Brake)), Work)
          """)
  void offersAFixThatIsProved(String tree, String mended) {
    Finding finding = findings(Sketch.plan(tree)).get(0);

    String text = Edits.apply(finding.span().source(), finding.edits());

    assertThat(text).isEqualToIgnoringWhitespace(Sketch.file(mended));
    assertThat(verdict(Sketch.plan(mended))).isEqualTo("none");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sequence(RunOnce(Safe), Work)",
        "Parallel(Safe, Work)",
        "ReactiveFallback(Sequence(Plain, Stop, Brake), Work)"
      })
  void offersNoFixThatWouldLeaveTheFault(String tree) {
    assertThat(findings(Sketch.plan(tree)))
        .singleElement()
        .satisfies(it -> assertThat(it.edits()).isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ReactiveSequence(Safe[_guards='Wrok'], Work) | did you mean 'Work'?
          ReactiveSequence(Safe[_guards='Plain'], Plain, Work) | name an action, or a node above one
          ReactiveSequence(Safe[_unproven=' '], Work) | say why the work is watched all the same, or remove it
          ReactiveSequence(Plain[_guards='Work'], Work) | give it _kind=
          """)
  void refusesAnAttributeThatMeansNothing(String tree, String advice) {
    assertThat(Checker.atLoad(Sketch.plan(tree), Mode.DEFAULT))
        .singleElement()
        .satisfies(it -> assertThat(it.grade().stopsLoading(Mode.DEFAULT)).isTrue())
        .satisfies(it -> assertThat(it.suggestion()).startsWith(advice));
  }

  @Test
  void staysAnErrorInCompatModeButLetsTheTreeRun() {
    Plan plan = Sketch.plan("Sequence(Safe, Work)");

    assertThat(Sketch.severities(plan, Mode.COMPAT, SafetyNotWatched.RULE)).isEqualTo("error");
    assertThat(Checker.atLoad(plan, Mode.COMPAT))
        .noneMatch(finding -> finding.grade().stopsLoading(Mode.COMPAT));
  }

  @Test
  void provesAParallelOfManyBranchesWithOneCondition() {
    String branches = "ReactiveSequence(Safe, Sequence(Work, Dock)), ".repeat(500);

    assertThat(verdict(Sketch.plan("Parallel(" + branches + "Log)"))).isEqualTo("none");
  }

  @Test
  void theProofsOfInnerUsesServeAnOuterOne() {
    String branches = String.join(", ", Collections.nCopies(60, "ReactiveSequence(Safe, Work)"));

    grades("none", "ReactiveSequence(Safe, Parallel(" + branches + "))");
  }

  @Test
  void findsTheOneUnwatchedStepAmongThousands() {
    String steps = "ReactiveSequence(Safe, Work), ".repeat(2_500);

    assertThat(
            verdict(Sketch.plan("Sequence(" + steps + "Sequence(Safe, Dock), " + steps + "Log)")))
        .isEqualTo("not-watched");
  }
}
