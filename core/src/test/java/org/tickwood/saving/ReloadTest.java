package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Crowd;
import org.tickwood.Engine;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Mailbox;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.Warnings;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.IntOutput;
import org.tickwood.profile.ConditionProfile;
import org.tickwood.profile.Profile;

class ReloadTest {
  @RegisterExtension final Warnings warnings = new Warnings();

  private final Stage stage = new Stage();

  /** In each earlier tree, a has finished and b is running. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <Sequence>[a][b][c]</Sequence> | <Sequence>[a][b][d]</Sequence>    | run b
          <Sequence>[a][b][c]</Sequence> | <Sequence>[x][a][b]</Sequence>    | run b
          <Sequence>[a][b][c]</Sequence> | <Sequence>[b][c]</Sequence>       | run b
          <Sequence>[a][b][c]</Sequence> | <Sequence>[a][x][c]</Sequence>    | halt b, start x
          <Sequence>[a][b][c]</Sequence> | <Sequence>[a][c]</Sequence>       | halt b, start a
          <Sequence>[a][b][c]</Sequence> | <Sequence>[x][y][z]</Sequence>    | halt b, start x
          <Sequence>[a][b][c]</Sequence> | <Fallback>[a][b][c]</Fallback>    | halt b, start a
          <Sequence>[a][b][c]</Sequence> | [b]                               | run b
          <Sequence>[a][b]</Sequence>    | <ReactiveSequence><Safe/><Sequence>[a][b]</Sequence></ReactiveSequence> | run b
          <Parallel>[a][b]</Parallel>    | <Parallel>[x][a][b]</Parallel>    | start x, run b
          <Parallel>[a][b][c]</Parallel> | <Parallel>[a][b]</Parallel>       | halt c, run b
          <Parallel>[a][b]</Parallel>    | <Parallel>[b]</Parallel>          | halt b, start b
          <SequenceWithMemory>[a][b]</SequenceWithMemory> | <SequenceWithMemory>[a][b][c]</SequenceWithMemory> | run b
          <SequenceWithMemory>[a][b]</SequenceWithMemory> | <SequenceWithMemory>[a][x]</SequenceWithMemory> | halt b, start x
          <SequenceWithMemory>[a][b]</SequenceWithMemory> | <SequenceWithMemory>[x][a][b]</SequenceWithMemory> | halt b, start x
          """)
  void carriesOverWhatHasNotChanged(String before, String after, String calls) {
    for (Engine engine : List.of(Engine.INTERPRETED, Engine.GENERATED)) {
      Stage own = new Stage(engine);
      Instance instance = own.start(before);
      instance.tick();
      own.ending.add("a");
      instance.tick();
      own.calls.clear();
      instance.reload(own.load(after));
      own.expect(instance, calls + " -> RUNNING");
    }
  }

  @Test
  void aNewSafetyConditionIsAskedBeforeTheWorkThatGoesOn() {
    Instance instance = stage.start("[drive]");
    stage.expect(instance, "start drive -> RUNNING");
    instance.set("danger", true);
    instance.reload(
        stage.load("<ReactiveSequence><Safe danger='{danger}'/>[drive]</ReactiveSequence>"));
    stage.expect(instance, "halt drive -> FAILURE");
  }

  @Test
  void aConditionThatTakesThePlaceOfAFinishedChildIsNotPassedOver() {
    String watcher = "<KeepRunningUntilFailure><Safe/></KeepRunningUntilFailure>";
    Instance instance = stage.start("<Parallel><AlwaysSuccess/>[drive]</Parallel>");
    stage.expect(instance, "start drive -> RUNNING");
    instance.reload(stage.load("<Parallel>" + watcher + "[drive]</Parallel>"));
    stage.expect(instance, "halt drive, start drive -> RUNNING");
  }

  @Test
  void anActionThatGoesOnReadsAndWritesTheKeysOfTheNewTree() {
    String count = "<Count as='c' step='{step}' sum='{sum}'/>";
    Instance instance = stage.start("<Sequence>" + count + "</Sequence>");
    Entry step = instance.program().entry("step");
    instance.set(step, 1.0);
    instance.tick();
    for (int i = 0; i < 3; i++) {
      String other = "<Script code='a%d := 1; b := 2'/>".formatted(i);
      instance.reload(stage.load("<Sequence>" + other + count + "</Sequence>"));
      instance.set(step, 10.0);
      instance.tick();
    }
    assertThat(instance.entries()).isEqualTo(Map.of("step", 10.0, "sum", 31.0));
  }

  @Test
  void timersKeepTheirTime() {
    Instance instance = stage.start("<Sequence><Timeout msec='100'>[a]</Timeout></Sequence>");
    stage.expect(instance, "start a -> RUNNING");
    stage.clock.advance(Duration.ofMillis(99));
    instance.reload(stage.load("<Sequence><Timeout msec='100'>[a]</Timeout>[b]</Sequence>"));
    stage.expect(instance, "run a -> RUNNING");
    stage.clock.advance(Duration.ofMillis(1));
    stage.expect(instance, "halt a -> FAILURE");
  }

  @Test
  void keysOutlastATreeThatDoesNotNameThem() {
    Instance instance = stage.start("<Script code='kept := 7'/>");
    instance.tick();
    instance.reload(stage.load("[a]"));
    instance.reload(stage.load("<ScriptCondition code='kept == 7'/>"));
    stage.expect(instance, "-> SUCCESS");
  }

  @Test
  void aValueThatTheKeyCanNoLongerHoldIsDroppedAndLogged() {
    Instance instance = stage.start("<Go as='{speed}'/>");
    instance.set("speed", "fast");
    instance.reload(stage.load("<Count as='c' step='{speed}'/>"));
    assertThat(instance.get("speed")).isNull();
    assertThat(warnings.all()).singleElement().asString().contains("'speed'", "fast", "dropped");
  }

  @Test
  void aSubtreeKeepsItsKeysWhenItsCallerChanges() {
    String file =
        """
        <root BTCPP_format='4' main_tree_to_execute='Main'>
          <BehaviorTree ID='Main'><%1$s><SubTree ID='Laps' laps='0'/></%1$s></BehaviorTree>
          <BehaviorTree ID='Laps'><Script code='laps += 1; @seen := laps'/></BehaviorTree>
        </root>""";
    Instance instance = stage.start(file.formatted("Sequence"));
    instance.tick();
    instance.reload(stage.load(file.formatted("Fallback")));
    instance.tick();
    assertThat(instance.get("seen")).hasToString("2");
  }

  @Test
  void newWorkWaitsForAStopButAReactionToDangerDoesNot() {
    Instance instance = stage.start("[old]");
    instance.set("danger", false);
    stage.expect(instance, "start old -> RUNNING");
    stage.stopping.add("old");
    instance.reload(
        stage.load("<WhileDoElse><Safe danger='{danger}'/>[drive][brake]</WhileDoElse>"));
    stage.expect(instance, "halt old -> RUNNING");
    instance.set("danger", true);
    stage.expect(instance, "start brake -> RUNNING");
    instance.set("danger", false);
    stage.expect(instance, "halt brake -> RUNNING");
    stage.stopping.clear();
    stage.expect(instance, "start drive -> RUNNING");
  }

  @Test
  void aStopThatIsStuckFailsWhatWaitsForItThroughAnyNumberOfReloads() {
    Instance instance = stage.start("<Go as='old' _stop_ms='200'/>");
    stage.expect(instance, "start old -> RUNNING");
    stage.stopping.add("old");
    instance.reload(stage.load("[a]"));
    instance.reload(stage.load("[b]"));
    stage.expect(instance, "halt old -> RUNNING");
    stage.clock.advance(Duration.ofMillis(200));
    stage.expect(instance, "-> FAILURE");
    assertThat(warnings.all()).singleElement().asString().contains("is stuck");
    stage.stopping.clear();
    stage.expect(instance, "start b -> RUNNING");
  }

  @Test
  void aStoppingActionSeesWhatTheHostWritesAfterTheReload() {
    Instance instance = stage.start("<Go as='{wheels}'/>");
    instance.set("wheels", "turning");
    stage.expect(instance, "start turning -> RUNNING");
    stage.stopping.add("turning");
    instance.reload(stage.load("[next]"));
    stage.expect(instance, "halt turning -> RUNNING");
    instance.set("wheels", "still");
    stage.expect(instance, "start next -> RUNNING");
  }

  @Test
  void closingWaitsForAStopFromBeforeTheReload() {
    Instance instance = stage.start("<Go as='old' _stop_ms='300'/>");
    instance.tick();
    stage.stopping.add("old");
    instance.reload(stage.load("[a]"));
    long before = stage.clock.nanoTime();
    instance.close();
    assertThat(Duration.ofNanos(stage.clock.nanoTime() - before)).isGreaterThan(Duration.ZERO);
    assertThat(warnings.all()).singleElement().asString().contains("is stuck");
  }

  @Test
  void aHaltHandlerThatThrowsHaltsEverythingAndTheMoveIsStillMade() {
    Instance instance = stage.start("<Parallel>[faulty][b]</Parallel>");
    stage.expect(instance, "start faulty, start b -> RUNNING");
    Program edited = stage.load("<Parallel>[a][b]</Parallel>");
    assertThatThrownBy(() -> instance.reload(edited))
        .isInstanceOf(TickException.class)
        .hasMessageContaining("the brake is jammed");
    stage.expect(instance, "halt faulty, halt b, start a, start b -> RUNNING");
  }

  @Test
  void aFactoryThatThrowsLeavesTheOldTreeRunning() {
    Instance instance = stage.start("[a]");
    stage.expect(instance, "start a -> RUNNING");
    stage.loader.entryPerInstance(
        "map",
        String.class,
        () -> {
          throw new IllegalStateException("no map");
        });
    Program edited = stage.load("[b]");
    assertThatThrownBy(() -> instance.reload(edited)).hasMessage("no map");
    stage.expect(instance, "run a -> RUNNING");
  }

  @Test
  void aMailboxAndItsMailOutlastAReload() {
    Instance instance = stage.start("<Safe danger='{danger}' _guards=''/>");
    Mailbox mailbox = instance.mailbox();
    mailbox.signal("danger", true);
    mailbox.signal("danger", false);
    instance.reload(
        stage.load(
            "<ReactiveSequence><Script code='x := 1'/><Safe danger='{danger}'/>[a]</ReactiveSequence>"));
    stage.expect(instance, "-> FAILURE");
    stage.expect(instance, "start a -> RUNNING");
    mailbox.set("danger", true);
    stage.expect(instance, "halt a -> FAILURE");
  }

  @Test
  void aBlockingActionGoesOnAndItsOutputLands() throws InterruptedException {
    CountDownLatch release = new CountDownLatch(1);
    stage.nodes.blockingAction(
        "Plan",
        ports -> {
          IntOutput route = ports.outputInt("route");
          return tick -> {
            release.await();
            route.set(tick, 42);
            return Status.SUCCESS;
          };
        });
    Instance instance = stage.load("<Sequence><Plan route='{route}'/></Sequence>").newInstance();
    instance.tick();
    instance.reload(
        stage.load("<Sequence><Script code='x := 1'/><Plan route='{route}'/></Sequence>"));
    release.countDown();
    assertThat(new Runner(instance, Duration.ofHours(1)).run()).contains(Status.SUCCESS);
    assertThat(instance.entries()).isEqualTo(Map.of("route", 42));
  }

  @Test
  void aSleepingInstanceInACrowdWakesInItsNewTree() {
    Instance instance = stage.start("<Sleep msec='100000'/>");
    Crowd crowd = new Crowd(stage.clock);
    crowd.add(instance);
    IntStream.range(0, 3).forEach(frame -> crowd.tick());
    assertThat(crowd.tick()).isZero();
    instance.reload(stage.load("[a]"));
    crowd.tick();
    assertThat(stage.calls).containsExactly("start a");
  }

  @Test
  void aRunnerReloadsBetweenTicksForAnotherThread() throws Exception {
    Instance instance = stage.load("<Sleep msec='3600000'/>").newInstance();
    Runner runner = new Runner(instance, Duration.ofHours(1));
    CompletableFuture<Optional<Status>> run = CompletableFuture.supplyAsync(runner::run);
    Program edited = stage.load("<AlwaysFailure/>");
    runner.betweenTicks(() -> {}).get();
    assertThatThrownBy(() -> instance.reload(edited)).hasMessageContaining("Runner.betweenTicks");
    assertThatThrownBy(runner.betweenTicks(() -> instance.set("x", null))::get)
        .hasCauseInstanceOf(NullPointerException.class);
    runner.betweenTicks(() -> instance.reload(edited)).get();
    assertThat(run.get()).contains(Status.FAILURE);
    assertThat(runner.betweenTicks(() -> {})).isCancelled();
  }

  @Test
  void aNodeCannotReloadItsOwnInstance() {
    Instance[] own = new Instance[1];
    stage.nodes.action(
        "Reload",
        ports ->
            tick -> {
              own[0].reload(own[0].program());
              return Status.SUCCESS;
            });
    own[0] = stage.start("<Reload/>");
    assertThatThrownBy(own[0]::tick).hasMessageContaining("between ticks");
  }

  @Test
  void aProfileCountsTheConditionsOfTheNewTree() {
    Instance instance = stage.start("[a]");
    Profile profile = new Profile(instance.program().plan());
    instance.observe(profile);
    instance.tick();
    instance.reload(stage.load("<ReactiveSequence><Safe/>[a]</ReactiveSequence>"));
    instance.tick();
    assertThat(profile.conditions()).extracting(ConditionProfile::evaluations).containsExactly(1L);
  }
}
