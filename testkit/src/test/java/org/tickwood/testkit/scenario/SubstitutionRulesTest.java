package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Status;

class SubstitutionRulesTest {
  @TempDir Path folder;

  @Test
  void theFirstRuleInTheFileWins() throws IOException {
    Workbench bench = new Workbench(folder);
    Path file =
        bench.write(
            "rules.json",
            """
            {"TestNodeConfigs": {"Fails": {
               "return_status": "SUCCESS", "return_status_script": "FAILURE", "success_script": "",
               "failure_script": "log := 'failed'", "post_script": "log += ', done'"}},
             "SubstitutionRules": {"to*": "Fails", "Drive": "AlwaysSuccess"}}
            """);
    Path tree = bench.tree("<Sequence><Drive/><Drive name='to dock'/></Sequence>");
    Loader loader = new Loader(new Nodes());

    SubstitutionRules.read(file).forEach(loader::substitute);

    try (Instance instance = loader.load(tree).newInstance()) {
      assertThat(instance.tick()).isEqualTo(Status.FAILURE);
      assertThat(instance.get("log")).isEqualTo("failed, done");
    }
  }

  @Test
  void namesEveryFault() {
    Path file =
        new Workbench(folder)
            .write("rules.json", "{\"TestNodeConfigs\": {\"Slow\": {\n\"asyncdelay\": 5}}}");

    assertThatThrownBy(() -> SubstitutionRules.read(file))
        .hasMessageContainingAll(
            "'SubstitutionRules' is missing",
            "needs return_status",
            "rules.json:2:1",
            "did you mean 'async_delay'?");
  }
}
