package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.check.Checker;
import org.tickwood.check.SafetyNotWatched;
import org.tickwood.plan.Plan;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

class SafetyNotWatchedTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          none    | ReactiveSequence(Safe, Work)
          none    | ReactiveSequence(Plain, Safe, Sequence(Work, Dock))
          none    | ReactiveSequence(Inverter(Stop), Work)
          none    | ReactiveFallback(Stop, Work)
          none    | ReactiveFallback(Sequence(Stop, Brake), Work)
          none    | ReactiveFallback(Sequence(Stop, Log), Work)
          none    | ReactiveFallback(Sequence(Stop, Parallel(Brake, Log)), Work)
          none    | ReactiveFallback(Sequence(Stop, Wrapper(Brake)), Work)
          none    | ReactiveFallback(Sequence(Stop, Brake), Sequence(Inverter(Safe), Dock), Work)
          none    | ReactiveFallback(Sequence(Fallback(Stop, Inverter(Safe)), Brake), Work)
          none    | ReactiveSequence(Fallback(Safe, Dock), Work)
          none    | ReactiveSequence(Fallback(Sequence(Plain, Safe, Other), Dock), Work)
          none    | ReactiveSequence(Fallback(Safe, ForceFailure(Log)), Work)
          none    | ReactiveSequence(Fallback(Plain, Dock), Safe, Work)
          none    | ReactiveSequence(SubTree[ID='Sub'], Work) # Sequence(Plain, Safe)
          none    | ReactiveSequence(Safe, SubTree[ID='Sub']) # Sequence(Safe, Work)
          none    | ReactiveSequence(Safe[_failureIf='x'], Work)
          none    | ReactiveSequence(Precondition[if='x' else='FAILURE'](Safe), Work)
          none    | ReactiveSequence(AllOf(Plain, AllOf(Safe, Inverter(Stop))), Work)
          none    | ReactiveSequence(AllOf(Plain, Safe), Sequence(Safe, Work))
          none    | ReactiveSequence(AnyOf(Plain, Safe), Work)
          none    | ReactiveSequence(Parallel(Safe, Plain), Work)
          none    | ReactiveSequence(ParallelAll(Safe, Plain), Work)
          none    | ReactiveSequence(Repeat[num_cycles='1'](Safe), Work)
          none    | ReactiveSequence(RetryUntilSuccessful[num_attempts='{n}'](Safe), Work)
          none    | ReactiveSequence(Timeout[msec='5'](Safe), Wrapper(Work))
          none    | ReactiveSequence(Plain, Sequence(Plain[_kind='safety'], Work))
          none    | RunOnce(ReactiveSequence[_skipIf='x'](Safe, Work))
          none    | Custom(ReactiveSequence(Safe, Work), Dock)
          none    | Fallback(ReactiveSequence(Safe, Work), Dock)
          none    | Fallback(ReactiveSequence(Safe, Work), Sequence(Inverter(Safe), Dock))
          none    | Sequence(Safe, ReactiveSequence(Safe, Work))
          none    | Sequence(Dock, ReactiveSequence(Safe, Work), Dock)
          none    | Sequence(Safe, Log)
          none    | WhileDoElse(Safe, Work, Brake)
          none    | WhileDoElse(Plain, ReactiveSequence(Safe, Work))
          none    | WhileDoElse(Precondition[if='x'](Unheard), ReactiveSequence(Safe, Work))
          none    | WhileDoElse(ReactiveSequence(Safe, Work), Log)
          none    | ReactiveSequence(Safe, WhileDoElse(Drive, ReactiveSequence(Safe, Work)))
          none    | PipelineSequence(Drive, Safe, Work)
          none    | Vigilant(Safe, Work)
          none    | Parallel[success_count='1'](KeepRunningUntilFailure(Safe), Work)
          none    | Parallel(ReactiveSequence(Safe, Work), Dock)
          none    | Safe
          none    | Sequence(Safe, AllOf(Unheard, Plain))
          none    | Sequence(Safe, Repeat[num_cycles='9'](Plain))
          none    | Sequence(Safe, Repeat[num_cycles='9'](ReactiveSequence(Safe, Work)))
          none    | Sequence(Safe, ReactiveSequence(Safe, Work), ReactiveSequence(Safe, Dock))
          none    | Sequence(Safe[of='{x}'], ReactiveSequence(Safe[of='{x}'], Work))
          none    | Sequence(Dock, Parallel(KeepRunningUntilFailure(Safe), Work))
          none    | Sequence(Work, Live)
          none    | IfThenElse(Charged, Log, Dock)
          none    | RecoveryNode(Charged, Dock)
          none    | ReactiveSequence(Safe, Work, Safe)
          none    | ReactiveSequence(Safe, Drive, Safe, Work)
          none    | ReactiveSequence(IfThenElse(Safe, Log), Work)
          none    | ReactiveSequence(IfThenElse(Stop, AlwaysFailure, Log), Work)
          none    | ReactiveSequence(IfThenElse(Plain, Safe), Work)
          none    | ReactiveSequence(IfThenElse(Plain, AlwaysFailure, Safe), Work)
          none    | ReactiveSequence(Sequence(Safe, TryCatch(Plain, Log)), Work)
          none    | ReactiveSequence(Fallback(Safe, Parallel(Dock, Log)), Work)
          none    | ReactiveSequence(Fallback(Safe, Delay[delay_msec='5'](Dock)), Work)
          none    | ReactiveSequence(Fallback(Safe, Precondition[if='x' else='FAILURE'](Dock)), Work)
          none    | ReactiveSequence(AllOf(Plain, Other), Sequence(Plain[_kind='safety'], Work))
          none    | ReactiveSequence(PipelineSequence(Safe, Plain), Work)
          none    | ReactiveSequence(RetryUntilSuccessful[num_attempts='-1'](Safe), Work)
          none    | ReactiveFallback(Sequence(Timeout[msec='5'](AlwaysSuccess), Stop, Brake), Work)
          error   | Sequence(Safe, Work)
          error   | Sequence(Safe, Unheard)
          error   | Sequence(Unheard[_kind='safety'], Work)
          error   | Sequence(Safe, SubTree[ID='Missing'])
          error   | Sequence(Safe, Repeat[num_cycles='9'](Log))
          error   | Sequence(Wrapper(Safe), Work)
          error   | Sequence(SubTree[ID='Sub'], Work) # ReactiveSequence(Safe, Plain)
          error   | Sequence(AllOf(Plain, Safe), Work)
          error   | Sequence(AllOf[_kind='safety'](Plain), Work)
          error   | Sequence(Safe, ReactiveSequence(Safe, Work), Dock)
          error   | Sequence(Safe[of='lidar'], ReactiveSequence(Safe[of='camera'], Work))
          error   | Sequence(ReactiveFallback(Safe, Dock), Sequence(Safe, Work))
          error   | Sequence(Fallback(Safe, Dock), Work)
          error   | Fallback(Sequence(Stop, Brake), Work)
          error   | IfThenElse(Safe, Work, Brake)
          error   | TryCatch(Safe, Work, Log)
          error   | Parallel(Safe, Work)
          error   | Parallel(Work, Safe)
          error   | Parallel(Work, KeepRunningUntilFailure(Safe))
          error   | Parallel[failure_count='2' success_count='1'](KeepRunningUntilFailure(Safe), Work)
          error   | ParallelAll(KeepRunningUntilFailure(Safe), Work)
          error   | ReactiveSequence(Plain, Sequence(Safe, Work))
          error   | ReactiveSequence(RunOnce(Safe), Work)
          error   | ReactiveSequence(Repeat[num_cycles='{n}'](Safe), Work)
          error   | ReactiveSequence(Repeat[num_cycles='0'](Safe), Work)
          error   | ReactiveSequence(ParallelAll[max_failures='2'](Safe, Plain), Work)
          error   | ReactiveSequence(SequenceWithMemory(Safe, Plain), Work)
          error   | ReactiveSequence(AsyncSequence(Safe, Plain), Work)
          error   | PipelineSequence(RateController[hz='1'](Safe), Work)
          error   | PipelineSequence(Fallback(Safe, Dock), Work)
          error   | ReactiveSequence(Safe[_skipIf='x'], Work)
          error   | ReactiveSequence(Safe[_successIf='x'], Work)
          error   | ReactiveSequence(AllOf(Plain, Safe[_skipIf='x']), Work)
          error   | ReactiveSequence(SubTree[ID='Sub' _while='x'], Work) # Safe
          error   | ReactiveSequence(Precondition[if='x' else='SUCCESS'](Safe), Work)
          error   | ReactiveSequence(ForceSuccess(Safe), Work)
          error   | ReactiveSequence(Fallback(Safe, Plain), Work)
          error   | ReactiveSequence(Fallback(Plain, Safe), Work)
          error   | ReactiveSequence(Fallback(Safe, Log), Work)
          error   | ReactiveSequence(Fallback(Safe, AlwaysSuccess), Work)
          error   | ReactiveSequence(IfThenElse(Plain, Safe, Other), Work)
          error   | ReactiveSequence(AnyOf(Plain, Safe), Sequence(Safe, Work))
          error   | ReactiveSequence(Plain[_cache_ms='9'], Sequence(Plain[_kind='safety'], Work))
          error   | ReactiveFallback(Sequence(Plain, Stop, Brake), Work)
          error   | ReactiveFallback(Sequence(Stop, ForceFailure(Log)), Work)
          error   | ReactiveFallback(Sequence(Stop, ForceFailure(Brake)), Work)
          error   | ReactiveFallback(Sequence(Stop, ForceFailure(Dock)), Work)
          error   | ReactiveSequence(Fallback(Safe, ForceSuccess(Dock)), Work)
          error   | ReactiveFallback(Sequence(Stop, Dock, Log, AlwaysFailure), Work)
          error   | ReactiveFallback(Sequence(Sequence(Stop, Dock), AlwaysFailure), Work)
          error   | ReactiveFallback(ForceFailure(Sequence(Stop, Dock)), Work)
          error   | ReactiveFallback(Sequence(Inverter(Safe), SubTree[ID='Sub']), Work) # ForceFailure(Dock)
          error   | ReactiveSequence(Inverter(Sequence(Stop, ForceFailure(Dock))), Work)
          error   | ReactiveSequence(ForceSuccess(Fallback(Safe, Dock)), Work)
          none    | ReactiveFallback(Sequence(Stop, KeepRunningUntilFailure(Dock)), Work)
          none    | ReactiveFallback(Sequence(Stop, Repeat[num_cycles='-1'](Dock)), Work)
          none    | ReactiveFallback(Sequence(Stop, ForceSuccess(Dock)), Work)
          none    | ReactiveFallback(Sequence(Stop, Brake, Hold), Work)
          none    | ReactiveFallback(Sequence(Stop, ForceFailure(Parallel(Hold, Brake))), Work)
          none    | ReactiveFallback(Sequence(Stop, RetryUntilSuccessful[num_attempts='3'](Dock)), Work)
          none    | ReactiveFallback(Sequence(Stop, Delay[delay_msec='5'](Dock)), Work)
          error   | ReactiveFallback(Sequence(Stop, ForceFailure(RetryUntilSuccessful[num_attempts='3'](Dock))), Work)
          error   | ReactiveFallback(Sequence(Stop, Delay[delay_msec='5'](Dock), AlwaysFailure), Work)
          error   | ReactiveFallback(Sequence(Stop, SequenceWithMemory(Dock, AlwaysFailure)), Work)
          none    | ReactiveFallback(Sequence(Stop, Timeout[msec='5'](Dock)), Work)
          none    | ReactiveSequence(Fallback(Safe, RetryUntilSuccessful[num_attempts='-1'](Dock)), Work)
          none    | ReactiveSequence(Fallback(Safe, Sequence(Dock, AlwaysFailure)), Work)
          none    | Fallback(ReactiveSequence(Safe, Work, AlwaysFailure), Dock)
          error   | ReactiveFallback(Sequence(Charged, Work), Dock)
          error   | ReactiveSequence(IfThenElse(Safe, Delay[delay_msec='5'](Plain)), Work)
          error   | ReactiveFallback(Timeout[msec='5'](KeepRunningUntilFailure(Safe)), Work)
          error   | PipelineSequence(KeepRunningUntilFailure(Fallback(Plain, Safe)), Work)
          error   | WhileDoElse(AsyncSequence(Plain, Safe), Work)
          error   | WhileDoElse(RateController[hz='1'](Plain), ReactiveSequence(Safe, Work))
          error   | WhileDoElse(Repeat[num_cycles='2'](Plain), ReactiveSequence(Safe, Work))
          none    | WhileDoElse(Wrapper(Parallel(Plain, Other)), ReactiveSequence(Safe, Work))
          error   | WhileDoElse(Drive, Log, Wrapper(ReactiveSequence(Safe, Work)))
          error   | IfThenElse(Parallel(Plain, ForceSuccess(Safe)), Work)
          error   | ReactiveSequence(Work, Safe)
          error   | ReactiveSequence(Drive, Safe, Work)
          error   | Sequence(Safe, Repeat[num_cycles='9'](Sequence(Plain, Log)))
          error   | Sequence(Safe[of='{x}'], ReactiveSequence(Safe[of='{y}'], Work))
          error   | IfThenElse(Charged, Work)
          error   | RoundRobin(Charged, Dock)
          error   | TryCatch(Charged, Work, Log)
          error   | Moody(Safe, Work)
          error   | ReactiveFallback(Sequence(Stop, ForceSuccess(Sequence(Charged, Brake))), Work)
          error   | ReactiveSequence(Safe, Sequence(Stop, Work))
          error   | ReactiveSequence(Fallback(Safe, ForceFailure(Fallback(Stop, Dock))), Work)
          error   | ReactiveSequence(Sequence(Safe, Wrapper(Plain)), Work)
          error   | ReactiveSequence(ForceFailure[_successIf='x'](Safe), Work)
          error   | ReactiveSequence(AnyOf(Safe[_skipIf='x'], Plain), Work)
          error   | ReactiveSequence(Fallback(Safe, Parallel[success_count='1'](Dock, Log)), Work)
          error   | ReactiveSequence(Fallback(Safe, Precondition[if='x' else='SUCCESS'](Dock)), Work)
          error   | ReactiveSequence(AllOf[_cache_ms='9'](Plain), Sequence(Plain[_kind='safety'], Work))
          error   | ReactiveSequence(PipelineSequence(RetryUntilSuccessful[num_attempts='-1'](Safe), Plain), Work)
          error   | ReactiveFallback(Sequence(Stop, Parallel(Plain, Log)), Work)
          warning | ReactiveSequence(Brake, Safe, Work)
          warning | Sequence(Work, Safe)
          warning | Custom(Safe, Work)
          warning | ReactiveSequence(Wrapper(Safe), Work)
          warning | Sequence(Live, Work)
          warning | ReactiveSequence(Work, Live)
          warning | ReactiveSequence(Sequence(Wrapper(Stop), Safe), Work)
          note    | Custom(Live, Work)
          """)
  void grades(String severity, String tree) {
    assertThat(Sketch.severities(Sketch.plan(tree), Mode.DEFAULT, SafetyNotWatched.RULE))
        .isEqualTo(severity);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          note | Sequence(ReactiveFallback(Safe, Dock), Work)
          note | ReactiveSequence(AnyOf(Plain, Safe), Work)
          note | Wrapper(Inverter(ReactiveSequence(Safe, Work)))
          note | WhileDoElse(Unheard, ReactiveSequence(Safe, Work))
          none | Vigilant(Plain, Timeout[msec='5'](ReactiveSequence(Safe, Work)))
          none | ReactiveSequence(AllOf(Plain, Safe), Work)
          none | ReactiveSequence(AnyOf(Safe), Work)
          none | Fallback(ReactiveSequence(Safe, Work), Dock)
          none | ReactiveFallback(Sequence(Stop, Brake), Work)
          """)
  void saysWhatItAssumes(String severity, String tree) {
    assertThat(Sketch.severities(Sketch.plan(tree), Mode.DEFAULT, SafetyNotWatched.ASSUMED))
        .isEqualTo(severity);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Sequence(Safe, ReactiveSequence(Safe, Work), Dock) | while Dock runs
          Sequence(Safe, Repeat[num_cycles='9'](Sequence(Work))) | while Work runs
          Sequence(ReactiveSequence(Safe, Work), Dock, Safe) | comes after Dock
          ReactiveSequence(Sequence(ForceSuccess(Safe), Plain), Work) | halt Work: ForceSuccess may
          ReactiveFallback(Sequence(Plain, Stop, Brake), Work) | in which Work runs: Sequence may
          ReactiveFallback(Sequence(Stop, ForceFailure(Dock)), Work) | under Sequence ends, Work starts
          """)
  void blamesTheRightNodes(String tree, String words) {
    assertThat(Checker.atLoad(Sketch.plan(tree), Mode.DEFAULT))
        .filteredOn(finding -> finding.rule().equals(SafetyNotWatched.RULE))
        .singleElement()
        .satisfies(finding -> assertThat(finding.message()).contains(words));
  }

  @Test
  void conditionsUnderOneParentAreEachBlamedOnTheirOwnCause() {
    Plan plan = Sketch.plan("ReactiveSequence(Sequence(RunOnce(Safe), RunOnce(Stop)), Work)");

    assertThat(Checker.atLoad(plan, Mode.DEFAULT))
        .extracting(it -> it.span().line() + " by " + it.remarks().get(0).span().line())
        .containsExactly("6 by 5", "9 by 8");
  }

  @Test
  void namesTheCauseAndTheWork() {
    Finding finding =
        Checker.atLoad(
                Sketch.plan("ReactiveSequence(Inverter(RunOnce(Stop)), Log, Work)"), Mode.DEFAULT)
            .get(0);
    assertThat(finding.span().text()).isEqualTo("<Stop/>");
    assertThat(finding.message())
        .isEqualTo(
            "the safety condition Stop is not asked in every tick in which Work runs: RunOnce may"
                + " answer without it");
    assertThat(finding.remarks())
        .extracting(remark -> remark.span().text())
        .containsExactly("<RunOnce>", "<Work/>");
  }

  @Test
  void staysAnErrorInCompatModeButLetsTheTreeRun() {
    Plan plan = Sketch.plan("Sequence(Safe, Work)");
    assertThat(Sketch.severities(plan, Mode.COMPAT, SafetyNotWatched.RULE)).isEqualTo("error");
    assertThat(Checker.atLoad(plan, Mode.COMPAT))
        .noneMatch(finding -> finding.grade().stopsLoading(Mode.COMPAT));
  }

  @Test
  @Tag("slow")
  void findsTheOneUnwatchedStepAmongThousands() {
    String step = "Safe, ReactiveSequence(Safe, Work), ";
    Plan plan = Sketch.plan("Sequence(Safe, Dock, " + step.repeat(5_000) + "Log)");
    assertThat(Sketch.severities(plan, Mode.DEFAULT, SafetyNotWatched.RULE)).isEqualTo("error");
  }
}
