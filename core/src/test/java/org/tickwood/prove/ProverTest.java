package org.tickwood.prove;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

class ProverTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          none # started(a) leads to !running(a) # <Act name='a'/>
          endless # started(root) leads to !running(root) # <KeepRunningUntilFailure><Act/></KeepRunningUntilFailure>
          none # started(root) leads to !running(root) # <Timeout msec='900000'><KeepRunningUntilFailure><Act/></KeepRunningUntilFailure></Timeout>
          none # started(root) leads to !running(root) # <Sequence><Repeat num_cycles='300'><Act/></Repeat><Act/></Sequence>
          endless # started(root) leads to !running(root) # <Sequence><Repeat num_cycles='-1'><Act/></Repeat><Act/></Sequence>
          endless # started(root) leads to !running(root) # <ReactiveSequence><Act/><Act/></ReactiveSequence>
          endless # started(root) leads to !running(root) # <Precondition if='go' else='RUNNING'><Act/></Precondition>
          200 # never failed(root) # <RetryUntilSuccessful num_attempts='200'><Act/></RetryUntilSuccessful>
          36001 # never halted(a) # <Timeout msec='3600000'><Act name='a'/></Timeout>
          none # never running(a) && battery <= 20 # <ReactiveSequence><ScriptCondition code='battery > 20'/><Act name='a'/></ReactiveSequence>
          1 # never running(a) && battery < 20.5 # <ReactiveSequence><ScriptCondition code='battery > 20'/><Act name='a'/></ReactiveSequence>
          none # never running(a) && mode == 'idle' # <Switch2 variable='{mode}' case_1='idle' case_2='off'><Cond/><Cond/><Act name='a'/></Switch2>
          none # always n >= 1 # <Sequence><RunOnce><Script code='n := 0'/></RunOnce><Script code='n += 1'/></Sequence>
          41 # always n <= 40 # <Sequence><RunOnce><Script code='n := 0'/></RunOnce><Script code='n += 1'/></Sequence>
          1 # never succeeded(root) # <ScriptCondition code='x + y > 100 &amp;&amp; x &lt; y'/>
          unconfirmed # never succeeded(root) # <ScriptCondition code='x * x &lt; 0'/>
          1 # never succeeded(root) # <ScriptCondition code='stamp == 9007199254740993'/>
          2 # never halted(a) && failed(b) && started(a) # <ReactiveFallback><Sequence><Cond/><Long name='b'/></Sequence><Long name='a'/></ReactiveFallback>
          none # never started(b) && ticked(a) && !started(a) # <ReactiveFallback><Sequence><Cond/><Long name='b'/></Sequence><Long name='a'/></ReactiveFallback>
          unconfirmed # never failed(b) && ticked(a) && !started(a) # <ReactiveFallback><Sequence><Cond/><Long name='b'/></Sequence><Long name='a'/></ReactiveFallback>
          none # never succeeded(c) && k == 1 && ticked(s) # <Sequence><Script code='k := 0'/><Parallel _isolation='snapshot'><Script name='s' code='k := 1'/><ScriptCondition name='c' code='k == 1'/></Parallel></Sequence>
          1 # never succeeded(c) # <Sequence><Script code='k := 0'/><Parallel _isolation='ordered'><Script code='k := 1'/><ScriptCondition name='c' code='k == 1'/></Parallel></Sequence>
          none # succeeded(c) leads to !failed(c) within 0 ticks # <Cond name='c' _kind='pure'/>
          unknown-node # never running(a) && running(b) # <Mystery><Act name='a'/><Act name='b'/></Mystery>
          none # never running(a) && running(b) # <Sequence><Mystery><Act name='a'/><Act/></Mystery><Act name='b'/></Sequence>
          2 # never ticked(a) && !started(root) && started(a) # <KeepRunningUntilFailure><Quick name='a'/></KeepRunningUntilFailure>
          1 # never d == 0.3 # <Script code='d := 0.1; d += 0.2'/>
          1 # never ticked(a) # <Sequence><Script code='x := 2 + 3; y := 2 + 4'/><Switch2 variable='{x}' case_1='{y}' case_2='idle'><Cond/><Cond/><Act name='a'/></Switch2></Sequence>
          unconfirmed # never halted(p) && x != 0 # <ReactiveSequence><Script code='x := 0'/><Cond/><Plan name='p' to='{x}'/></ReactiveSequence>
          limit # never failed(root) # <RetryUntilSuccessful num_attempts='2000000000'><Act/></RetryUntilSuccessful>
          """)
  void decides(String outcome, String assertion, String tree) {
    assertThat(Asked.outcome(Asked.search(Asked.about(tree), assertion))).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          NOT_WATCHED # <ReactiveSequence><Parallel _isolation='snapshot'><Put to='{x}'/><Clear of='{x}'/></Parallel><Go to='{x}'/></ReactiveSequence>
          WATCHED # <ReactiveSequence><Parallel _isolation='ordered'><Put to='{x}'/><Clear of='{x}'/></Parallel><Go to='{x}'/></ReactiveSequence>
          WATCHED # <Parallel _isolation='snapshot'><Put to='{x}'/><ReactiveSequence><Clear of='{x}'/><Go to='{x}'/></ReactiveSequence></Parallel>
          NOT_WATCHED # <ReactiveSequence><Clear of='{x}'/><WhileDoElse><Cond/><Go to='{x}'/><Plan to='{x}'/></WhileDoElse></ReactiveSequence>
          """)
  void aCommitOrAHaltMayWriteAfterTheAnswer(Standing.Verdict verdict, String tree) {
    assertThat(Asked.about(tree).guards().standings().get(0).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @ValueSource(strings = {"never n", "always n == 'idle'", "always m > 5"})
  void anAssertionThatCannotBeEvaluatedDoesNotHold(String text) {
    Prover prover = Asked.about("<Script code=\"n := 2; m := 'go'\"/>");

    assertThatThrownBy(() -> Asked.search(prover, text)).isInstanceOf(Claim.IllTyped.class);
  }

  @Test
  void aWideParallelIsCountedAndNotEnumerated() {
    String branch =
        "<ReactiveSequence><Cond name='c%1$d'/><Sequence><Act name='a%1$d'/><Act name='b%1$d'/></Sequence></ReactiveSequence>";

    for (String thresholds :
        List.of(
            "", "success_count='1' failure_count='-1'", "success_count='30' failure_count='-1'")) {
      int width = thresholds.contains("30") ? 60 : 500;
      String branches =
          IntStream.range(0, width).mapToObj(branch::formatted).collect(Collectors.joining());
      Prover prover = Asked.about("<Parallel " + thresholds + ">" + branches + "</Parallel>");

      assertThat(Asked.outcome(Asked.search(prover, "always !running(b0) || succeeded(c0)")))
          .isEqualTo("none");
      assertThat(Asked.outcome(Asked.search(prover, "started(root) leads to !running(root)")))
          .isEqualTo("none");
      assertThat(Asked.outcome(Asked.search(prover, "never halted(b0) && succeeded(root)")))
          .isEqualTo(thresholds.isEmpty() ? "none" : "1");
    }
  }

  /** A search in which every child is singled out does not rest on counting. */
  @Test
  void countingChildrenChangesNoVerdict() {
    Random random = new Random(12);
    String[] events = {"ticked", "started", "succeeded", "failed", "halted", "running"};
    Set<String> outcomes = new HashSet<>();
    for (int round = 0; round < 60; round++) {
      List<String> children = new ArrayList<>(Collections.nCopies(7, "<Act/>"));
      children.add(random.nextBoolean() ? 0 : 7, "<Act name='a'/>");
      String tag =
          round % 4 == 0
              ? "ParallelAll max_failures='%d'"
              : "Parallel success_count='%d' failure_count='%d'";
      Prover prover =
          Asked.about(
              "<"
                  + tag.formatted(1 + random.nextInt(8), 1 + random.nextInt(8))
                  + ">"
                  + String.join("", children)
                  + "</"
                  + tag.split(" ", 2)[0]
                  + ">");
      String first = events[random.nextInt(6)] + "(a) && " + events[random.nextInt(6)] + "(root)";
      Claim claim =
          Asked.claim(
              prover,
              round % 2 == 0
                  ? "never " + first
                  : first + " leads to " + events[random.nextInt(6)] + "(root) within 1 tick");
      Detail singled = new Detail(1);
      singled.singled.addAll(prover.plan().nodes());

      String counted = Asked.outcome(prover.search(claim, Duration.ofNanos(1)));

      assertThat(
              Asked.outcome(
                  prover.decide(
                      singled,
                      new ClaimGoal(prover, claim, singled, false),
                      new Budget(Prover.MOST_WORK))))
          .isEqualTo(counted);
      outcomes.add(counted);
    }
    assertThat(outcomes).contains("none", "1", "2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          nevr running(a) # 1 # did you mean 'never'?
          never runing(a) # 7 # did you mean 'running'?
          never running(a # 14 # write it as in: running(Drive)
          never running(driv) # 15 # did you mean 'drive'?
          never batery < 3 # 7 # did you mean 'battery'?
          never running(drive) && # 24 # join parts with
          never battery = 3 # 6 # to compare, write ==
          running(drive) leads to # 24 # write 'never E'
          running(drive) leads to failed(drive) within soon # 39 # end it as in: within 3 ticks
          """)
  void aFaultyAssertionGetsAColumnAndASuggestion(String text, int column, String suggestion) {
    Prover prover = Asked.about("<Act name='drive' _skipIf='battery &lt; 3'/>");
    List<Finding> faults = new ArrayList<>();

    Assertion assertion =
        Assertion.parse(new Span(new Source("assertion", text), 0, text.length()), faults::add);
    if (assertion != null) {
      assertThat(Claim.of(assertion, prover, prover.plan().scopes().get(0), faults::add)).isNull();
    }

    assertThat(faults)
        .singleElement()
        .satisfies(fault -> assertThat(fault.span().column()).isEqualTo(column));
    assertThat(faults.get(0).suggestion()).startsWith(suggestion);
  }
}
