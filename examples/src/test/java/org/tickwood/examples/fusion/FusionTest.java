package org.tickwood.examples.fusion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.tree.Trees.document;
import static org.tickwood.tree.Trees.node;
import static org.tickwood.tree.Trees.parallel;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Status;
import org.tickwood.source.Mode;
import org.tickwood.testkit.scenario.Scenario;
import org.tickwood.testkit.scenario.ScenarioRunner;
import org.tickwood.testkit.scenario.Shuffle;
import org.tickwood.tree.NodeBuilder;

class FusionTest {
  private static final Path TREE = Path.of("parallel/fusion.xml");
  private static final Estimate FUSED = new Estimate(4.8, 1.8, 0.2);

  private final List<Estimate> goals = new ArrayList<>();
  private final Nodes nodes = Fusion.nodes(goals::add);

  @Test
  void theRobotDrivesToTheFusedEstimate() throws IOException {
    assertThat(new Loader(nodes).load(TREE).newInstance().tick()).isEqualTo(Status.SUCCESS);
    assertThat(goals).containsExactly(FUSED);
  }

  @Test
  void theBuilderSaysTheSame() {
    NodeBuilder locate =
        parallel(
                node("LocateWithCamera").port("position", "{target_position}"),
                node("LocateWithLidar").port("position", "{target_position}"))
            .snapshot()
            .merge("target_position", "fuse");
    Instance instance = new Loader(nodes).load(document(locate)).newInstance();
    instance.tick();

    assertThat(instance.get("target_position")).isEqualTo(FUSED);
  }

  @Test
  void theOrderOfTheSensorsDoesNotMatter() {
    Shuffle.assertOrderDoesNotMatter(new ScenarioRunner(nodes), Scenario.of(TREE, 3));
  }

  @Test
  void inBehaviorTreeCppOneReadingWouldBeLost() {
    ScenarioRunner compat = new ScenarioRunner(nodes).configure(loader -> loader.mode(Mode.COMPAT));

    assertThatThrownBy(() -> Shuffle.assertOrderDoesNotMatter(compat, Scenario.of(TREE, 3)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("tick 1", "'target_position'", "x=5.0", "x=4.0");
  }
}
