package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.time.DayOfWeek;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.model.Status;
import org.tickwood.plan.Substitution;

/** The corners of built-in nodes that the conformance cases do not reach. */
class BuiltInsTest {
  private final Rig rig = new Rig(Engine.INTERPRETED);

  /** Children that always finish at once have a rule of their own, so both sorts are tried. */
  @ParameterizedTest
  @CsvSource({
    "-1,  1, SSS, 3, SUCCESS",
    "-1,  1, SFS, 2, FAILURE",
    " 1,  1, SFF, 1, SUCCESS",
    " 1,  2, FSF, 2, SUCCESS",
    " 1,  2, FFS, 2, FAILURE",
    " 1, -1, FFS, 3, SUCCESS",
    " 2,  3, FSS, 3, SUCCESS",
    " 2,  3, FSF, 3, FAILURE",
    " 2,  3, FFS, 2, FAILURE",
    " 3, -3, SSF, 3, FAILURE"
  })
  void aParallelDecidesAfterEachChild(
      int successes, int failures, String results, int ticked, Status expected) {
    StringBuilder instant = new StringBuilder();
    StringBuilder mayRun = new StringBuilder();
    for (String result : results.split("", results.length())) {
      instant.append(result.equals("S") ? "<AlwaysSuccess" : "<AlwaysFailure");
      instant.append(" _post='ticked += 1'/>");
      mayRun.append(play("child", result));
    }
    String parallel =
        "<Parallel _isolation='ordered' success_count='%d' failure_count='%d'>"
            .formatted(successes, failures);
    for (Engine engine : new Engine[] {Engine.INTERPRETED, Engine.GENERATED}) {
      Rig on = new Rig(engine);
      on.loader.entry("ticked", 0);
      Instance tree = on.start(parallel + instant + "</Parallel>");
      assertThat(tree.tick()).isEqualTo(expected);
      assertThat(tree.get("ticked")).isEqualTo(ticked);

      assertThat(on.start(parallel + mayRun + "</Parallel>").tick()).isEqualTo(expected);
      assertThat(on.calls).hasSize(ticked);
    }
  }

  @ParameterizedTest
  @CsvSource({"SSF, SUCCESS", "FFS, FAILURE", "FFF, FAILURE"})
  void aSnapshotFailsOnceItsLimitIsReachedOrPassed(String results, Status expected) {
    String children = results.replace("S", "<AlwaysSuccess/>").replace("F", "<AlwaysFailure/>");
    String parallel = "<Parallel _isolation='snapshot' success_count='1' failure_count='2'>";

    assertThat(rig.start(parallel + children + "</Parallel>").tick()).isEqualTo(expected);
  }

  @Test
  void failuresPastTheLimitOutweighEnoughSuccessesInASnapshot() {
    String children = play("a", "S") + play("b", "F") + play("c", "F");

    rig.expect(
        rig.start("<Parallel _isolation='snapshot' success_count='1'>" + children + "</Parallel>"),
        "a:S b:F c:F -> FAILURE");
  }

  @OnBothEngines
  void aReactiveNodeCountsSkipsAnewInEachTick(Engine engine) {
    Rig on = new Rig(engine);
    Instance tree =
        on.start(
            """
            <ReactiveSequence>
              <AlwaysFailure _skipIf='true'/>
              <Play as='a' statuses='RRS' _skipIf='false'/>
              <AlwaysFailure _skipIf='true'/>
            </ReactiveSequence>
            """);
    on.expect(tree, "a:R -> RUNNING");
    on.expect(tree, "a:R -> RUNNING");
    on.expect(tree, "a:S -> SUCCESS");
  }

  @Test
  void aYieldBetweenStepsCostsNoPeriod() {
    Instance tree = rig.start("<AsyncSequence><AlwaysSuccess/><AlwaysSuccess/></AsyncSequence>");

    assertThat(new Runner(tree, Duration.ofSeconds(1)).run()).contains(Status.SUCCESS);
    assertThat(rig.clock.nanoTime()).isZero();
  }

  @OnBothEngines
  void aCountFromTheBlackboardIsReadWhileARoundRuns(Engine engine) {
    Rig on = new Rig(engine);
    on.loader.entry("n", 1);
    Instance tree = on.start("<Repeat num_cycles='{n}'>" + play("a", "RSR") + "</Repeat>");
    on.expect(tree, "a:R -> RUNNING");
    tree.set("n", 2);
    on.expect(tree, "a:S a:R -> RUNNING");
    tree.set("n", 1);
    on.expect(tree, "a:halted -> SUCCESS");
  }

  @Test
  void timeoutsThatAreBothDueHaltInTheOrderOfTheirDeadlines() {
    Instance tree =
        rig.start(
            "<Parallel><Timeout msec='20'>%s</Timeout><Timeout msec='10'>%s</Timeout></Parallel>"
                .formatted(play("late", "R"), play("early", "R")));
    rig.expect(tree, "late:R early:R -> RUNNING");
    rig.clock.advance(Duration.ofMillis(30));
    rig.expect(tree, "early:halted late:halted -> FAILURE");
  }

  @ParameterizedTest
  @CsvSource({"MONDAY, first", "FRIDAY, second", "SUNDAY, other"})
  void aSwitchComparesAnEnumByName(DayOfWeek day, String chosen) {
    rig.loader.entry("day", day);
    String children = play("first", "S") + play("second", "S") + play("other", "S");

    rig.expect(
        rig.start(
            "<Switch2 variable='{day}' case_1='MONDAY' case_2='FRIDAY'>" + children + "</Switch2>"),
        chosen + ":S -> SUCCESS");
  }

  @Test
  void aSwitchComparesACaseFromTheBlackboardAsANumber() {
    rig.loader.entry("level", 2).entry("wanted", "2.0");
    String children = play("first", "S") + play("second", "S") + play("other", "S");

    rig.expect(
        rig.start(
            "<Switch2 variable='{level}' case_1='1' case_2='{wanted}'>" + children + "</Switch2>"),
        "second:S -> SUCCESS");
  }

  @ParameterizedTest
  @CsvSource({"2, SUCCESS, sp", "3, FAILURE, fp", "4, SKIPPED, p"})
  void aTestNodeRunsTheScriptsOfItsStatus(String number, Status status, String ran) {
    rig.loader.entry("ran", "").substitute(testNode(number));
    Instance tree = rig.start(play("a", "R"));

    assertThat(tree.tick()).isEqualTo(status);
    assertThat(tree.get("ran")).isEqualTo(ran);
  }

  @Test
  void aTestNodeNamesAResultThatIsNoStatus() {
    rig.loader.entry("ran", "").substitute(testNode("5"));

    assertThatThrownBy(rig.start(play("a", "R"))::tick)
        .hasMessageContaining("gave '5', which is not a status");
  }

  private static Substitution testNode(String status) {
    return new Substitution(
        "Play",
        Substitution.TEST_NODE,
        Map.of(
            "return_status_script", status,
            "success_script", "ran += 's'",
            "failure_script", "ran += 'f'",
            "post_script", "ran += 'p'"));
  }
}
