package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioFilesTest {
  @TempDir Path folder;

  @Test
  void findsBrokenScenariosButNoOtherJson() throws IOException {
    Workbench bench = new Workbench(folder);
    String scenario = "{\"tree\": \"t.xml\", \"ticks\": 1}";
    Path broken = bench.write("a.json", "{\"tre\": \"t.xml\" \"ticks\": 1, \"leaves\": {");
    Path deep = bench.write("b/c.json", scenario);
    Path empty = bench.write("dock.scenario.json", "");
    bench.write("package.json", "{\"tree\": \"oak\"}");
    bench.write(".git/d.json", scenario);

    assertThat(ScenarioFiles.find(folder)).containsExactly(broken, deep, empty);
  }

  @Test
  void anUpdateKeepsAnExpectedMessageThatStillHolds() throws IOException {
    Workbench bench = new Workbench(folder);
    bench.tree("<Script code='a := unset'/>");
    Path file =
        bench.write(
            "s.json",
            """
            {"tree": "tree.xml", "ticks": 2,
             "expect": {"ticks": [{}], "error": "tick", "message": "unset"}}
            """);

    ScenarioFiles.update(new ScenarioRunner().run(Scenario.read(file)));

    assertThat(Files.readString(file)).contains("\"message\": \"unset\"").doesNotContain("{}");
  }

  @Test
  void updatesOnlyTheExpectation() throws IOException {
    Workbench bench = new Workbench(folder);
    String start = "\uFEFF{\n\t// keep me\n\t\"tree\": \"tree.xml\",\n\t\"ticks\": 1";
    String expect =
        """
        ,
        \t"expect": {
        \t\t"ticks": [
        \t\t\t{"status": "SUCCESS", "calls": ["%s SUCCESS"], "blackboard": {}}
        \t\t]
        \t}
        }
        """;
    Path file = bench.write("s.json", (start + "\n}\n").replace("\n", "\r\n"));

    for (String name : List.of("first", "second")) {
      bench.tree("<IsClear name='" + name + "'/>");
      ScenarioFiles.update(new ScenarioRunner().run(Scenario.read(file)));

      assertThat(Files.readString(file))
          .isEqualTo((start + expect.replace("%s", name)).replace("\n", "\r\n"));
    }
  }
}
