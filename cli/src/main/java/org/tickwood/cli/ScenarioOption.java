package org.tickwood.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tickwood.testkit.scenario.Scenario;
import picocli.CommandLine.Option;

/** The option of the commands that can play a scenario. Use it as a {@code @Mixin}. */
public final class ScenarioOption {
  @Option(
      names = "--scenario",
      paramLabel = "FILE",
      description =
          "A scenario: a JSON file that says what the leaves return, what happens"
              + " between ticks, and how many ticks to run.")
  private @Nullable Path file;

  /** Acts as if the option had named this file. */
  public void take(Path scenario) {
    file = scenario;
  }

  public boolean isGiven() {
    return file != null;
  }

  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** The scenario, if there is one, for that tree or else for its own. */
  public Optional<Scenario> read(@Nullable Path tree) throws IOException {
    return file == null
        ? Optional.empty()
        : Optional.of(tree == null ? Scenario.read(file) : Scenario.read(file, tree));
  }
}
