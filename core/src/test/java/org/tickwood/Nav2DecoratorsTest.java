package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Status;
import org.tickwood.plan.Plan;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.version.Nav2Release;

/** The nodes that take something from the robot, and the releases. */
class Nav2DecoratorsTest {
  /** The decorator over a leaf "plan", beside a stage that never ends. */
  private static String replanning(String decorator, String ports, String statuses) {
    return "<PipelineSequence><%s %s>%s</%1$s><Sleep msec='999999'/></PipelineSequence>"
        .formatted(decorator, ports, play("plan", statuses));
  }

  @OnBothEngines
  void distanceCountsFromTheChildsLastSuccess(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree = rig.start(replanning("DistanceController", "distance='5'", "RSS"));
    rig.expect(tree, "plan:R -> RUNNING");
    tree.set("nav2_pose", "1,1");
    rig.expect(tree, "plan:S -> RUNNING");
    tree.set("nav2_pose", "4,4.9");
    rig.expect(tree, "-> RUNNING");
    tree.set("nav2_pose", "4,5");
    rig.expect(tree, "plan:S -> RUNNING");
    rig.expect(tree, "-> RUNNING");
    tree.set("nav2_pose", "unknown");
    rig.expect(tree, "-> FAILURE");
    tree.set("nav2_pose", "0,0");
    rig.expect(tree, "plan:S -> RUNNING");
    tree.set("nav2_pose", "kitchen");
    assertThatThrownBy(tree::tick).hasMessageContaining("'kitchen' is not a position");
  }

  @OnBothEngines
  void aPeriodFollowsFromTheSpeedAtItsStart(Engine engine) {
    Rig rig = new Rig(engine);
    String ports = "min_rate='1' max_rate='3' min_speed='0' max_speed='2'";
    Instance tree = rig.start(replanning("SpeedController", ports, "S"));
    rig.expect(tree, "plan:S -> RUNNING");
    tree.set("nav2_speed", 1.0);
    expectPeriod(rig, tree, 334);
    tree.set("nav2_speed", 0.0);
    expectPeriod(rig, tree, 500);
    tree.set("nav2_speed", 9.0);
    expectPeriod(rig, tree, 1000);
    tree.set("nav2_speed", 0.0);
    expectPeriod(rig, tree, 334);
    tree.set("goal", "door");
    rig.expect(tree, "plan:S -> RUNNING");
    expectPeriod(rig, tree, 334);
  }

  private static void expectPeriod(Rig rig, Instance tree, int millis) {
    rig.clock.advance(Duration.ofMillis(millis - 1));
    rig.expect(tree, "-> RUNNING");
    rig.clock.advance(Duration.ofMillis(1));
    rig.expect(tree, "plan:S -> RUNNING");
  }

  @OnBothEngines
  void onlyAnotherGoalTicksTheChildAgain(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("goal", "dock");
    Instance tree = rig.start(replanning("GoalUpdatedController", "", "SRS"));
    rig.expect(tree, "plan:S -> RUNNING");
    tree.set("goal", "dock");
    rig.expect(tree, "-> RUNNING");
    tree.set("goals", "a;b");
    rig.expect(tree, "plan:R -> RUNNING");
    tree.set("goal", "door");
    rig.expect(tree, "plan:S -> RUNNING");
    rig.expect(tree, "-> RUNNING");
  }

  @OnBothEngines
  void aGoalUpdaterPassesItsInputUntilAnUpdateArrives(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.entry("goal", "dock");
    Instance tree =
        rig.start(
            "<GoalUpdater input_goal='{goal}' output_goal='{to}' _goal_update='{heard}'>"
                + play("{to}", "R")
                + "</GoalUpdater>");
    rig.expect(tree, "dock:R -> RUNNING");
    tree.set("heard", "door");
    rig.expect(tree, "door:R -> RUNNING");
  }

  @OnBothEngines
  void onlyADetourNearTheSameEndTicksTheChild(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<PathLongerOnApproach path='{path}'>"
                + play("wait", "RF")
                + "</PathLongerOnApproach>");
    // Far from the end; shorter; to another end; not twice as long.
    for (String path : List.of("0;4", "0;-9;4", "3;4", "3;-9;5", "4;5", "4;3.5;5", "name", "4;5")) {
      tree.set("path", path);
      rig.expect(tree, "-> SUCCESS");
    }
    tree.set("path", "4,0; 4,2; 5,0");
    rig.expect(tree, "wait:R -> RUNNING");
    rig.expect(tree, "wait:F -> FAILURE");
    rig.expect(tree, "-> SUCCESS");
  }

  @OnBothEngines
  void pausingAndResumingTakeATickForEachStep(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start(
            "<PauseResumeController>"
                + play("work", "RS")
                + play("idle", "SR")
                + play("brake", "RS")
                + play("release", "S")
                + "</PauseResumeController>");
    rig.expect(tree, "work:R -> RUNNING");
    tree.set("nav2_paused", true);
    rig.expect(tree, "work:halted brake:R -> RUNNING");
    rig.expect(tree, "brake:S -> RUNNING");
    rig.expect(tree, "idle:S -> RUNNING");
    rig.expect(tree, "idle:R -> RUNNING");
    tree.set("nav2_paused", false);
    rig.expect(tree, "idle:halted release:S -> RUNNING");
    rig.expect(tree, "work:S -> SUCCESS");
  }

  @OnBothEngines
  void aMissingChildTakesItsTickAndAHaltEndsAPause(Engine engine) {
    Rig rig = new Rig(engine);
    Instance tree =
        rig.start("<PauseResumeController>" + play("work", "R") + "</PauseResumeController>");
    tree.set("nav2_paused", true);
    rig.expect(tree, "-> RUNNING");
    rig.expect(tree, "-> RUNNING");
    tree.set("nav2_paused", false);
    rig.expect(tree, "-> RUNNING");
    rig.expect(tree, "work:R -> RUNNING");
    tree.set("nav2_paused", true);
    rig.expect(tree, "work:halted -> RUNNING");
    tree.halt();
    rig.expect(tree, "work:R -> RUNNING");
  }

  @ParameterizedTest
  @CsvSource({
    "HUMBLE,SUCCESS",
    "JAZZY,SUCCESS",
    "KILTED,SUCCESS",
    "LYRICAL,FAILURE",
    "MAIN,FAILURE"
  })
  void roundRobinWrapsAroundBeforeLyrical(Nav2Release release, Status second) {
    Rig rig = new Rig(Engine.INTERPRETED);
    rig.loader.nav2(release);
    Instance tree = rig.start("<RoundRobin><AlwaysSuccess/><AlwaysSuccess/></RoundRobin>");

    assertThat(List.of(tree.tick(), tree.tick())).containsExactly(Status.SUCCESS, second);
  }

  @ParameterizedTest
  @CsvSource({"HUMBLE,go:F fix:S go:F", "JAZZY,go:F"})
  void humbleReadsTheRetriesAtLoad(Nav2Release release, String calls) {
    Rig rig = new Rig(Engine.INTERPRETED);
    rig.loader.nav2(release).entry("n", 1);
    Instance tree =
        rig.start(
            "<RecoveryNode number_of_retries='{n}'>"
                + play("go", "F")
                + play("fix", "S")
                + "</RecoveryNode>");
    tree.set("n", 0);
    rig.expect(tree, calls + " -> FAILURE");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          HUMBLE  | unknown-port   | <Spin error_code_id='{e}'/>
          JAZZY   |                | <Spin error_code_id='{e}'/>
          JAZZY   | unknown-port   | <Wait error_code_id='{e}'/>
          HUMBLE  | not-in-version | <DockRobot/>
          HUMBLE  |                | <GoalUpdated/>
          HUMBLE  | unknown-port   | <GoalUpdatedController goal='{g}'><Spin/></GoalUpdatedController>
          KILTED  | unknown-port   | <RoundRobin wrap_around='true'><Spin/></RoundRobin>
          KILTED  | not-in-version | <NonblockingSequence><Spin/></NonblockingSequence>
          LYRICAL |                | <NonblockingSequence><Spin/></NonblockingSequence>
          LYRICAL | not-in-version | <IsPathValid/>
          MAIN    |                | <IsPathValid/>
          MAIN    |                | <SpeedController filter_duration='1'><Spin/></SpeedController>
          MAIN    |                | <SpeedController limit='3'/>
          MAIN    | missing-port   | <DistanceController distance='{d}'><Spin/></DistanceController>
          """)
  void aReleaseHasOnlyItsOwnNodesAndPorts(Nav2Release release, String rule, String xml) {
    assertThat(new Loader(new Nodes()).nav2(release).plan(Rig.xml(xml)).findings())
        .filteredOn(finding -> finding.grade() != Grade.NOTE)
        .extracting(finding -> finding.rule().name())
        .containsExactlyElementsOf(Stream.ofNullable(rule).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "RateController, SUCCESS RUNNING",
    "DistanceController, SUCCESS FAILURE RUNNING",
    "SpeedController, SUCCESS RUNNING",
    "GoalUpdatedController, SUCCESS RUNNING",
    "GoalUpdater, SUCCESS",
    "PathLongerOnApproach, SUCCESS",
    "PauseResumeController, SUCCESS RUNNING"
  })
  void theProverFollowsEachRuleAndLeavesTheRobotOpen(String id, String statuses) {
    String xml = "<PipelineSequence><%s><AlwaysSuccess/></%1$s><Work/></PipelineSequence>";
    Plan plan = new Loader(new Nodes()).plan(Rig.xml(xml.formatted(id)));
    Facts facts = new Prover(plan, Mode.DEFAULT).facts();

    assertThat(facts.isEverTicked(plan.node(3))).isTrue();
    assertThat(facts.statuses(plan.node(2)))
        .map(Status::name)
        .containsExactlyInAnyOrder(statuses.split(" ", -1));
  }
}
