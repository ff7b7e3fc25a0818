package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.ros2.transport.Transport.Endpoint;

class RosArgumentsTest {
  private static final Ros2Settings PLAIN = Ros2Settings.of("patrol", Map.of());

  @TempDir Path folder;

  private static Ros2Settings with(String arguments) {
    return PLAIN.withArguments(("--ros-args " + arguments).split(" "));
  }

  private Ros2Settings withFile(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("params.yaml"), text);
    return PLAIN.withArguments("--ros-args", "--params-file", file.toString(), "-r", "__ns:=/r1");
  }

  private static List<String> topicsOfAnAction(String arguments) {
    FakeTransport dds = new FakeTransport();
    try (Ros2 ros = new Ros2(with(arguments), dds, problem -> {})) {
      ros.actionClient("count", PeerTypes.COUNT);
      return dds.endpoints.stream().map(Endpoint::topic).toList();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-r __ns:=/r1 --remap scan:=/lidar -r scan:=second, /r1/scan, /lidar",
    "-r __ns:=/, scan, /scan",
    "-r __name:=guard, ~/x, /guard/x",
    "-r ~/x:=~/y, ~/x, /patrol/y",
    "-r a:=b -r b:=c, a, /b",
    "-r other:scan:=no -r patrol:scan:=yes, scan, /yes",
    "-r patrol:__node:=guard -r guard:__node:=no, ~, /guard",
    "-r guard:scan:=yes -r __node:=guard, scan, /yes",
    "-r patrol:scan:=no -r __node:=guard, scan, /scan",
    "-r patrol:__ns:=/no -r guard:__ns:=/r1 -r __node:=guard, scan, /r1/scan",
    "-r rosservice://scan:=no -r rostopic://scan:=yes, scan, /yes",
    "-r patrol:rostopic:///scan:=yes, scan, /yes",
    "-- --speed 2 limit:=3 scan:=bare, scan, /bare",
    "-p x:=1 --log-level debug --disable-rosout-logs -e /cell -r scan:=yes, scan, /yes"
  })
  void remapsAsRclDoes(String arguments, String name, String resolved) {
    assertThat(with(arguments).resolve(name)).isEqualTo(resolved);
  }

  @Test
  void aServiceFollowsNoRuleForTopics() {
    assertThat(with("-r rostopic://add:=no -r rosservice://add:=yes").resolveService("add"))
        .isEqualTo("/yes");
  }

  @Test
  void anActionMovesByItsNameOrByItsFiveParts() {
    String[] parts =
        Stream.of("send_goal", "get_result", "cancel_goal", "feedback", "status")
            .map(part -> "-r count/_action/%1$s:=/r2/tally/_action/%1$s".formatted(part))
            .toArray(String[]::new);
    assertThat(topicsOfAnAction(String.join(" ", parts)))
        .isEqualTo(topicsOfAnAction("-r count:=/r2/tally"))
        .hasSize(8)
        .allMatch(topic -> topic.matches("r[qrt]/r2/tally/_action/\\w+"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "-r a=b | 'a=b' is not a rule of the form from:=to",
        "-r a:=b//c | 'a:=b//c' is not a rule",
        "-r a:=/ | 'a:=/' is not a rule",
        "-r /r1/patrol:a:=b | '/r1/patrol:a:=b' is not a rule",
        "-r __namespace:=/r1 | '__namespace:=/r1' is not a rule",
        "-r | -r needs a value",
        "-p use_sim_time=true | 'use_sim_time=true' is not a parameter",
        "a:=b | 'a:=b' is not a ROS argument",
        "--params-file missing.yaml | cannot read the parameter file missing.yaml",
        "-p use_sim_time:=true | -p use_sim_time:=true: use_sim_time is not supported",
        "--param use_sim_time:=On | -p use_sim_time:=On: use_sim_time is not supported",
        "-p guard:use_sim_time:=True -r __node:=guard | -p guard:use_sim_time:=True: use_sim_time"
      })
  void refusesWhatItCannotHonour(String arguments, String message) {
    assertThatThrownBy(() -> with(arguments)).hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-p use_sim_time:=False",
        "-p other:use_sim_time:=true",
        "-p use_sim_time:=true -p use_sim_time:=off",
        "-p use_sim_time:=true -p patrol:use_sim_time:=false"
      })
  void acceptsRealTime(String arguments) {
    assertThat(with(arguments)).isEqualTo(PLAIN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/**", "/r1/patrol", "r1/patrol", "/*/patrol", "/**/patrol", "/r1/*"})
  void findsSimulatedTimeInAParameterFile(String nodes) {
    String text =
        """
        %s:
          ros__parameters:
            route: !!python/tuple [1, 2]
            use_sim_time: true
        """;
    assertThatThrownBy(() -> withFile(text.formatted(nodes)))
        .hasMessageContainingAll("params.yaml:4: use_sim_time is not supported", "/r1/patrol");
  }

  @Test
  void aFileMayGiveSimulatedTimeToOtherNodes() throws IOException {
    String text =
        """
        /**: {ros__parameters: {use_sim_time: true}}
        r1:
          patrol: {ros__parameters: {use_sim_time: false, camera: {use_sim_time: true}}}
          amcl: {ros__parameters: {use_sim_time: true}}
        patrol: {ros__parameters: {use_sim_time: true}}
        """;
    assertThat(withFile(text).namespace()).isEqualTo("/r1");
  }

  @Test
  void aBrokenFileIsRefusedWithItsLine() {
    assertThatThrownBy(() -> withFile("/**:\n  ros__parameters:\n\tuse_sim_time: true\n"))
        .hasMessageContaining("params.yaml:3: ");
  }
}
