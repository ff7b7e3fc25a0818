package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Warnings;

/** An async result is given only for the inputs that it was computed from. */
class AsyncInputsTest {
  private static final String ASYNC = "_async_ms='300' _if_stale='FAILURE'";

  @RegisterExtension final Warnings warnings = new Warnings();

  record Path(List<String> stops) {}

  static Stream<Arguments> writes() {
    List<String> mutable = new ArrayList<>();
    Path fixed = new Path(List.of("dock"));
    return Stream.of(
        arguments(1.5, 1.5, "S"),
        arguments(1.5, 2.5, "F"),
        arguments(Double.NaN, Double.NaN, "S"),
        arguments(Double.NaN, 1.5, "F"),
        arguments(1.5, Double.NaN, "F"),
        arguments(Long.MAX_VALUE, Long.MAX_VALUE, "S"),
        arguments(Long.MAX_VALUE, Long.MAX_VALUE - 1, "F"),
        arguments("dock", "dock", "S"),
        arguments("dock", "door", "F"),
        arguments(fixed, fixed, "S"),
        arguments(fixed, new Path(List.of("dock")), "S"),
        arguments(fixed, new Path(List.of("door")), "F"),
        arguments(new int[] {1}, new int[] {1}, "S"),
        arguments(mutable, mutable, "F"));
  }

  @ParameterizedTest
  @MethodSource("writes")
  void onlyAnotherValueEndsAResult(Object first, Object second, String status) {
    Rig rig = new Rig(Engine.INTERPRETED);
    Instance robot = rig.start("Plain[of='{path}' " + ASYNC + "]");
    robot.set("path", first);
    assertThat(rig.tick(robot, 2)).isEqualTo("FS");
    robot.mailbox().set("path", second);

    assertThat(rig.tick(robot, 1)).isEqualTo(status);
  }

  @OnBothEngines
  void aJobForAnEarlierValueIsDiscardedAndTheNextWaitsForItsPeriod(Engine engine) {
    Rig rig = new Rig(engine);
    Instance robot = rig.start("Plain[of='{x}' " + ASYNC + "]");
    rig.tick(robot, 1);
    robot.set("x", 1);

    assertThat(rig.tick(robot, 4)).isEqualTo("FFFS");
    assertThat(rig.ticksOf("Plain")).containsExactly(1, 4);
    assertThat(warnings.all()).isEmpty();
  }

  /** The host, a script and a snapshot's commit all write the input. It is clear when even. */
  @OnBothEngines
  void clearIsNeverSaidOfAnotherValue(Engine engine) {
    Random random = new Random(7);
    Rig rig = new Rig(engine);
    rig.answer = (name, input) -> ((Number) Objects.requireNonNull(input)).intValue() % 2 == 0;
    Instance robot =
        rig.start(
            "Sequence(Parallel[_isolation='snapshot'](Script[code='x += y'], Script[code='z := x']),"
                + " AllOf["
                + ASYNC
                + "](Plain[of='{x}']))");
    int clear = 0;
    for (int tick = 0; tick < 500; tick++) {
      robot.set("y", random.nextInt(10) == 0 ? 1 : 0);
      if (random.nextInt(10) == 0) {
        robot.set("x", random.nextInt(4));
      }
      if (rig.tick(robot, 1).equals("S")) {
        clear++;
        assertThat((Integer) robot.get("x")).as("in tick %d", tick).isEven();
      }
    }
    assertThat(clear).isGreaterThan(50);
  }

  private String tickWhileMoving(String attributes) {
    Rig rig = new Rig(Engine.INTERPRETED);
    Instance robot =
        rig.start("AllOf[%s %s](Plain[of='{x}'], Plain[of='{pose}'])".formatted(ASYNC, attributes));
    StringBuilder statuses = new StringBuilder();
    for (int tick = 0; tick < 14; tick++) {
      robot.set("pose", tick);
      robot.set("x", tick < 8 ? 0 : 1);
      statuses.append(rig.tick(robot, 1));
    }
    return statuses.toString();
  }

  @Test
  void anInputThatKeepsEndingResultsIsNamedOnce() {
    assertThat(tickWhileMoving("")).doesNotContain("S");
    assertThat(warnings.all()).singleElement().asString().contains("'pose'", "_may_drift");
  }

  @Test
  void anInputThatMayDriftEndsNoResultButTheOthersDo() {
    assertThat(tickWhileMoving("_may_drift='{pose}'")).isEqualTo("FSSSSSSSFFSSSS");
    assertThat(warnings.all()).isEmpty();
  }

  @OnBothEngines
  void aConditionWithEffectsMayBeAsyncButNotCached(Engine engine) {
    Rig rig = new Rig(engine);

    assertThat(rig.tick(rig.start("Counts[" + ASYNC + "]"), 5)).isEqualTo("FSSSS");
    assertThat(rig.ticksOf("Counts")).containsExactly(1, 4);
    assertThatThrownBy(() -> rig.start("Counts[_cache_ms='300']"))
        .hasMessageContaining("has side effects");
  }

  @Test
  void inputsThatAreKnownOnlyAtRunTimeAreRefused() {
    Rig rig = new Rig(Engine.INTERPRETED);

    assertThatThrownBy(() -> rig.start("ScriptCondition[code='{test}' " + ASYNC + "]"))
        .hasMessageContaining("known only at run time");
  }
}
