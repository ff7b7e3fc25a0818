package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.Rig.play;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.event.Debugger;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.event.batch.BatchObserver;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

class ObserverTest {
  private static final String TREE =
      "<Sequence><AlwaysFailure _skipIf='true'/><AlwaysSuccess/></Sequence>";
  private static final String STORY =
      "tick 1, in 1, in 2, skip 2, out 2 SKIPPED, in 3, out 3 SUCCESS, out 1 SUCCESS, end SUCCESS";

  private final Rig rig = new Rig(Engine.INTERPRETED);
  private final Logger logger = Logger.getLogger("org.tickwood");
  private final List<String> logged = new ArrayList<>();

  /** Notes events, and throws at the first that starts with a given word. */
  private static class Listener implements Observer {
    final List<String> heard = new ArrayList<>();
    String throwsAt = "nothing";

    void hear(String event) {
      heard.add(event);
      if (event.startsWith(throwsAt)) {
        throw new IllegalStateException("broken");
      }
    }

    String story() {
      return String.join(", ", heard);
    }

    @Override
    public void tickStarted(long tick, long nanoTime) {
      hear("tick " + tick);
    }

    @Override
    public void entered(PlanNode node) {
      hear("in " + node.uid());
    }

    @Override
    public void skipped(PlanNode node, Skip why) {
      hear("skip " + node.uid());
    }

    @Override
    public void returned(PlanNode node, Status status) {
      hear("out " + node.uid() + " " + status);
    }

    @Override
    public void tickEnded(Status status) {
      hear("end " + status);
    }

    @Override
    public void tickFailed(TickException failure) {
      hear("failed");
    }
  }

  private static final class Patient extends Listener implements BatchObserver {
    int batches;

    @Override
    public boolean takesBatches() {
      return true;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // A batch gives a status by its ordinal.
    public void visited(int[] visits, int count) {
      batches++;
      for (int i = 0; i < count; i++) {
        int uid = visits[i] >> UID_SHIFT;
        int result = visits[i] - (uid << UID_SHIFT);
        hear(result == 0 ? "in " + uid : "out " + uid + " " + Status.values()[result - 1]);
      }
    }
  }

  /** Forces a result on the root, or throws if it has none. */
  private record Forcing(List<Status> results) implements Debugger {
    @Override
    public Status before(PlanNode node) {
      return results.get(0);
    }

    @Override
    public Status after(PlanNode node, Status status) {
      return null;
    }
  }

  @BeforeEach
  void takeTheLog() {
    logger.setFilter(line -> !logged.add(line.getMessage()));
  }

  @AfterEach
  void giveBackTheLog() {
    logger.setFilter(null);
  }

  @OnBothEngines
  void batchesKeepTheOrderOfEvents(Engine engine) {
    Instance tree = new Rig(engine).start(TREE);
    Patient patient = new Patient();
    tree.observe(patient);
    tree.tick();

    assertThat(patient.story()).isEqualTo(STORY);
    assertThat(patient.batches).isPositive();
  }

  @OnBothEngines
  void oneThatJoinsABatchedTickHearsTheRestOfIt(Engine engine) {
    Instance tree = new Rig(engine).start(TREE);
    Listener late = new Listener();
    tree.observe(
        new BatchObserver() {
          @Override
          public boolean takesBatches() {
            return true;
          }

          @Override
          public void visited(int[] visits, int count) {}

          @Override
          public void skipped(PlanNode node, Skip why) {
            tree.observe(late);
          }
        });
    tree.tick();

    assertThat(late.story())
        .isEqualTo("out 2 SKIPPED, in 3, out 3 SUCCESS, out 1 SUCCESS, end SUCCESS");
  }

  @OnBothEngines
  void everyWriteOfADoubleIsHeard(Engine engine) {
    Rig doubles = new Rig(engine);
    doubles.loader.entry("x", 0.0);
    Instance tree = doubles.start("<Script code='x += 0.5'/>");
    List<Object> values = new ArrayList<>();
    tree.observe(
        new Observer() {
          @Override
          public void wrote(Key key, Object value, PlanNode writer, PlanNode seenBy) {
            values.add(value);
          }
        });
    tree.tick();
    tree.set("x", 7.0);
    tree.tick();

    assertThat(values).containsExactly(0.5, 7.0, 7.5);
  }

  @OnBothEngines
  void aTickWithMoreVisitsThanABatchHoldsLosesNone(Engine engine) {
    String retries =
        "<RecoveryNode number_of_retries='20'><AlwaysFailure/><AlwaysSuccess/></RecoveryNode>";
    for (String xml : List.of(retries, "<Inverter>" + retries + "</Inverter>")) {
      List<Listener> listeners = List.of(new Listener(), new Patient());
      for (Listener listener : listeners) {
        Instance tree = new Rig(engine).start(xml);
        tree.observe(listener);
        tree.tick();
      }
      assertThat(listeners.get(1).heard).isEqualTo(listeners.get(0).heard);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "in", "skip", "out", "end"})
  void oneThatThrowsIsDetachedAndTheOthersHearEverything(String event) {
    for (Listener broken : List.of(new Listener(), new Patient())) {
      logged.clear();
      Instance tree = rig.start(TREE);
      Patient sound = new Patient();
      broken.throwsAt = event;
      tree.observe(broken);
      tree.observe(sound);

      assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
      assertThat(sound.story()).isEqualTo(STORY);
      assertThat(broken.heard).last().asString().startsWith(event);
      assertThat(logged).singleElement().asString().contains("detached");
    }
  }

  @Test
  void anInstanceWhoseLastObserverLeftInATickIsNoLongerObserved() {
    Instance tree = rig.start(TREE);
    Listener broken = new Listener();
    broken.throwsAt = "in";
    tree.observe(broken);
    tree.tick();

    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    assertThat(tree.context().observers).isNull();
    assertThat(tree.context().node(1)).isSameAs(tree.program().newInstance().context().node(1));
  }

  @Test
  void removingOneLeavesTheOther() {
    Instance tree = rig.start(TREE);
    Listener removed = new Listener();
    Listener kept = new Listener();
    tree.observe(removed);
    tree.observe(kept);
    tree.stopObserving(removed);
    tree.tick();

    assertThat(removed.heard).isEmpty();
    assertThat(kept.story()).isEqualTo(STORY);
  }

  @Test
  void aFailedTickEndsWithAnEventOfItsOwn() {
    Instance tree = rig.start("<Script code='x := missing'/>");
    Listener listener = new Listener();
    tree.observe(listener);

    assertThatThrownBy(tree::tick).isInstanceOf(TickException.class);
    assertThat(listener.story()).isEqualTo("tick 1, in 1, failed");
  }

  @Test
  void aDebuggerForcesOnlySuccessAndFailure() {
    Instance forced = rig.start(play("a", "S"));
    forced.observe(new Forcing(List.of(Status.FAILURE)));
    rig.expect(forced, "-> FAILURE");

    Instance left = rig.start(play("a", "S"));
    left.observe(new Forcing(List.of(Status.RUNNING)));
    rig.expect(left, "a:S -> SUCCESS");
  }

  @Test
  void aRunningNodeIsHaltedBeforeItsResultIsForced() {
    Instance tree = rig.start(play("a", "R"));
    rig.expect(tree, "a:R -> RUNNING");
    tree.observe(new Forcing(List.of(Status.SUCCESS)));
    rig.expect(tree, "a:halted -> SUCCESS");
  }

  @Test
  void aDebuggerThatThrowsIsDetached() {
    Instance tree = rig.start(TREE);
    tree.observe(new Forcing(List.of()));

    assertThat(tree.tick()).isEqualTo(Status.SUCCESS);
    assertThat(logged).singleElement().asString().contains("detached");
  }

  @Test
  void theFirstObserverCannotBeAttachedDuringATick() {
    List<Instance> own = new ArrayList<>();
    rig.nodes.action(
        "Attach",
        ports ->
            tick -> {
              own.get(0).observe(new Listener());
              return Status.SUCCESS;
            });
    own.add(rig.start("<Attach/>"));

    assertThatThrownBy(own.get(0)::tick).hasMessageContaining("attach observers between ticks");
  }
}
