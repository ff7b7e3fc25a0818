package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.time.Duration;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;

class Nav2ControlsTest {
  @OnBothEngines
  void aPipelineReplansAtItsRateWhileTheNextStageRuns(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<PipelineSequence><RateController hz='2'>"
                + play("plan", "RSRS")
                + "</RateController>"
                + play("follow", "RRRRS")
                + "</PipelineSequence>");
    rig.expect(tree, "plan:R -> RUNNING");
    rig.expect(tree, "plan:S follow:R -> RUNNING");
    rig.clock.advance(Duration.ofMillis(499));
    rig.expect(tree, "follow:R -> RUNNING");
    rig.clock.advance(Duration.ofMillis(1));
    rig.expect(tree, "plan:R follow:R -> RUNNING");
    rig.expect(tree, "plan:S follow:R -> RUNNING");
    rig.expect(tree, "follow:S -> SUCCESS");
    rig.expect(tree, "plan:S follow:S -> SUCCESS");
  }

  @OnBothEngines
  void aFailingStageHaltsThePipeline(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start("<PipelineSequence>" + play("a", "SF") + play("b", "R") + "</PipelineSequence>");
    rig.expect(tree, "a:S b:R -> RUNNING");
    rig.expect(tree, "a:F b:halted -> FAILURE");
    rig.expect(
        rig.start("<PipelineSequence><AlwaysSuccess _skipIf='true'/></PipelineSequence>"),
        "-> SKIPPED");
  }

  @OnBothEngines
  void aNonblockingSequenceNeedsAllToSucceedInOneTick(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<NonblockingSequence>"
                + play("a", "RSSR")
                + play("b", "SRSF")
                + "</NonblockingSequence>");
    rig.expect(tree, "a:R b:S -> RUNNING");
    rig.expect(tree, "a:S b:R -> RUNNING");
    rig.expect(tree, "a:S b:S -> SUCCESS");
    rig.expect(tree, "a:R b:F a:halted -> FAILURE");
    assertThatThrownBy(
            rig.start("<NonblockingSequence><AlwaysSuccess _skipIf='true'/></NonblockingSequence>")
                ::tick)
        .hasMessageContaining("child 1 was skipped");
  }

  @OnBothEngines
  void aPersistentSequenceOutlastsAHalt(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("at", 0);
    Instance tree =
        rig.start(
            "<PersistentSequence current_child_idx='{at}'>"
                + play("a", "S")
                + play("b", "RSF")
                + "</PersistentSequence>");
    rig.expect(tree, "a:S b:R -> RUNNING");
    tree.halt();
    assertThat(tree.get("at")).isEqualTo(1);
    rig.expect(tree, "b:halted b:S -> SUCCESS");
    rig.expect(tree, "a:S b:F -> FAILURE");
    assertThat(tree.get("at")).isEqualTo(0);
  }

  @OnBothEngines
  void recoveryRetriesInTheSameTick(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<RecoveryNode number_of_retries='2'>"
                + play("go", "FFFFS")
                + play("fix", "RSSF")
                + "</RecoveryNode>");
    rig.expect(tree, "go:F fix:R -> RUNNING");
    rig.expect(tree, "fix:S go:F fix:S go:F -> FAILURE");
    rig.expect(tree, "go:F fix:F -> FAILURE");
    rig.expect(tree, "go:S -> SUCCESS");
  }

  @OnBothEngines
  void endlessRecoveryStillEndsItsTick(Engine engine) {
    Instance tree =
        new Rig(engine)
            .start(
                "<RecoveryNode"
                    + " number_of_retries='-1'><AlwaysFailure/><AlwaysSuccess/></RecoveryNode>");
    assertThatThrownBy(tree::tick)
        .isInstanceOf(TickException.class)
        .hasMessageContainingAll("tree.xml:1:1: RecoveryNode", "1,000,000 times");
  }

  @OnBothEngines
  void theLimitOnRetriesHoldsForEachTickAnew(Engine engine) {
    Instance tree =
        new Rig(engine)
            .start(
                "<RecoveryNode number_of_retries='600000'>"
                    + "<AlwaysFailure/><AlwaysSuccess/></RecoveryNode>");

    assertThat(tree.tick()).isEqualTo(Status.FAILURE);
    assertThat(tree.tick()).isEqualTo(Status.FAILURE);
  }

  @OnBothEngines
  void haltingTheTreeRewindsARoundRobinThatIsNotRunning(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree = rig.start("<RoundRobin>" + play("a", "S") + play("b", "S") + "</RoundRobin>");
    rig.expect(tree, "a:S -> SUCCESS");
    tree.halt();
    rig.expect(tree, "a:S -> SUCCESS");
  }

  @OnBothEngines
  void roundRobinTakesTurnsAndFailsAtItsEnd(Engine engine) {
    Rig rig = new Rig(engine);
    String children = play("a", "S") + play("b", "FR") + play("c", "S") + "</RoundRobin>";
    Instance tree = rig.start("<RoundRobin>" + children);
    rig.expect(tree, "a:S -> SUCCESS");
    rig.expect(tree, "b:F c:S -> FAILURE");
    rig.expect(tree, "a:S -> SUCCESS");
    rig.expect(tree, "b:R -> RUNNING");
    tree.halt();
    rig.expect(tree, "b:halted a:S -> SUCCESS");

    Instance wrapping = rig.start("<RoundRobin wrap_around='true'>" + children);
    rig.expect(wrapping, "a:S -> SUCCESS");
    rig.expect(wrapping, "b:F c:S -> SUCCESS");
    rig.expect(
        rig.start(
            "<RoundRobin wrap_around='true'>" + play("a", "F") + play("b", "F") + "</RoundRobin>"),
        "a:F b:F -> FAILURE");
  }

  @OnBothEngines
  void aSingleTriggerFailsUntilItsParentResetsIt(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<PipelineSequence><SingleTrigger>"
                + play("a", "S")
                + "</SingleTrigger>"
                + play("b", "R")
                + "</PipelineSequence>");
    rig.expect(tree, "a:S b:R -> RUNNING");
    rig.expect(tree, "b:halted -> FAILURE");
    rig.expect(tree, "a:S b:R -> RUNNING");
  }

  @OnBothEngines
  void aRateControllerCountsFromItsChildsSuccess(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<PipelineSequence><RateController hz='2'>"
                + play("plan", "RS")
                + "</RateController><Sleep msec='9000'/></PipelineSequence>");
    rig.expect(tree, "plan:R -> RUNNING");
    rig.clock.advance(Duration.ofMillis(400));
    rig.expect(tree, "plan:S -> RUNNING");
    rig.clock.advance(Duration.ofMillis(499));
    rig.expect(tree, "-> RUNNING");
    rig.expect(tree, "-> RUNNING");
    rig.clock.advance(Duration.ofMillis(1));
    rig.expect(tree, "plan:S -> RUNNING");
  }

  @OnBothEngines
  void aRateIsReadAtTheStartAndIsOneHertzWithoutAValue(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<PipelineSequence><RateController hz='{hz}'>"
                + play("plan", "S")
                + "</RateController><Sleep msec='9000'/></PipelineSequence>");
    rig.expect(tree, "plan:S -> RUNNING");
    tree.set("hz", 50.0);
    rig.clock.advance(Duration.ofMillis(999));
    rig.expect(tree, "-> RUNNING");
    rig.clock.advance(Duration.ofMillis(1));
    rig.expect(tree, "plan:S -> RUNNING");
    tree.halt();
    rig.expect(tree, "plan:S -> RUNNING");
    rig.clock.advance(Duration.ofMillis(20));
    rig.expect(tree, "plan:S -> RUNNING");
  }

  @OnBothEngines
  void aPipelineCountsSkipsAnewInEachTick(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<PipelineSequence><AlwaysFailure _skipIf='true'/>"
                + play("a", "RS")
                + "</PipelineSequence>");
    rig.expect(tree, "a:R -> RUNNING");
    rig.expect(tree, "a:S -> SUCCESS");
  }

  @OnBothEngines
  void aPersistentSequenceThatStartsAtItsEndSucceeds(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("at", 1);
    Instance tree =
        rig.start(
            "<PersistentSequence current_child_idx='{at}'>"
                + play("a", "F")
                + "</PersistentSequence>");
    rig.expect(tree, "-> SUCCESS");
    assertThat(tree.get("at")).isEqualTo(0);
  }

  @OnBothEngines
  void theLastTryAfterARecoveryMayRunAndStartsAfresh(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<RecoveryNode><SingleTrigger>"
                + play("go", "FRS")
                + "</SingleTrigger>"
                + play("fix", "S")
                + "</RecoveryNode>");
    rig.expect(tree, "go:F fix:S go:R -> RUNNING");
    rig.expect(tree, "go:S -> SUCCESS");
  }

  @OnBothEngines
  void aRoundRobinThatItsParentHaltsReturnsToItsFirstChild(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<ReactiveSequence>"
                + play("guard", "SFS")
                + "<RoundRobin>"
                + play("a", "FS")
                + play("b", "R")
                + "</RoundRobin></ReactiveSequence>");
    rig.expect(tree, "guard:S a:F b:R -> RUNNING");
    rig.expect(tree, "guard:F b:halted -> FAILURE");
    rig.expect(tree, "guard:S a:S -> SUCCESS");
  }

  @OnBothEngines
  void aRoundRobinGivesUpOnceEachChildHasFailedOrBeenSkipped(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<RoundRobin wrap_around='true'>"
                + play("a", "SFS")
                + "<AlwaysSuccess _skipIf='true'/>"
                + play("c", "F")
                + "</RoundRobin>");
    rig.expect(tree, "a:S -> SUCCESS");
    rig.expect(tree, "c:F a:F -> FAILURE");
    rig.expect(tree, "a:S -> SUCCESS");
  }

  @OnBothEngines
  void aSingleTriggerLetsItsChildRunToTheEnd(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree = rig.start("<SingleTrigger>" + play("a", "RS") + "</SingleTrigger>");
    rig.expect(tree, "a:R -> RUNNING");
    rig.expect(tree, "a:S -> SUCCESS");
  }
}
