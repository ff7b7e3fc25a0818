package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.event.Debugger;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.PlanNode;

class InstanceTest {
  private final Rig rig = new Rig(Engine.INTERPRETED);

  @Test
  void agentsOfOneProgramShareNoState() {
    Program program =
        rig.loader.load(
            Rig.xml("<Sequence><Script code='x := y'/>" + play("a", "RS") + "</Sequence>"));
    Instance first = program.newInstance();
    Instance second = program.newInstance();
    first.set("y", 1.5);
    second.set("y", "text");
    second.set("unplanned", true);
    rig.expect(first, "a:R -> RUNNING");
    rig.expect(first, "a:S -> SUCCESS");
    rig.expect(second, "a:R -> RUNNING");
    assertThat(first.entries()).isEqualTo(Map.of("x", 1.5, "y", 1.5));
    assertThat(second.entries()).isEqualTo(Map.of("x", "text", "y", "text", "unplanned", true));
  }

  @Test
  void whatARuleRemembersIsEachAgentsOwn() {
    Program program = rig.loader.load(Rig.xml("<RunOnce>" + play("a", "S") + "</RunOnce>"));
    Instance first = program.newInstance();
    rig.expect(first, "a:S -> SUCCESS");
    rig.expect(first, "-> SKIPPED");
    rig.expect(program.newInstance(), "a:S -> SUCCESS");
  }

  @OnBothEngines
  void anErrorInAFirstTickHaltsTheNodesAboveARunningAction(Engine engine) {
    rig.loader.engine(engine).entry("halts", 0);
    Instance tree =
        rig.start(
            "<Parallel _onHalted='halts += 1'><TryCatch catch_on_halt='true'>"
                + play("a", "R")
                + play("undo", "R")
                + "</TryCatch><Script code='x := missing'/></Parallel>");
    assertThatThrownBy(tree::tick).hasMessageContaining("'missing'");
    assertThat(rig.calls).containsExactly("a:R", "a:halted", "undo:R", "undo:halted");
    assertThat(tree.get("halts")).isEqualTo(1);
  }

  @Test
  void anEventFromTheMailboxEndsACachedResultOnce() {
    rig.loader.entry("n", 0);
    Instance tree = rig.start("<ScriptCondition code='n == 0' _cache_on='changed'/>");
    tree.observe(
        new Observer() {
          @Override
          public void skipped(PlanNode node, Skip why) {
            rig.calls.add("skipped");
          }
        });
    rig.expect(tree, "-> SUCCESS");
    tree.mailbox().raise("changed");
    rig.expect(tree, "-> SUCCESS");
    tree.mailbox().wake();
    rig.expect(tree, "skipped -> SUCCESS");
    assertThatIllegalArgumentException().isThrownBy(() -> tree.mailbox().invalidate("Nobody"));
  }

  @Test
  void entriesKeepTheirTypes() {
    Program program =
        rig.loader
            .entry("count", 1)
            .entry("big", 1L)
            .entry("on", false)
            .entry("level", 0.5)
            .load(Rig.xml("<AlwaysSuccess/>"));
    Instance instance = program.newInstance();
    instance.set(program.entry("count"), 3.0);
    instance.set(program.entry("big"), Long.MAX_VALUE);
    instance.set(program.entry("on"), true);
    instance.set(program.entry("level"), 2);
    assertThat(instance.entries())
        .isEqualTo(Map.of("count", 3, "big", Long.MAX_VALUE, "on", true, "level", 2.0));
    assertThat(instance.getDouble(program.entry("level"))).isEqualTo(2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> instance.set(program.entry("count"), 2.5))
        .withMessage("the key 'count' is int and cannot hold the double '2.5'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> instance.mailbox().set("level", "high"))
        .withMessageContaining("'level' is double");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> program.entry("cuont"))
        .withMessageContaining("did you mean 'count'");
    Entry foreign = rig.loader.load(Rig.xml("<AlwaysSuccess/>")).entry("count");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> instance.set(foreign, 1))
        .withMessageContaining("another program");
  }

  @ParameterizedTest
  @ValueSource(strings = {"level", "{which}"})
  void aRemovedEntryIsMissedEvenIfItBeganWithAValue(String removed) {
    rig.nodes.condition(
        "Has",
        ports -> {
          DoubleInput value = ports.inputDouble("value");
          return view -> value.isPresent(view);
        });
    rig.loader.entry("level", 1.5).entry("which", "level");
    Instance tree =
        rig.start(
            "<Sequence><Has value='{level}'/><UnsetBlackboard key='" + removed + "'/></Sequence>");
    rig.expect(tree, "-> SUCCESS");
    rig.expect(tree, "-> FAILURE");
  }

  @Test
  void mailWaitsForTheNextTickEvenIfItIsPostedDuringOne() {
    AtomicReference<Instance> self = new AtomicReference<>();
    rig.nodes.action(
        "Post",
        ports ->
            tick -> {
              self.get().mailbox().setAll(Map.of("a", 2, "b", 2));
              return Status.SUCCESS;
            });
    rig.loader.entry("a", 1).entry("b", 1);
    self.set(
        rig.start(
            "<Sequence><Script code='before := a'/><Post/><Script code='after := b'/></Sequence>"));
    self.get().tick();
    assertThat(self.get().entries()).containsEntry("before", 1L).containsEntry("after", 1L);
    self.get().tick();
    assertThat(self.get().entries()).containsEntry("before", 2L).containsEntry("after", 2L);
  }

  @Test
  void aPulseBetweenTwoTicksIsSeenByOne() {
    rig.loader.entry("stop", false);
    Instance tree =
        rig.start(
            "<ReactiveSequence><ScriptCondition code='!stop'/>"
                + play("drive", "R")
                + "</ReactiveSequence>");
    rig.expect(tree, "drive:R -> RUNNING");
    tree.mailbox().signal("stop", true);
    tree.mailbox().signal("stop", false);
    rig.expect(tree, "drive:halted -> FAILURE");
    rig.expect(tree, "drive:R -> RUNNING");

    tree.mailbox().signal("stop", true);
    tree.mailbox().signal("stop", false);
    tree.mailbox().signal("stop", true);
    rig.expect(tree, "drive:halted -> FAILURE");
    rig.expect(tree, "-> FAILURE");
  }

  @Test
  void aBadWriteInTheMailLosesNoOther() {
    Instance tree = rig.start("<AlwaysSuccess/>");
    tree.set("typed", 1);
    tree.mailbox().set("typed", "word");
    tree.mailbox().set("other", 2);
    assertThatThrownBy(tree::tick)
        .isInstanceOf(TickException.class)
        .hasMessageContaining("from the mailbox: the key 'typed' is int");
    assertThat(tree.entries()).isEqualTo(Map.of("typed", 1, "other", 2));
  }

  @Test
  void aNodeCannotTickItsOwnInstance() {
    AtomicReference<Instance> self = new AtomicReference<>();
    rig.nodes.action("Recurse", ports -> tick -> self.get().tick());
    self.set(rig.start("<Parallel>" + play("a", "R") + "<Recurse/></Parallel>"));
    assertThatThrownBy(self.get()::tick).hasMessageContaining("already being ticked");
    assertThat(rig.calls).containsExactly("a:R", "a:halted");
  }

  @OnBothEngines
  void anInstantActionCannotRun(Engine engine) {
    rig.nodes.action("Linger", ports -> tick -> Status.RUNNING);
    rig.loader.engine(engine);
    assertThatThrownBy(rig.start("<Linger/>")::tick)
        .hasMessageContainingAll("Linger: returned RUNNING", "LongAction");
  }

  @OnBothEngines
  void aRuleThatBreaksItsContractFailsTheTick(Engine engine) {
    rig.nodes
        .control("Astray", setup -> (tick, child, status) -> 7)
        .control(
            "Liar",
            setup -> {
              setup.habits(Habit.INSTANT);
              // It reads the clock, so the lie cannot be found at load.
              return (tick, child, status) -> tick.nanoTime() < 0 ? Move.FAILURE : Move.RUNNING;
            });
    rig.loader.engine(engine);
    assertThatThrownBy(rig.start("<Astray><AlwaysSuccess/></Astray>")::tick)
        .hasMessage("tree.xml:1:1: Astray: its rule asked for child 7 of 1");
    assertThatThrownBy(rig.start("<Liar><AlwaysSuccess/></Liar>")::tick)
        .hasMessageContaining("its habits rule out");
  }

  @OnBothEngines
  void aTabulatedRuleThatLoopsStillEndsItsTick(Engine engine) {
    record Again() implements Rule {
      @Override
      public int after(Tick tick, int child, Status status) {
        return 0;
      }

      @Override
      public boolean ignoresTick() {
        return true;
      }
    }
    rig.nodes.decorator("Again", setup -> new Again());
    rig.loader.engine(engine);
    assertThatThrownBy(rig.start("<Again><AlwaysSuccess/></Again>")::tick)
        .hasMessageContaining("Again: the tree went back");
  }

  @Test
  void aLoopCopiesAListAndConsumesAQueue() {
    Instance tree =
        rig.start("<LoopInt queue='{items}' value='{item}'><Script code='sum += item'/></LoopInt>");
    tree.set("sum", 0);
    Queue<Integer> queue = new ArrayDeque<>(List.of(1, 2));
    tree.set("items", queue);
    assertThat(Stream.generate(tree::tick).limit(3))
        .containsExactly(Status.RUNNING, Status.RUNNING, Status.SUCCESS);
    assertThat(queue).isEmpty();

    Instance overArray =
        rig.start("<LoopDouble queue='{items}' value='{item}'><AlwaysSuccess/></LoopDouble>");
    overArray.set("items", new double[] {0.5});
    assertThat(Stream.generate(overArray::tick).limit(3))
        .containsExactly(Status.RUNNING, Status.SUCCESS, Status.RUNNING);
    assertThat(List.of(tree.get("sum"), overArray.get("item"))).containsExactly(3, 0.5);
  }

  @OnBothEngines
  void observersHearWhyANodeWasHaltedAndDebuggersForceResults(Engine engine) {
    rig.loader.engine(engine);
    Instance tree =
        rig.start(
            "<Sequence><Timeout msec='10'>"
                + play("a", "R")
                + "</Timeout>"
                + play("b", "R")
                + "</Sequence>");
    Debugger debugger =
        new Debugger() {
          @Override
          public Status before(PlanNode node) {
            return node.uid() == 4 ? Status.SUCCESS : null;
          }

          @Override
          public Status after(PlanNode node, Status status) {
            return status == Status.FAILURE ? Status.SUCCESS : null;
          }

          @Override
          public void halted(PlanNode node, Cause cause, PlanNode by) {
            rig.calls.add(cause + ":" + by);
          }
        };
    rig.expect(tree, "a:R -> RUNNING");
    tree.observe(debugger);
    rig.clock.advance(Duration.ofMillis(10));
    rig.expect(tree, "a:halted TIMER:Timeout -> SUCCESS");
    tree.stopObserving(debugger);
    rig.expect(tree, "a:R -> RUNNING");
    tree.halt();
    assertThat(rig.calls).containsExactly("a:halted");
  }
}
