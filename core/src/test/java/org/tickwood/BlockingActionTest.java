package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.tickwood.model.Status;

/** The executor is a queue that the test runs by hand, so every interleaving is chosen. */
class BlockingActionTest {
  private final Rig rig = new Rig(Engine.INTERPRETED);
  private final Queue<Runnable> jobs = new ArrayDeque<>();

  static final class Solver {
    @AsAction(blocking = true, output = "root")
    static double solve(double square) throws IOException {
      if (square < 0) {
        throw new IOException("no root");
      }
      return Math.sqrt(square);
    }
  }

  private Instance start(double square) {
    rig.nodes.scan(Solver.class);
    rig.loader.executor(jobs::add).entry("in", square);
    return rig.start("<Solve square='{in}' root='{out}'/>");
  }

  @Test
  void itReadsItsInputsAsTheyWereAndWritesWhenATickSeesItFinish() {
    Instance tree = start(9);
    rig.expect(tree, "-> RUNNING");
    tree.set("in", 16.0);
    rig.expect(tree, "-> RUNNING");
    jobs.remove().run();
    assertThat(tree.get("out")).isNull();
    rig.expect(tree, "-> SUCCESS");
    assertThat(tree.get("out")).isEqualTo(3.0);
  }

  @Test
  void aHaltedRunWritesNothingAndTheNextWaitsForIt() {
    Instance tree = start(9);
    tree.tick();
    tree.halt();
    tree.set("in", 16.0);
    rig.expect(tree, "-> RUNNING");
    assertThat(jobs).hasSize(1);
    jobs.remove().run();
    rig.expect(tree, "-> RUNNING");
    assertThat(tree.get("out")).isNull();
    jobs.remove().run();
    rig.expect(tree, "-> SUCCESS");
    assertThat(tree.get("out")).isEqualTo(4.0);
  }

  @Test
  void whatItThrowsFailsTheTickThatSeesIt() {
    Instance tree = start(-1);
    tree.tick();
    jobs.remove().run();
    assertThatThrownBy(tree::tick)
        .hasMessage("tree.xml:1:1: Solve: threw java.io.IOException: no root");
  }

  @Test
  void anEventThatItRaisesEndsACachedResultAtTheNextTick() {
    List<Boolean> mapIsFine = new ArrayList<>(List.of(true));
    rig.nodes.condition("IsMapFine", ports -> view -> mapIsFine.get(0));
    rig.nodes.blockingAction(
        "Survey",
        ports ->
            tick -> {
              tick.raise("map_changed");
              return Status.SUCCESS;
            });
    rig.loader.executor(jobs::add);
    Instance tree =
        rig.start(
            "<ReactiveSequence><IsMapFine _cache_on='map_changed'/><Survey/></ReactiveSequence>");
    rig.expect(tree, "-> RUNNING");
    mapIsFine.set(0, false);
    rig.expect(tree, "-> RUNNING");

    jobs.remove().run();
    rig.expect(tree, "-> FAILURE");
  }
}
