package org.tickwood.cli.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;

class NewScenarioTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void theSkeletonHasEachLeafItsOutputsAndTheHostsKeys() throws IOException {
    Path palette =
        write(
            "palette.xml",
            """
            <TreeNodesModel>
              <Condition ID='IsBlocked' _kind='safety' _habits='safe_on_failure'/>
              <Action ID='Plan'>
                <input_port name='goal' type='Pose'/><input_port name='tries' type='uint16'/>
                <output_port name='cost' type='double'/><output_port name='unused' type='int'/>
              </Action>
            </TreeNodesModel>
            """);
    Path tree =
        write(
            "go.xml",
            """
            <ReactiveSequence>
              <Inverter><IsBlocked/></Inverter>
              <Plan goal='{goal}' tries='{tries}' cost='{cost}' _skipIf='paused'/>
              <Say name='say "hi"' text='{cost}'/>
            </ReactiveSequence>
            """);

    Call call = Call.of("test", "--model", palette, "--new", tree);

    assertThat(folder.resolve("go.scenario.json"))
        .hasContent(
            """
            {
              "description": "Every leaf finishes in its first tick.",
              "tree": "go.xml",
              "models": ["palette.xml"],
              "ticks": 3,
              "blackboard": {"paused": 0.0, "goal": "goal", "tries": "0"},
              "leaves": {
                "IsBlocked": {"by_tick": ["FAILURE"]},
                "Plan": {"runs": [["SUCCESS"]], "writes": {"cost": 1.0}},
                "say \\"hi\\"": {"runs": [["SUCCESS"]]}
              }
            }
            """);
    assertThat(call.out()).contains("ticks 1-3  SUCCESS", "text=1");
    assertThat(call.exit()).isZero();
    assertThat(Call.of("test", "--update", folder).out()).contains("1 updated");
    assertThat(Call.of("test", folder).out()).contains("1 passed");
  }

  @Test
  void itTakesOneOfSeveralTreesAndAnotherFolder() throws IOException {
    Path tree =
        write(
            "two.xml",
            """
            <root BTCPP_format='4'>
              <BehaviorTree ID='A'><One/></BehaviorTree><BehaviorTree ID='B'><Two/></BehaviorTree>
            </root>
            """);
    Path scenario = folder.resolve("tests/b.json");

    assertThat(Call.of("test", "--new", tree).exit()).isNotZero();
    assertThat(folder.resolve("two.scenario.json")).doesNotExist();
    assertThat(Call.of("test", "--new", tree, "--main", "B", "--update", scenario).exit()).isZero();
    assertThat(Call.of("test", scenario).out()).contains("1 passed").doesNotContain("warning");
    assertThat(scenario).content().contains("\"../two.xml\"", "[\"Two SUCCESS\"]");
  }

  @Test
  void scriptsGetTheEntriesThatTheyNeed() throws IOException {
    Path tree =
        write("s.xml", "<Script code=\"own := 1; level = 0.5\" _skipIf=\"mode != 'find'\"/>");

    assertThat(Call.of("test", "--new", tree).out()).contains("{level=0.5, mode=find, own=1}");
    assertThat(folder.resolve("s.scenario.json")).content().doesNotContain("own");
  }

  @Test
  void itReplacesNoFile() throws IOException {
    Path tree = write("t.xml", "<Go/>");
    Path taken = write("t.scenario.json", "mine");

    assertThat(Call.of("test", "--new", tree).err()).contains("exists");
    assertThat(Call.of("test", "--new", tree, folder.resolve("u.xml")).exit()).isEqualTo(2);
    assertThat(taken).hasContent("mine");
  }

  @Test
  void aCallWithNothingToDoIsWrong() {
    assertThat(Call.of("test").err()).contains("--new TREE");
    assertThat(Call.of("test", "--main", "A", folder).err()).contains("--main goes with --new");
  }
}
