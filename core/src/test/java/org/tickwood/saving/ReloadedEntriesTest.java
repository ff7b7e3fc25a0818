package org.tickwood.saving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Instance;
import org.tickwood.Mailbox;
import org.tickwood.Runner;
import org.tickwood.Warnings;

/** Keys, mail and tasks that meet a tree which they were not meant for. */
class ReloadedEntriesTest {
  private static final String GUARDED =
      "<ReactiveSequence><Safe name='clear' danger='{danger}'/>[drive]</ReactiveSequence>";
  private static final String ASYNC =
      """
      <ReactiveSequence>
        <ScriptCondition code='goal > 0' _async_ms='100' _if_stale='FAILURE'/>
        <Sequence>[drive]%s</Sequence>
      </ReactiveSequence>""";

  @RegisterExtension final Warnings warnings = new Warnings();
  private final Stage stage = new Stage();

  @Test
  void aKeyThatWasRemovedStaysRemoved() {
    stage.loader.entry("order", "tea").entryPerInstance("cup", String.class, () -> "full");
    String tree =
        "<Sequence><UnsetBlackboard key='order'/><UnsetBlackboard key='cup'/>[a]%s</Sequence>";
    Instance instance = stage.start(tree.formatted(""));
    instance.tick();
    instance.reload(stage.load(tree.formatted("[b]")));
    assertThat(instance.entries()).isEmpty();
  }

  @Test
  void mailForAConditionThatIsGoneDoesNotFailTheTick() {
    Instance instance = stage.start(GUARDED);
    instance.set("danger", false);
    stage.expect(instance, "start drive -> RUNNING");
    instance.mailbox().invalidate("clear");
    instance.mailbox().set("speed", 2.0);
    instance.reload(stage.load("<ReactiveSequence>[drive]</ReactiveSequence>"));
    stage.expect(instance, "run drive -> RUNNING");
    assertThat(instance.get("speed")).isEqualTo(2.0);
  }

  @Test
  void mailThatItsKeyCanNoLongerHoldIsDroppedAndLogged() {
    Instance instance = stage.start("<Sequence>[a]<Go as='{speed}'/></Sequence>");
    stage.expect(instance, "start a -> RUNNING");
    instance.mailbox().setAll(Map.of("speed", "fast", "other", 1));
    instance.reload(stage.load("<Sequence>[a]<Count as='c' step='{speed}'/></Sequence>"));
    stage.expect(instance, "run a -> RUNNING");
    assertThat(instance.entries()).isEqualTo(Map.of("other", 1));
    assertThat(warnings.all()).singleElement().asString().contains("'speed'", "fast", "dropped");
  }

  @Test
  void aSignalThatRisesWhileNoNodeReadsItIsUpWhenOneDoesAgain() {
    Instance instance = stage.start(GUARDED);
    Mailbox mailbox = instance.mailbox();
    mailbox.checkSignal("danger");
    instance.set("danger", false);
    stage.expect(instance, "start drive -> RUNNING");
    instance.reload(stage.load("<ReactiveSequence>[drive]</ReactiveSequence>"));
    mailbox.signal("danger", true);
    assertThatThrownBy(() -> mailbox.signal("smoke", true)).hasMessageContaining("no key 'smoke'");
    stage.expect(instance, "run drive -> RUNNING");
    instance.reload(stage.load(GUARDED));
    stage.expect(instance, "halt drive -> FAILURE");
    assertThat(warnings.all()).singleElement().asString().contains("signal 'danger'");
  }

  @Test
  void anAsyncGuardKeepsItsResultUntilThatIsStale() {
    Instance instance = startBehindAnAsyncGuard();
    instance.reload(stage.load(ASYNC.formatted("[x]")));
    stage.expect(instance, "run drive -> RUNNING");
    stage.clock.advance(Duration.ofMillis(301));
    instance.reload(stage.load(ASYNC.formatted("[y]")));
    stage.expect(instance, "halt drive -> FAILURE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"write before", "write after", "edit"})
  void anAsyncGuardKeepsNoResultThatMayBeWrong(String change) {
    Instance instance = startBehindAnAsyncGuard();
    instance.set("goal", change.equals("write before") ? 2 : 1);
    String tree = ASYNC.formatted("");
    instance.reload(stage.load(change.equals("edit") ? tree.replace("> 0", "> 5") : tree));
    if (change.equals("write after")) {
      instance.set("goal", 2);
    }
    stage.expect(instance, "halt drive -> FAILURE");
  }

  private Instance startBehindAnAsyncGuard() {
    Instance instance = stage.start(ASYNC.formatted(""));
    instance.set("goal", 1);
    stage.expect(instance, "-> FAILURE");
    stage.expect(instance, "start drive -> RUNNING");
    return instance;
  }

  @Test
  void aSeedOutlastsTreesThatDrawNothing() {
    String dice = "<RandomFallback>[a][b][c][d][e][f]</RandomFallback>";
    Instance direct = stage.start(dice);
    Instance reloaded = stage.start("[x]");
    direct.seed(7);
    reloaded.seed(7);
    for (int i = 0; i < 10; i++) {
      reloaded.reload(stage.load("[y]"));
      reloaded.reload(stage.load(dice));
      direct.halt();
      stage.calls.clear();
      direct.tick();
      stage.expect(reloaded, stage.calls.remove(0) + " -> RUNNING");
    }
  }

  @Test
  void anInterruptThatEndsATaskStopsTheRunner() {
    Instance instance = stage.start("<AlwaysSuccess/>");
    Runner runner = new Runner(instance, Duration.ofMillis(1));
    var task =
        runner.betweenTicks(
            () -> {
              throw new InterruptedException();
            });
    boolean hasResult = runner.run().isPresent();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(hasResult).isFalse();
    assertThat(task).isCompletedExceptionally();
  }

  @Test
  void aTaskIsCancelledIfTheRunCannotBegin() {
    Instance instance = stage.start("[a]");
    Runner runner = new Runner(instance, Duration.ofMillis(1));
    var task = runner.betweenTicks(() -> {});
    instance.close();
    assertThatThrownBy(runner::run).hasMessageContaining("closed");
    assertThat(task).isCancelled();
  }
}
