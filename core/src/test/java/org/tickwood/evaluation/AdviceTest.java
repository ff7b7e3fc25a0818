package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.analysis.ConditionSchedule;
import org.tickwood.check.EndlessRestart;
import org.tickwood.check.NeedlessEvaluation;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.prove.Prover;
import org.tickwood.source.Mode;

class AdviceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          none    | warning | ReactiveSequence(Fixed, Safe, Work)
          none    | warning | ReactiveSequence(Safe, Sequence(Fixed, Plain), Work)
          none    | note    | ReactiveSequence(Pure[of='{x}'], Work)
          warning | warning | ReactiveSequence(ReactiveSequence(Fixed, Plain), Work)
          note    | note    | ReactiveSequence(Plain[of='1'], Other, Plain[of='1'], Work)
          none    | none    | ReactiveSequence(Plain[of='1'], Plain[of='2'], Log, Plain[of='1'], Work)
          none    | none    | Sequence(Fixed, ReactiveSequence(Safe, Work))
          none    | none    | ReactiveSequence(Safe, Sequence(Fixed, Work))
          none    | none    | ReactiveSequence(RunOnce(Fixed), Work)
          none    | none    | ReactiveSequence(Fixed, Log)
          none    | none    | ReactiveFallback(Fixed, Work)
          """)
  void needlessEvaluation(String byDefault, String inCompat, String tree) {
    Plan plan = Sketch.plan(tree);
    assertThat(Sketch.severities(plan, Mode.DEFAULT, NeedlessEvaluation.RULE)).isEqualTo(byDefault);
    assertThat(Sketch.severities(plan, Mode.COMPAT, NeedlessEvaluation.RULE)).isEqualTo(inCompat);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          warning | ReactiveSequence(Plain, Drive, Dock)
          warning | ReactiveSequence(Sequence(Plain, Sleep[msec='5']), Log, SubTree[ID='Sub']) # Dock
          warning | ReactiveFallback(Drive, Dock)
          none    | WhileDoElse(Drive, Dock)
          none    | ReactiveSequence(Work, Dock)
          none    | ReactiveSequence(Drive, Work)
          none    | ReactiveSequence(Fallback(Plain, Drive), Dock)
          none    | ReactiveFallback(Sequence(Plain, Drive), Dock)
          none    | ReactiveSequence(RunOnce(Drive), Dock)
          none    | ReactiveSequence(Drive[_skipIf='x'], Dock)
          none    | ReactiveSequence(Wrapper(Drive), Dock)
          none    | ReactiveSequence(Plain, Sequence(Drive, Dock))
          none    | PipelineSequence(Drive, Dock)
          none    | WhileDoElse(Plain, Drive, Dock)
          """)
  void endlessRestart(String severity, String tree) {
    assertThat(Sketch.severities(Sketch.plan(tree), Mode.DEFAULT, EndlessRestart.RULE))
        .isEqualTo(severity);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ReactiveSequence(Safe, Work) | in every tick, never skipped, while ReactiveSequence (line 3) runs
          ReactiveFallback(Sequence(Plain, Brake), Work) | in every tick while ReactiveFallback (line 3) runs
          ReactiveSequence(Fixed, Work) | until it succeeds, once for each run of ReactiveSequence (line 3)
          Sequence(Plain, Work) | once, when it is reached
          WhileDoElse(Plain, Work) | in every tick while WhileDoElse (line 3) runs
          WhileDoElse(Plain, Log) | once, when it is reached
          ReactiveSequence(ReactiveSequence(Fixed), Work) | in every tick while ReactiveSequence (line 3) runs
          Repeat[num_cycles='2'](Sequence(Plain, Work)) | once in each round of Repeat (line 3)
          RunOnce(Plain[_skipIf='x']) | when RunOnce (line 3) ticks it, unless a pre-condition such as _skipIf decides its result
          Pure[of='{x}'] | once, and again when {x} is written
          Plain[_cache_ms='500' _cache_on='moved'] | once, and again after 500 ms or on the event moved
          AllOf(Plain) | with AllOf (line 3)
          Plain[_async_ms='50' _if_stale='FAILURE'] | on another thread, at most every 50 ms; it returns FAILURE while there is no result younger than 150 ms
          """)
  void saysWhenAConditionIsAsked(String tree, String when) {
    Plan plan = Sketch.plan(tree);
    PlanNode condition =
        plan.nodes().stream().filter(node -> node.children().isEmpty()).findFirst().orElseThrow();
    assertThat(new ConditionSchedule(new Prover(plan, Mode.DEFAULT)).when(condition, Mode.DEFAULT))
        .isEqualTo(when);
  }
}
