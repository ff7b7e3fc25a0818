package org.tickwood.cli.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tickwood.cli.Call;

class InitTest extends Sandbox {
  private static final String MODELS =
      "<TreeNodesModel><Condition ID='IsBatteryOk'/><Action ID='Drive' _habits='long'><input_port name='to'/></Action></TreeNodesModel>";

  private String printed() {
    return Call.of("init", "--print", folder).out();
  }

  @BeforeEach
  void writeATree() throws IOException {
    write(
        "robot/a.xml",
        root(tree("A", "<Sequence><IsBatteryOk/><Drive to='{goal}'/></Sequence>"), MODELS));
  }

  @Test
  void itsProposalsChangeNothingUntilTheyAreUncommented() throws IOException {
    List<String> before = found();
    assertThat(Call.of("init", folder).out()).contains("2 proposals");
    assertThat(found())
        .isEqualTo(before)
        .containsExactly("a.xml:2 note unchecked-guard", "a.xml:2 note unwritten-key");
    Path file = folder.resolve(".tickwood.json");
    Files.writeString(file, Files.readString(file).replace("    // \"", "    \""));
    assertThat(found()).containsExactly("a.xml:2 error safety-not-watched");
  }

  @Test
  void versionsComeFromPackagesOrADockerfile() throws IOException {
    manifest("robot", "0.1.0", "behaviortree_cpp", "nav2_msgs");
    assertThat(printed()).contains("\n  \"compat\": true", "// \"btcpp\"", "// \"nav2\"");
    write("Dockerfile", "# FROM ros:kilted\nFROM ros:humble-ros-base\n");
    manifest("behaviortree_cpp", "4.6.2");
    assertThat(printed()).contains("\n  \"btcpp\": \"4.6.2\"", "\n  \"nav2\": \"humble\"");
    manifest("nav2_behavior_tree", "1.3.7");
    assertThat(printed()).contains("\n  \"nav2\": \"jazzy\"");
  }

  @Test
  void format3MeansVersion3AndAJavaBuildMeansNoCompat() throws IOException {
    write("robot/a.xml", "<root>" + tree("A", "<SequenceStar><Work/></SequenceStar>") + "</root>");
    assertThat(printed()).contains("\n  \"btcpp\": \"3.8\"");
    write("pom.xml", "<project/>");
    assertThat(printed()).contains("\"compat\": false").doesNotContain("btcpp");
  }

  @Test
  void itNeverOverwritesSettings() throws IOException {
    Path file = write(".tickwood.json", "{}");
    assertThat(Call.of("init", folder).exit()).isEqualTo(2);
    assertThat(file).hasContent("{}");
  }
}
