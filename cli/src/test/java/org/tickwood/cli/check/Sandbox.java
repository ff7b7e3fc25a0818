package org.tickwood.cli.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;

/** A folder of files, and the command run on it. */
abstract class Sandbox {
  static final String PALETTE =
      """
      <TreeNodesModel>
        <Action ID="Move"><input_port name="speed" type="int"/></Action>
      </TreeNodesModel>
      """;

  @TempDir Path folder;

  static String root(String... sections) {
    return "<root BTCPP_format='4'>\n" + String.join("\n", sections) + "\n</root>";
  }

  static String tree(String id, String nodes) {
    return "<BehaviorTree ID='" + id + "'>" + nodes + "</BehaviorTree>";
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  void manifest(String name, String version, String... dependencies) throws IOException {
    String depends =
        Stream.of(dependencies).map("<depend>%s</depend>"::formatted).collect(Collectors.joining());
    write(
        name + "/package.xml",
        "<package><name>%s</name><version>%s</version>%s</package>"
            .formatted(name, version, depends));
  }

  List<JsonNode> findings() throws IOException {
    String lines = Call.of("check", "--format", "json", folder).out();
    return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll();
  }

  /** The folder's findings, each as {@code file:line severity rule}. */
  List<String> found() throws IOException {
    return findings().stream()
        .map(
            finding ->
                "%s:%d %s %s"
                    .formatted(
                        Path.of(finding.get("file").asText()).getFileName(),
                        finding.get("line").asInt(),
                        finding.get("severity").asText(),
                        finding.get("rule").asText()))
        .toList();
  }
}
