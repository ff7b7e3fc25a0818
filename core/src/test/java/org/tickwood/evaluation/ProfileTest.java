package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Overrun;
import org.tickwood.Runner;
import org.tickwood.profile.ConditionProfile;
import org.tickwood.profile.Profile;
import org.tickwood.profile.Technique;

class ProfileTest {
  @OnBothEngines
  void countsEachConditionAndSuggestsWhatFits(Engine engine) {
    Rig rig = new Rig(engine);
    AtomicLong stopwatch = new AtomicLong();
    rig.answer =
        (name, input) -> {
          stopwatch.addAndGet(name.equals("slow") ? 2_000_000 : 1_000);
          return switch (name) {
            case "follows" -> rig.ticks <= 50;
            case "rare" -> rig.ticks / 30 % 2 == 0;
            case "once" -> rig.ticks < 70;
            case "slow", "quick" -> rig.ticks % 2 == 0;
            default -> true;
          };
        };
    String watched =
        Stream.of(
                "name='follows' of='{x}'",
                "name='rare'",
                "name='once'",
                "name='slow'",
                "name='quick'")
            .map(attributes -> "ForceSuccess(Plain[" + attributes + "])")
            .collect(Collectors.joining(", "));
    Instance robot =
        rig.start(
            "ReactiveSequence(Safe, Fixed, Other, Loaded[_async_ms='1000' _if_stale='SUCCESS'], "
                + watched
                + ", Work)");
    Profile profile = new Profile(robot.program().plan(), stopwatch::get);
    robot.observe(profile);
    rig.tick(robot, 50);
    robot.set("x", 1);
    rig.tick(robot, 50);

    assertThat(profile.ticks()).isEqualTo(100);
    assertThat(profile.conditions())
        .extracting(
            row -> row.condition().name(),
            ConditionProfile::evaluations,
            ConditionProfile::skips,
            ConditionProfile::changes,
            ConditionProfile::technique)
        .containsExactly(
            tuple("Safe", 100L, 0L, 0L, Technique.NEVER_SKIP),
            tuple("Fixed", 1L, 99L, 0L, Technique.IN_USE),
            tuple("Other", 100L, 0L, 0L, Technique.INVARIANT),
            tuple("Loaded", 10L, 100L, 0L, Technique.IN_USE),
            tuple("follows", 100L, 0L, 1L, Technique.PURE),
            tuple("rare", 100L, 0L, 3L, Technique.TIME_CACHE),
            tuple("once", 100L, 0L, 1L, Technique.EVENT_CACHE),
            tuple("slow", 100L, 0L, 99L, Technique.ASYNC),
            tuple("quick", 100L, 0L, 99L, Technique.NONE));
    assertThat(profile.conditions().get(5).advice()).contains("3000 ms");
    assertThat(profile.conditions().get(7).time()).isEqualTo(Duration.ofMillis(200));
  }

  @OnBothEngines
  void anOverrunNamesTheSlowestNodeFirst(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer =
        (name, input) -> {
          rig.clock.advance(Duration.ofMillis(name.equals("Plain") ? 120 : 5));
          return true;
        };
    List<Overrun> overruns = new ArrayList<>();
    new Runner(rig.start("Sequence(Other, Plain, Log)"), Duration.ofMillis(100))
        .onOverrun(overruns::add)
        .run();
    assertThat(overruns).hasSize(1);
    assertThat(overruns.get(0).slowest())
        .extracting(slow -> slow.node().name(), slow -> slow.took().toMillis())
        .containsExactly(tuple("Plain", 120L), tuple("Other", 5L));
  }
}
