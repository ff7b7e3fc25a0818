package org.tickwood.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.cli.Call;

class SleepSectionTest {
  private static String section(Object... arguments) {
    String out = Call.of(arguments).out();
    return out.substring(out.indexOf("Sleeping: "));
  }

  @Test
  void compatModeKeepsNoResult() {
    assertThat(section("explain", "--compat", "../examples/game/guard.xml"))
        .startsWith("Sleeping: never, so no tick can be skipped")
        .contains("IsAlarmed (line 5) keeps it awake: --compat caches no result");
  }

  @Test
  void aSafetyConditionAndARuleWithoutCodeAreNamed(@TempDir Path folder) throws IOException {
    String xml =
        """
        <ReactiveSequence>
          <Condition ID="IsClear" _kind="safety"/>
          <Decorator ID="Own"><Sleep msec="100"/></Decorator>
        </ReactiveSequence>
        """;
    assertThat(section("explain", Files.writeString(folder.resolve("tree.xml"), xml)))
        .isEqualTo(
            """
            Sleeping: never, so no tick can be skipped
              IsClear (line 2) keeps it awake: it is a safety condition
              Own (line 3) keeps it awake: Tickwood cannot tell what it does: it has no Java code
            """);
  }
}
