package org.tickwood.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCommandsTest {
  private static final String SHUFFLE =
      "<RandomSequence name='order'><A/><B/><C/><D/><E/><F/></RandomSequence>";

  @TempDir Path folder;

  private String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace('\'', '"')).toString();
  }

  private String tree(String body) throws IOException {
    StringBuilder models = new StringBuilder();
    Stream.of("A", "B", "C", "D", "E", "F")
        .forEach(id -> models.append("<Action ID='" + id + "'/>"));
    return write(
        "tree.xml",
        "<root BTCPP_format='4'><BehaviorTree ID='Main'>\n%s\n</BehaviorTree><TreeNodesModel>%s</TreeNodesModel></root>"
            .formatted(body, models));
  }

  private String scenario(String fields) throws IOException {
    return write(
        "scenario.json", "{'tree': 'tree.xml', 'ticks': 3, 'game_nodes': true, " + fields + "}");
  }

  @Test
  void eachCommandKnowsThemFromTheSettings() throws IOException {
    String tree = tree(SHUFFLE);
    assertThat(Call.of("run", tree).err()).contains("--game-nodes");
    write(".tickwood.json", "{'game_nodes': true}");
    String page = folder.resolve("page.html").toString();

    assertThat(
            Stream.of(
                Call.of("run", tree),
                Call.of("check", tree),
                Call.of("explain", tree),
                Call.of("optimize", tree),
                Call.of("verify", "--assert", "possible started(F) && !ticked(A)", tree),
                Call.of("view", "--out", page, tree)))
        .allSatisfy(
            call -> {
              assertThat(call.exit()).as(call.toString()).isZero();
              assertThat(call.out() + call.err()).doesNotContain("no model", "no Java code");
            });
  }

  @Test
  void checkFindsABadWeightAndANodeThatCppLacks() throws IOException {
    String tree = tree("<WeightedFallback weight_2='-3'><A/><B/></WeightedFallback>");
    Call check = Call.of("check", "--game-nodes", "--compat", tree);

    assertThat(check.exit()).isOne();
    assertThat(check.out()).contains("tree.xml:2:", "must be 0 or more", "not-in-btcpp");
  }

  @Test
  void aSeedDecidesARun() throws IOException {
    String tree = tree(SHUFFLE);
    String seeded = scenario("'seed': 5");
    String five = Call.of("run", "--scenario", seeded, "--engine", "interpreted", tree).out();
    String[] lines = five.lines().filter(line -> line.startsWith("tick 1 ")).toArray(String[]::new);

    assertThat(lines).isNotEmpty();
    assertThat(Call.of("run", "--scenario", seeded, "--engine", "generated", tree).out())
        .contains(lines);
    assertThat(Call.of("run", "--scenario", seeded, "--seed", "6", tree).out())
        .doesNotContain(lines);
    assertThat(Call.of("run", "--game-nodes", "--seed", "5", tree).out()).contains(lines);
  }

  @Test
  void aScenarioDictatesDrawsAndIsToldOfMistakes() throws IOException {
    tree(SHUFFLE);
    String expect =
        "'leaves': {'C': {'runs': [['RUNNING']]}}, 'expect': {'ticks': [{'calls': ['F SUCCESS', 'C RUNNING']}, {}, {}]}";

    assertThat(Call.of("test", scenario("'draws': {'order': [6, 3]}, " + expect)))
        .satisfies(call -> assertThat(call.exit()).as(call.toString()).isZero());
    assertThat(Call.of("test", scenario("'draws': {'oder': [6]}, " + expect)).toString())
        .contains("did you mean 'order'?");
    assertThat(Call.of("test", scenario("'draws': {'order': [7]}, " + expect)).toString())
        .contains("must be from 1 to 6");
    assertThat(Call.of("test", scenario("'seed': 1.5, " + expect)).toString())
        .contains("'seed' needs a whole number");
    assertThat(Call.of("test", scenario("'seed': 7.0, 'draws': {'order': [6.0, 3]}, " + expect)))
        .satisfies(call -> assertThat(call.exit()).as(call.toString()).isZero());
  }

  @Test
  void drawsForANodeThatDrawsNothingAreRefused() throws IOException {
    tree("<UtilityFallback score_1='1'><Cooldown msec='5'><A/></Cooldown></UtilityFallback>");
    for (String name : new String[] {"UtilityFallback", "Cooldown", "A"}) {
      assertThat(Call.of("test", scenario("'draws': {'" + name + "': [1]}")).toString())
          .contains("'" + name + "' draws nothing");
    }
  }

  @Test
  void aCounterexampleThatRestsOnDrawsIsAScenarioThatRepeatsIt() throws IOException {
    String tree =
        tree(
            """
            <Chance probability='0.0001'><RandomFallback>
              <Semaphore resource='door'><A/></Semaphore>
              <Sequence><RandomWait min_msec='150' max_msec='90000'/><B/></Sequence>
            </RandomFallback></Chance>""");
    String assertion =
        "started(B) only after ticked(A) || !failed(Semaphore) && started(RandomWait)";

    Call verify =
        Call.of("verify", "--game-nodes", "--out", folder.toString(), "--assert", assertion, tree);
    Path written = folder.resolve("tree-1.json");

    assertThat(verify.out()).contains("violated", "is refused a permit", "draws 200 ms");
    assertThat(written).content().contains("\"draws\"");
    assertThat(Call.of("run", "--scenario", written.toString(), tree).out())
        .contains("B", "after 3 ticks");
  }

  @Test
  void childrenOfAParallelKeepTheirDrawsWhenTheyAreShuffled() throws IOException {
    tree(
        """
        <Parallel>
          <ForceSuccess><Chance probability='0.5'><A/></Chance></ForceSuccess>
          <ForceSuccess><Chance probability='0.5'><B/></Chance></ForceSuccess>
          <RandomFallback><C/><D/><E/></RandomFallback>
        </Parallel>""");
    String scenario = scenario("'seed': 1");
    Call.of("test", "--update", scenario);

    assertThat(Call.of("test", "--shuffle", scenario))
        .satisfies(call -> assertThat(call.exit()).as(call.toString()).isZero());
  }
}
