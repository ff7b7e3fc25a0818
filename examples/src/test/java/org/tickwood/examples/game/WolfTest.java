package org.tickwood.examples.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Status;
import org.tickwood.node.Dice;
import org.tickwood.testkit.Proofs;
import org.tickwood.testkit.scenario.ScenarioRunner;

/** The manual's page on game nodes quotes these tests. */
class WolfTest {
  private static final Path TREE = Path.of("wolf/wolf.xml");

  @Test
  void itsScenarioAndItsAssertionHold() {
    new ScenarioRunner().verify(Path.of("wolf/crowded.json"));
    Proofs.verify(new Nodes(), TREE);
  }

  @Test
  void aPackHowlsInManyVoicesAndAlikeInEachRun() throws IOException {
    List<Integer> pitches = howlsOfAPack();

    assertThat(pitches).hasSizeBetween(150, 250).contains(0, 11);
    assertThat(howlsOfAPack()).isEqualTo(pitches);
  }

  private static List<Integer> howlsOfAPack() throws IOException {
    List<Integer> pitches = new ArrayList<>();
    Nodes nodes = new Nodes().gameNodes();
    nodes.action("Bite", ports -> tick -> Status.SUCCESS);
    nodes.action(
        "Howl",
        ports -> {
          Dice dice = ports.dice();
          return tick -> Status.of(pitches.add(dice.below(tick, 12)));
        });
    Program program = new Loader(nodes).entry("hunger", 0.0).load(TREE);
    Stream.generate(program::newInstance).limit(1_000).forEach(Instance::tick);
    return pitches;
  }
}
