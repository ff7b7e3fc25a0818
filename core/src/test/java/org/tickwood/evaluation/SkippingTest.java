package org.tickwood.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Mode;

class SkippingTest {
  @OnBothEngines
  void anInvariantIsAskedOnceInTenMinutes(Engine engine) {
    Rig rig = new Rig(engine);
    rig.tick(rig.start("ReactiveSequence(Fixed, Safe, Work)"), 6_000);
    assertThat(rig.ticksOf("Fixed")).containsExactly(1);
    assertThat(rig.ticksOf("Safe")).hasSize(6_000);
  }

  @OnBothEngines
  void anInvariantKeepsNoFailureAndEndsWithItsReactiveNode(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer = (name, input) -> name.equals("Fixed") ? rig.ticks > 2 : rig.ticks != 8;
    rig.action = name -> rig.ticks == 5 ? Status.SUCCESS : Status.RUNNING;
    Instance robot = rig.start("ReactiveSequence(Plain, ReactiveSequence(Fixed[of='{x}'], Work))");
    assertThat(rig.tick(robot, 10)).isEqualTo("FFRRSRRFRR");
    robot.set("x", 1);
    rig.tick(robot, 2);
    assertThat(rig.ticksOf("Fixed")).containsExactly(1, 2, 3, 6, 9, 11);
  }

  @OnBothEngines
  void aTimeCacheAsksOneTickInFiveAndKeepsAFailure(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer = (name, input) -> rig.ticks != 6;
    assertThat(rig.tick(rig.start("ReactiveSequence(Plain[_cache_ms='500'], Work)"), 12))
        .isEqualTo("RRRRRFFFFFRR");
    assertThat(rig.ticksOf("Plain")).containsExactly(1, 6, 11);
  }

  @OnBothEngines
  void aLifetimeEndsAResultOfAnyKind(Engine engine) {
    Rig rig = new Rig(engine);
    String tree = "ReactiveSequence(Fixed[_cache_ms='500'], Pure[_cache_ms='500'], Work)";
    rig.tick(rig.start(tree), 12);
    assertThat(rig.ticksOf("Fixed")).containsExactly(1, 6, 11);
    assertThat(rig.ticksOf("Pure")).containsExactly(1, 6, 11);
  }

  @OnBothEngines
  void eachTriggerEndsAResult(Engine engine) {
    Rig rig = new Rig(engine);
    Instance robot =
        rig.start(
            "ReactiveSequence(Plain[of='{x}' _cache_on='moved;{map}' _skipIf='y == 9'], Work)");
    List<Runnable> triggers =
        List.of(
            () -> robot.raise("moved"),
            () -> robot.mailbox().raise("moved"),
            () -> robot.set("map", "new"),
            () -> robot.set("x", 0),
            () -> robot.mailbox().invalidate("Plain"),
            robot::halt);
    rig.tick(robot, 2);
    for (Runnable trigger : triggers) {
      trigger.run();
      rig.tick(robot, 1);
      robot.raise("other");
      robot.set("y", 1);
      rig.tick(robot, 1);
    }
    assertThat(rig.ticksOf("Plain")).containsExactly(1, 3, 5, 7, 9, 11, 13);
  }

  @OnBothEngines
  void aWriteOfAnyOfManyInputsEndsAResult(Engine engine) {
    Rig rig = new Rig(engine);
    Instance robot = rig.start("ReactiveSequence(Plain[_cache_on='{a};{b};{c};{d}'], Work)");
    rig.tick(robot, 2);
    for (String key : List.of("a", "b", "c", "d")) {
      robot.set(key, 1);
      rig.tick(robot, 2);
    }
    assertThat(rig.ticksOf("Plain")).containsExactly(1, 3, 5, 7, 9);
  }

  @OnBothEngines
  void aFailedTickEndsAResult(Engine engine) {
    Rig rig = new Rig(engine);
    Instance robot = rig.start("Sequence(Plain[_cache_ms='9000'], Script[code='y = missing'])");
    assertThatThrownBy(() -> rig.tick(robot, 1)).hasMessageContaining("'missing'");
    robot.set("missing", 1);
    rig.tick(robot, 2);
    assertThat(rig.ticksOf("Plain")).containsExactly(1, 2);
  }

  @OnBothEngines
  void eachAggregateNamesItsOwnDecidingMember(Engine engine) {
    Rig rig = new Rig(engine);
    Instance robot = rig.start("Sequence(AnyOf[name='one'](Plain), AnyOf[name='two'](Other))");
    rig.tick(robot, 1);
    assertThat(robot.decidingMember("one").orElseThrow().name()).isEqualTo("Plain");
    assertThat(robot.decidingMember("two").orElseThrow().name()).isEqualTo("Other");
  }

  @OnBothEngines
  void onlyAConditionOfTheTreeCanBeInvalidated(Engine engine) {
    Instance robot = new Rig(engine).start("Sequence(Plain, Work)");
    robot.invalidate("Plain");
    assertThatThrownBy(() -> robot.invalidate("Work"))
        .hasMessage("the tree has no condition with the name or ID 'Work'");
  }

  @OnBothEngines
  void anInvalidationDuringAnEvaluationIsNotLost(Engine engine) {
    Rig rig = new Rig(engine);
    Instance robot = rig.start("ReactiveSequence(Plain[_cache_on='moved'], Work)");
    rig.answer =
        (name, input) -> {
          if (rig.ticks == 1) {
            CompletableFuture.runAsync(() -> robot.mailbox().invalidate("Plain")).join();
          }
          return true;
        };
    rig.tick(robot, 4);
    assertThat(rig.ticksOf("Plain")).containsExactly(1, 2);
  }

  @OnBothEngines
  void aMembersTriggersEndTheResultOfItsAggregate(Engine engine) {
    Rig rig = new Rig(engine);
    Instance robot =
        rig.start("AllOf[_cache_ms='9000'](Plain[_cache_on='moved'], Other, Pure[of='{x}'])");
    rig.tick(robot, 2);
    robot.raise("moved");
    rig.tick(robot, 2);
    robot.invalidate("Other");
    rig.tick(robot, 2);
    robot.set("x", 1);
    rig.tick(robot, 2);
    assertThat(rig.ticksOf("Other")).containsExactly(1, 3, 5, 7);
    assertThat(rig.ticksOf("Plain")).containsExactly(1, 3);
  }

  @OnBothEngines
  void anAggregateStopsAtTheMemberThatDecidesAndNamesIt(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer = (name, input) -> !name.equals("Plain") || rig.ticks == 1;
    Instance robot = rig.start("AllOf[name='healthy' _guards=''](Safe, Plain, Other)");
    assertThat(rig.tick(robot, 1)).isEqualTo("S");
    assertThat(robot.decidingMember("healthy")).isEmpty();
    assertThat(rig.tick(robot, 1)).isEqualTo("F");
    assertThat(robot.decidingMember("healthy").map(PlanNode::name)).contains("Plain");
    assertThat(rig.ticksOf("Other")).containsExactly(1);
  }

  @OnBothEngines
  void anEventThatAnActionRaisesCountsInTheSameTick(Engine engine) {
    AtomicBoolean valid = new AtomicBoolean(true);
    Nodes nodes =
        new Nodes()
            .condition("Valid", ports -> view -> valid.get())
            .action(
                "Remap",
                ports ->
                    tick -> {
                      tick.raise("moved");
                      return Status.SUCCESS;
                    });
    Instance robot =
        new Loader(nodes)
            .engine(engine)
            .load(Sketch.document("Sequence(Remap, Valid[_cache_on='moved'])"))
            .newInstance();
    assertThat(robot.tick()).isEqualTo(Status.SUCCESS);
    valid.set(false);
    assertThat(robot.tick()).isEqualTo(Status.FAILURE);
  }

  @OnBothEngines
  void aConditionRegisteredAsCachedTakesItsTimeFromAPort(Engine engine) {
    Nodes nodes =
        new Nodes()
            .condition(
                "AtStart",
                ports -> {
                  ports.cached();
                  return view -> view.nanoTime() == 0;
                });
    Map.of(
            "AtStart",
            "SSSSSSSSSSF",
            "AtStart[cache_ms='300']",
            "SSSFFFFFFFF",
            "AtStart[cache_ms='{time}']",
            "SSFFFFFFFFF")
        .forEach(
            (tree, statuses) -> {
              Rig rig = new Rig(engine);
              Program program =
                  new Loader(nodes).engine(engine).entry("time", 200).load(Sketch.document(tree));
              assertThat(rig.tick(program.newInstance(null, rig.clock), 11)).isEqualTo(statuses);
            });
  }

  @OnBothEngines
  void agentsShareNoResults(Engine engine) {
    Rig rig = new Rig(engine);
    rig.answer = (name, input) -> Objects.equals(input, 0);
    Instance first = rig.start("Pure[of='{x}']");
    Instance second = first.program().newInstance();
    second.set("x", 1);
    assertThat(rig.tick(first, 2) + rig.tick(second, 2)).isEqualTo("SSFF");
    assertThat(rig.ticksOf("Pure")).containsExactly(1, 3);
  }

  @OnBothEngines
  void compatModeSkipsNothing(Engine engine) {
    Rig rig = new Rig(engine);
    rig.loader.mode(Mode.COMPAT);
    rig.tick(
        rig.start(
            "ReactiveSequence(Fixed, Pure, Plain[_cache_ms='500'], Other[_async_ms='500'"
                + " _if_stale='FAILURE'], Work)"),
        3);
    assertThat(rig.asked).hasSize(4).allSatisfy((name, ticks) -> assertThat(ticks).hasSize(3));
  }

  @OnBothEngines
  void anAuditReportsUntrueKindsAndChangesNothing(Engine engine) {
    Rig rig = new Rig(engine);
    List<String> untrue = new ArrayList<>();
    rig.loader.audit(
        found -> untrue.add(found.condition() + " " + found.why() + " " + found.tick()));
    rig.answer = (name, input) -> name.equals("Loaded") || rig.ticks != 3;
    Instance robot =
        rig.start(
            "ReactiveSequence(Fixed, Loaded, Pure, Plain[_cache_on='moved'],"
                + " Other[_cache_ms='900'], Work)");
    assertThat(rig.tick(robot, 4)).isEqualTo("RRRR");
    assertThat(untrue).containsExactly("Fixed INVARIANT 3", "Pure PURE 3", "Plain CACHED 3");
  }
}
