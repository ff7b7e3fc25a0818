package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.source.Mode;

class GameNodesTest {
  private static Rig rig(Engine engine, long... draws) {
    Rig rig = new Rig(engine);
    rig.nodes.gameNodes();
    Deque<Long> left = new ArrayDeque<>();
    for (long draw : draws) {
      left.add(draw);
    }
    rig.loader.draws(
        (node, view) -> left.isEmpty() ? OptionalLong.empty() : OptionalLong.of(left.remove()));
    return rig;
  }

  private static void pass(Rig rig, int millis) {
    rig.clock.advance(Duration.ofMillis(millis));
  }

  @OnBothEngines
  void aRandomSequenceResumesItsRunningChildAndShufflesAgainAtEachStart(Engine engine) {
    Rig rig = rig(engine, 3, 1, 2, 2);
    Instance tree =
        rig.start(
            "<RandomSequence>%s%s%s</RandomSequence>"
                .formatted(play("a", "RS"), play("b", "SF"), play("c", "S")));

    rig.expect(tree, "c:S a:R -> RUNNING");
    rig.expect(tree, "a:S b:S -> SUCCESS");
    rig.expect(tree, "b:F -> FAILURE");
  }

  @OnBothEngines
  void aHaltLetsEachChildBePickedAgain(Engine engine) {
    Rig rig = rig(engine, 1, 2, 1, 2);
    Instance tree =
        rig.start(
            "<RandomFallback>%s%s</RandomFallback>".formatted(play("a", "F"), play("b", "RF")));

    rig.expect(tree, "a:F b:R -> RUNNING");
    tree.halt();
    rig.expect(tree, "b:halted a:F b:F -> FAILURE");
  }

  @ParameterizedTest
  @CsvSource({"RandomFallback,FAILURE", "RandomSequence,SUCCESS", "WeightedFallback,FAILURE"})
  void aControlIsSkippedOnlyIfEachChildWas(String id, Status advancesOn) {
    Rig rig = rig(Engine.INTERPRETED);
    String leaf = advancesOn == Status.SUCCESS ? "AlwaysSuccess" : "AlwaysFailure";
    Instance tree =
        rig.start(
            "<%s><%s _skipIf='true'/><%s _skipIf='skips'/></%s>".formatted(id, leaf, leaf, id));

    for (int i = 0; i < 20; i++) {
      tree.set("skips", i % 2 == 0);
      assertThat(tree.tick()).isEqualTo(i % 2 == 0 ? Status.SKIPPED : advancesOn);
    }
  }

  @OnBothEngines
  void anImpossibleDrawFailsTheTick(Engine engine) {
    Instance tree =
        rig(engine, 2, 2)
            .start("<RandomSequence><AlwaysSuccess/><AlwaysSuccess/></RandomSequence>");

    assertThatThrownBy(tree::tick)
        .isInstanceOf(TickException.class)
        .hasMessageContaining("given as 2, but that child has been picked already");
  }

  @OnBothEngines
  void utilitySwitchesOnlyWhenAnotherChildLeadsByMoreThanTheHysteresis(Engine engine) {
    Rig rig = rig(engine);
    Instance tree =
        rig.start(
            "<UtilityFallback score_1='{hunger}' score_2='0.5' hysteresis='0.25'>%s%s</UtilityFallback>"
                .formatted(play("eat", "R"), play("work", "R")));

    tree.set("hunger", 0.25);
    rig.expect(tree, "work:R -> RUNNING");
    tree.set("hunger", 0.75);
    rig.expect(tree, "work:R -> RUNNING");
    tree.set("hunger", 0.76);
    rig.expect(tree, "work:halted eat:R -> RUNNING");
    tree.set("hunger", 0.25);
    rig.expect(tree, "eat:R -> RUNNING");
    tree.set("hunger", 0.24);
    rig.expect(tree, "eat:halted work:R -> RUNNING");
  }

  @OnBothEngines
  void utilityTriesTheNextBestAndLeavesOutScoresOfZero(Engine engine) {
    Rig rig = rig(engine);
    Instance tree =
        rig.start(
            "<UtilityFallback score_1='{x}' score_2='2' score_3='3'>%s%s%s</UtilityFallback>"
                .formatted(play("a", "S"), play("b", "F"), play("c", "F")));

    tree.set("x", 1.0);
    rig.expect(tree, "c:F b:F a:S -> SUCCESS");
    tree.set("x", 0.0);
    rig.expect(tree, "c:F b:F -> FAILURE");
    tree.set("x", Double.NaN);
    rig.expect(tree, "c:F b:F -> FAILURE");
  }

  @OnBothEngines
  void chanceDrawsOnceForEachRunOfItsChild(Engine engine) {
    Rig rig = rig(engine, 1, 0);
    Instance tree = rig.start("<Chance probability='0.5'>" + play("a", "RS") + "</Chance>");

    rig.expect(tree, "a:R -> RUNNING");
    rig.expect(tree, "a:S -> SUCCESS");
    rig.expect(tree, "-> FAILURE");
  }

  @OnBothEngines
  void aCooldownBeginsAtSuccessOrAHalt(Engine engine) {
    Rig rig = rig(engine);
    Instance tree = rig.start("<Cooldown msec='100'>" + play("a", "FSRS") + "</Cooldown>");

    rig.expect(tree, "a:F -> FAILURE");
    rig.expect(tree, "a:S -> SUCCESS");
    pass(rig, 99);
    rig.expect(tree, "-> FAILURE");
    pass(rig, 1);
    rig.expect(tree, "a:R -> RUNNING");
    pass(rig, 500);
    tree.halt();
    pass(rig, 99);
    rig.expect(tree, "a:halted -> FAILURE");
    pass(rig, 1);
    rig.expect(tree, "a:S -> SUCCESS");
  }

  @OnBothEngines
  void aCooldownMayBeginAtFailureToo(Engine engine) {
    Rig rig = rig(engine);
    Instance tree =
        rig.start("<Cooldown msec='100' after_failure='true'>" + play("a", "F") + "</Cooldown>");

    rig.expect(tree, "a:F -> FAILURE");
    rig.expect(tree, "-> FAILURE");
  }

  @OnBothEngines
  void aCrowdSleepsThroughAWaitAndACooldownAndWakesOnTime(Engine engine) {
    Rig rig = rig(engine, 5000, 5000, 5000);
    Crowd crowd = new Crowd(rig.clock);
    crowd.add(
        rig.start(
            """
            <ReactiveFallback>
              <Cooldown msec='300'>%s</Cooldown>
              <Sequence><RandomWait max_msec='5000'/>%s</Sequence>
            </ReactiveFallback>"""
                .formatted(play("bark", "S"), play("late", "S"))));
    crowd.add(
        rig.start(
            "<Sequence><RandomWait min_msec='10' max_msec='5000'/>%s</Sequence>"
                .formatted(play("woke", "R"))));
    int ticks = 0;
    for (int millis = 0; millis < 600; millis += 10) {
      ticks += crowd.tick();
      assertThat(rig.calls).isEqualTo(millis % 300 == 0 ? List.of("bark:S") : List.of());
      rig.calls.clear();
      pass(rig, 10);
    }
    assertThat(ticks).isLessThan(12);

    pass(rig, 4399);
    crowd.tick();
    assertThat(rig.calls).doesNotContain("woke:R");
    pass(rig, 1);
    crowd.tick();
    assertThat(rig.calls).contains("woke:R");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          WeightedFallback weight_2='-1'             | 2 | is '-1', but must be 0 or more
          WeightedFallback weight_1='0' weight_2='0' | 2 | at least one weight must be above 0
          WeightedFallback weight_1='inf'            | 2 | weight_1
          WeightedFallback weight_1='nan'            | 2 | weight_1
          WeightedFallback weight_1='heavy'          | 2 | heavy
          WeightedFallback weight_3='1'              | 2 | has no port 'weight_3'
          UtilityFallback score_1='1'                | 2 | score_2
          UtilityFallback score_1='1' hysteresis='-1'| 1 | must be 0 or more
          Chance probability='30'                    | 1 | must be from 0 to 1
          Chance                                     | 1 | probability
          Cooldown msec='-5'                         | 1 | must be 0 or more
          Cooldown                                   | 1 | msec
          RandomWait min_msec='9' max_msec='8'       | 0 | at least as much as min_msec
          RandomWait min_msec='9'                    | 0 | max_msec
          Semaphore resource='a' permits='0'         | 1 | must be 1 or more
          Semaphore resource='{a}'                   | 1 | not a key
          Semaphore resource=''                      | 1 | name of a semaphore
          Semaphore                                  | 1 | resource
          RandomFallback                             | 0 | at least 1 child
          WeightedFallback                           | 0 | at least 1 child
          """)
  void badPortsAreRefusedWithFileAndLine(String tag, int children, String message) {
    String xml =
        "<Sequence>\n<%s>%s</%s></Sequence>"
            .formatted(tag, "<AlwaysSuccess/>".repeat(children), tag.split(" ", 2)[0]);

    assertThatThrownBy(() -> rig(Engine.INTERPRETED).start(xml))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("tree.xml:2:")
        .hasMessageContaining(message);
  }

  @Test
  void theyAreUnknownUntilTheyAreAdded() {
    assertThatThrownBy(
            () -> new Rig(Engine.AUTO).start("<Cooldown msec='1'><AlwaysSuccess/></Cooldown>"))
        .hasMessageContaining("Nodes.gameNodes()");
  }

  @Test
  void aNodeOfTheUsersOwnTakesThePlaceOfOne() {
    Rig rig = rig(Engine.INTERPRETED);
    rig.nodes.action("Cooldown", ports -> tick -> Status.SUCCESS);

    rig.expect(rig.start("<Chance probability='1'><Cooldown/></Chance>"), "-> SUCCESS");
  }

  @Test
  void compatModeSaysThatBehaviorTreeCppLacksThem() {
    Rig rig = rig(Engine.INTERPRETED);
    Program program = rig.loader.mode(Mode.COMPAT).load(Rig.xml("<RandomWait max_msec='1'/>"));

    assertThat(program.findings())
        .extracting(finding -> finding.rule().name())
        .containsExactly("not-in-btcpp");
  }

  @Test
  void noConditionCanHoldADraw() {
    assertThatThrownBy(
            () ->
                rig(Engine.INTERPRETED)
                    .start(
                        "<AllOf><Chance probability='0.5'><ScriptCondition code='true'/></Chance></AllOf>"))
        .isInstanceOf(LoadException.class);
  }
}
