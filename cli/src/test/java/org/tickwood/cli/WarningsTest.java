package org.tickwood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What loading and ticking warn of reaches standard error. */
class WarningsTest {
  @TempDir Path folder;

  private Path tree(String body) throws IOException {
    return Files.writeString(
        folder.resolve("tree.xml"),
        """
        <root BTCPP_format="4"><BehaviorTree ID="Main">%s</BehaviorTree>
        <TreeNodesModel><Action ID="Drive" _habits="long"/></TreeNodesModel></root>
        """
            .formatted(body));
  }

  private Path scenario(String fields) throws IOException {
    return Files.writeString(
        folder.resolve("scenario.json"), "{\"tree\": \"tree.xml\", " + fields + "}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "profile", "explain"})
  void aDroppedDeclarationIsPrinted(String command) throws IOException {
    Call call = Call.of(command, tree("<Drive _timeout_ms='500'/>"));

    assertThat(call.exit()).isZero();
    assertThat(call.err()).containsOnlyOnce("[misspelt-attribute]");
  }

  @Test
  void scenariosOfOneTreePrintItOnce() throws IOException {
    tree("<Drive _timeout_ms='500'/>");
    Path scenario = scenario("\"ticks\": 1");

    Call call = Call.of("test", scenario, scenario);

    assertThat(call.exit()).isZero();
    assertThat(call.err()).containsOnlyOnce("[misspelt-attribute]");
  }

  @Test
  void theEnginesWarningIsOnePlainLine() throws IOException, InterruptedException {
    tree("<Timeout msec='1'><Drive _stop_ms='1'/></Timeout>");
    Path scenario =
        scenario(
            """
            "ticks": 3, "leaves": {"Drive": {"runs": [["RUNNING"]], "stops_in": 5}}
            """);

    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "test",
                scenario.toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).isZero();
    assertThat(err.lines().filter(line -> !line.startsWith("Picked up")))
        .singleElement()
        .asString()
        .startsWith("warning: ")
        .contains("Drive is stuck");
  }
}
