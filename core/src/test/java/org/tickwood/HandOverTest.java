package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Motor.motor;
import static org.tickwood.Rig.play;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.tickwood.codegen.Generation;
import org.tickwood.engine.binding.Binder;
import org.tickwood.engine.placement.BindingSettings;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.node.View;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.HandOver;
import org.tickwood.plan.internal.HandOvers;
import org.tickwood.source.Mode;

/** What the engine does with given hand-overs. How they follow from the rules is tested apart. */
class HandOverTest {
  @RegisterExtension final Warnings warnings = new Warnings();

  private final Rig rig = new Rig(Engine.INTERPRETED);
  private Instance tree;

  @BeforeEach
  void register() {
    rig.nodes.longAction("Motor", ports -> new Motor(rig, ports));
    rig.loader.entry("alarm", false).entry("n", 0);
  }

  private void start(Engine engine, String xml, Function<Plan, HandOvers> handOvers) {
    Plan plan = rig.loader.plan(Rig.xml(xml));
    assertThat(plan.findings()).isEmpty();
    BindingSettings settings =
        new BindingSettings(
            Mode.DEFAULT,
            node -> rig.nodes.codeOf(node, plan.vocabulary().versions()),
            (node, condition) -> {},
            node -> null,
            Map.of(),
            Map.of(),
            Runnable::run,
            null,
            engine == Engine.GENERATED ? Generation.AT_ONCE : Generation.NEVER,
            handOvers.apply(plan),
            node -> true,
            rig.nodes.population);
    tree =
        new Program(
                Binder.bind(plan, settings),
                Mode.DEFAULT,
                List.of(),
                Map.of(),
                new BitSet(),
                agent -> {})
            .newInstance(null, rig.clock);
  }

  /** The first takes over from the second when the alarm is set, and each waits for every stop. */
  private void startTakeover(Engine engine, String first, String second) {
    start(
        engine,
        "<ReactiveFallback><Sequence><ScriptCondition code='alarm'/>%s</Sequence>%s</ReactiveFallback>"
            .formatted(first, second),
        plan ->
            action ->
                new HandOver(
                    plan.node(2).contains(action)
                        ? plan.root().children().subList(1, 2)
                        : List.of(),
                    List.of(plan.root())));
    tree.tick();
    rig.calls.clear();
    tree.set("alarm", true);
  }

  /** Each story is one tick, 100 ms after the one before. */
  private void expect(String... stories) {
    for (String story : stories) {
      rig.clock.advance(Duration.ofMillis(100));
      rig.expect(tree, story);
    }
  }

  @OnBothEngines
  void theOldActionIsHaltedBeforeTheNewOneStarts(Engine engine) {
    startTakeover(engine, play("new", "R"), play("old", "R"));
    expect("old:halted new:R -> RUNNING", "new:R -> RUNNING");
  }

  @OnBothEngines
  void anActionThatItsPreconditionSkipsHaltsNothing(Engine engine) {
    startTakeover(engine, motor("new", 0, "_failureIf='true'"), play("old", "R"));
    expect("old:R -> RUNNING");
  }

  @OnBothEngines
  void theNewActionWaitsForASlowStop(Engine engine) {
    startTakeover(engine, play("new", "R"), motor("old", 200, ""));
    expect("old:off -> RUNNING", "-> RUNNING", "new:R -> RUNNING");
  }

  @OnBothEngines
  void aBuiltInActionWaitsToo(Engine engine) {
    startTakeover(engine, "<Sleep msec='100'/>", motor("old", 200, ""));
    expect("old:off -> RUNNING", "-> RUNNING", "-> RUNNING", "-> SUCCESS");
  }

  @OnBothEngines
  void anActionThatCannotGiveRunningOnlyHalts(Engine engine) {
    startTakeover(engine, "<Script code='n += 1'/>", motor("old", 200, "_onHalted='n = 10'"));
    expect("old:off -> SUCCESS");
    assertThat(tree.get("n")).isEqualTo(11);
  }

  @OnBothEngines
  void noneWaitsForAnActionWithOtherClaims(Engine engine) {
    startTakeover(engine, motor("new", 0, "_claims='arm'"), motor("old", 200, "_claims='wheels'"));
    expect("old:off new:on -> RUNNING");
  }

  @OnBothEngines
  void aWaitingActionRunsForItsAttributesButIsNeverCalled(Engine engine) {
    startTakeover(
        engine, motor("new", 0, "_skipIf='n == 1' _onHalted='n = 2'"), motor("old", 300, ""));
    expect("old:off -> RUNNING");
    tree.set("n", 1);
    expect("-> RUNNING");
    tree.set("alarm", false);
    tree.halt();
    assertThat(tree.get("n")).isEqualTo(2);
    expect("-> RUNNING", "old:on -> RUNNING");
  }

  @OnBothEngines
  void whatWouldWaitForAStuckActionFailsUntilThatHasStopped(Engine engine) {
    startTakeover(engine, play("new", "R"), motor("old", 400, "_stop_ms='200'"));
    expect("old:off -> RUNNING", "-> RUNNING", "-> FAILURE", "-> FAILURE", "new:R -> RUNNING");
    assertThat(warnings.all())
        .singleElement()
        .asString()
        .contains("tree.xml:1:", "Motor is stuck", "200 ms");
  }

  @OnBothEngines
  void anActionThatFailsForAStuckOneHaltsNothing(Engine engine) {
    startTakeover(
        engine,
        motor("new", 0, "_claims='arm'"),
        "<Fallback><Timeout msec='50'>%s</Timeout>%s</Fallback>"
            .formatted(
                motor("stuck", 900, "_claims='arm' _stop_ms='100'"),
                motor("brake", 0, "_claims='wheels'")));
    tree.set("alarm", false);
    expect("stuck:off brake:on -> RUNNING");
    tree.set("alarm", true);
    expect("-> RUNNING");
  }

  @OnBothEngines
  void aStopOutlastsAFailedTick(Engine engine) {
    startTakeover(engine, play("new", "R"), motor("old", 200, "_onHalted='n = missing'"));
    assertThatThrownBy(tree::tick).isInstanceOf(TickException.class);
    expect("old:off -> RUNNING", "new:R -> RUNNING");
  }

  @OnBothEngines
  void anActionWhoseStopCannotBeToldCountsAsStopping(Engine engine) {
    rig.nodes.longAction(
        "Mute",
        ports ->
            new Idle() {
              @Override
              public boolean isStopping(View view) {
                throw new IllegalStateException("no answer");
              }
            });
    startTakeover(engine, play("new", "R"), "<Mute/>");
    expect("-> RUNNING", "-> RUNNING", "-> RUNNING");
    assertThat(warnings.all()).singleElement().asString().contains("isStopping of Mute threw");
  }

  @OnBothEngines
  void anActionThatKeepsRestartingAnotherIsLoggedOnce(Engine engine) {
    startTakeover(engine, play("new", "F"), motor("old", 0, ""));
    for (int i = 0; i < 9; i++) {
      expect("old:off new:F old:on -> RUNNING");
    }
    assertThat(warnings.all())
        .singleElement()
        .asString()
        .contains("Play keeps ending at once", "restarting Motor", "_claims");
  }

  @OnBothEngines
  void anActionThatEndsAtOnceNowAndThenIsNotLogged(Engine engine) {
    startTakeover(engine, play("new", "F"), motor("old", 0, ""));
    for (int i = 0; i < 9; i++) {
      tree.set("alarm", i % 2 == 0);
      tree.tick();
    }
    assertThat(warnings.all()).isEmpty();
  }

  @OnBothEngines
  void aBrakeThatIsToldNotToWaitStartsAtOnce(Engine engine) {
    tree =
        rig.loader
            .engine(engine)
            .load(
                Rig.xml(
                    "<Fallback>%s<ForceFailure _waits='false'>%s</ForceFailure></Fallback>"
                        .formatted(
                            "<ReactiveSequence><ScriptCondition code='!alarm'/>%s</ReactiveSequence>"
                                .formatted(motor("drive", 900, "")),
                            motor("brake", 0, ""))))
            .newInstance(null, rig.clock);
    expect("drive:on -> RUNNING");
    tree.set("alarm", true);
    expect("drive:off brake:on -> RUNNING");
  }

  @OnBothEngines
  void aCleanUpThatCannotWaitIsLogged(Engine engine) {
    haltWithCleanUp(engine, "");
    assertThat(rig.calls).containsExactly("work:off");
    assertThat(warnings.all()).singleElement().asString().contains("is not called", "_waits");
  }

  @OnBothEngines
  void aCleanUpThatIsToldNotToWaitIsCalled(Engine engine) {
    haltWithCleanUp(engine, "_waits='false'");
    assertThat(rig.calls).containsExactly("work:off", "tidy:on", "tidy:off");
    assertThat(warnings.all()).isEmpty();
  }

  private void haltWithCleanUp(Engine engine, String attributes) {
    rig.loader.engine(engine);
    tree =
        rig.start(
            "<TryCatch catch_on_halt='true'>%s%s</TryCatch>"
                .formatted(motor("work", 900, ""), motor("tidy", 0, attributes)));
    expect("work:on -> RUNNING");
    tree.halt();
  }

  @OnBothEngines
  void anEarlyHaltWritesThroughASnapshotThatIsNotOpen(Engine engine) {
    start(
        engine,
        """
        <ReactiveFallback>
          <Sequence><ScriptCondition code='alarm'/>%s</Sequence>
          <Parallel _isolation='snapshot'><ScriptCondition code='n == 0'/>%s</Parallel>
        </ReactiveFallback>
        """
            .formatted(play("new", "R"), motor("old", 0, "_onHalted='n += 1'")),
        plan ->
            action ->
                action.uid() == 4 ? new HandOver(List.of(plan.node(7)), List.of()) : HandOver.NONE);
    expect("old:on -> RUNNING");
    tree.set("alarm", true);
    tree.set("n", 5);
    expect("old:off new:R -> RUNNING");
    assertThat(tree.get("n")).isEqualTo(6);
  }

  @OnBothEngines
  void observersFollowAStop(Engine engine) {
    startTakeover(engine, "<Sleep msec='900'/>", motor("old", 300, "_stop_ms='200'"));
    List<String> events = new ArrayList<>();
    tree.observe(
        new Observer() {
          @Override
          public void halted(PlanNode node, Cause cause, PlanNode by) {
            events.add(node + " " + cause + " by " + by);
          }

          @Override
          public void stopping(PlanNode action, Stop stage) {
            events.add(stage.name());
          }

          @Override
          public void heldBack(PlanNode action, PlanNode stopping) {
            events.add(action + " for " + stopping);
          }
        });
    expect("old:off -> RUNNING", "-> RUNNING", "-> FAILURE", "-> RUNNING");
    assertThat(events)
        .containsExactly(
            "BEGAN",
            "Motor PREEMPTED by ReactiveFallback",
            "Sleep for Motor",
            "CONTINUES",
            "Sleep for Motor",
            "CONTINUES",
            "OVERDUE",
            "Sleep for Motor",
            "Motor for Motor",
            "ENDED");
  }

  @Test
  void actionsThatStopAtOnceAndHaltNothingAreNotWrapped() {
    start(
        Engine.INTERPRETED,
        "<Sequence>" + play("a", "R") + play("b", "R") + "<AlwaysSuccess/></Sequence>",
        plan ->
            action ->
                new HandOver(
                    action.uid() == 4 ? List.of() : List.of(plan.node(4)), List.of(plan.root())));
    Node root = (Node) tree.program().machine().entry();
    assertThat(root)
        .isInstanceOfSatisfying(
            BranchNode.class,
            branch -> assertThat(branch.children()).noneMatch(WrappedNode.class::isInstance));
  }
}
