package org.tickwood.prove;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.check.Checker;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;

class VisitsTest {
  /** A line for each tick of the run behind a tree's first finding of a rule. */
  private static List<String> ticksOf(String rule, String tree) {
    Prover prover = Asked.about(tree);
    Finding finding =
        Checker.all(prover).stream()
            .filter(it -> it.rule().name().equals(rule))
            .findFirst()
            .orElseThrow();
    return ticksOf(Objects.requireNonNull(prover.evidence().of(finding)));
  }

  private static List<String> ticksOf(Run run) {
    List<String> ticks = new ArrayList<>();
    List<String> events = new ArrayList<>();
    run.visits()
        .showTo(
            new Observer() {
              @Override
              public void returned(PlanNode node, Status status) {
                events.add(node.label() + " " + status);
              }

              @Override
              public void skipped(PlanNode node, Skip why) {
                events.add(node.label() + " " + why);
              }

              @Override
              public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
                events.add(
                    node.label() + " halted " + cause + " " + Objects.requireNonNull(by).label());
              }

              @Override
              public void tickEnded(Status status) {
                ticks.add(String.join(", ", events));
                events.clear();
              }
            });
    return ticks;
  }

  @Test
  void aRunShowsTheControlsTooAndEndsWhereItGoesWrong() {
    assertThat(ticksOf("safety-not-watched", "<Sequence><Safe/><Long/></Sequence>"))
        .containsExactly(
            "Safe SUCCESS, Long RUNNING, Sequence RUNNING", "Long RUNNING, Sequence RUNNING");
  }

  @Test
  void aPreconditionThatAnswersIsShown() {
    assertThat(
            ticksOf(
                "safety-not-watched",
                "<ReactiveSequence><Safe _successIf='true'/><Long/></ReactiveSequence>"))
        .containsExactly("Safe PRECONDITION, Safe SUCCESS, Long RUNNING, ReactiveSequence RUNNING");
  }

  @Test
  void aHaltNamesItsCause() {
    String tree =
        """
        <Sequence>
          <Inverter><Timeout msec='5'><KeepRunningUntilFailure name='wait'>
            <AlwaysSuccess/>
          </KeepRunningUntilFailure></Timeout></Inverter>
          <Quick/>
        </Sequence>
        """;
    Run run = ((Result.Found) Asked.search(Asked.about(tree), "never halted(wait)")).run();

    assertThat(ticksOf(run).get(1)).startsWith("wait halted TIMER Timeout, Timeout FAILURE");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          resource-conflict | <Parallel><Long _claims='a'/><Quick _claims='a'/></Parallel> \
          | Long RUNNING, Quick RUNNING, Parallel RUNNING
          read-before-write | <Sequence><Go to='{k}'/><Put to='{k}'/></Sequence> \
          | Go RUNNING, Sequence RUNNING
          stale-read | <Sequence><ForceSuccess><Put to='{k}'/></ForceSuccess><Go to='{k}'/></Sequence> \
          | Put FAILURE, ForceSuccess SUCCESS, Go RUNNING, Sequence RUNNING
          """)
  void otherRulesKeepTheirRunsToo(String rule, String tree, String tick) {
    assertThat(ticksOf(rule, tree)).containsExactly(tick);
  }
}
