package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Engine;
import org.tickwood.source.Mode;

/** Every trace that was measured on BehaviorTree.CPP. {@code -Dcases=REGEX} picks some by name. */
class ConformanceTest {
  private static final Path CASES = Path.of("src/test/resources/conformance");
  private static final Pattern CHOSEN = Pattern.compile(System.getProperty("cases", ""));

  /** Among the random trees, only these can break a promise. */
  private static final Pattern MAY_BREAK_A_PROMISE =
      Pattern.compile(
          "<Parallel|<(Cond|Check\\w*|ScriptCondition|WasEntryUpdated) [^>]*(_on[A-Z]|_post)");

  private record Case(String name, Scenario scenario, boolean mayBeRefused) {}

  private static final List<Case> cases = new ArrayList<>();

  @TempDir static Path scratch;

  @BeforeAll
  static void unpack() throws IOException {
    ObjectMapper json = new ObjectMapper();
    try (Stream<Path> files = Files.list(CASES)) {
      for (Path file : files.filter(it -> it.toString().endsWith(".jsonl")).sorted().toList()) {
        for (String line : Files.readAllLines(file)) {
          cases.add(unpack(json.readTree(line), scratch.resolve(Integer.toString(cases.size()))));
        }
      }
    }
    assertThat(cases).hasSize(876);
  }

  private static Case unpack(JsonNode json, Path folder) throws IOException {
    String name = json.get("name").asText();
    boolean mayBeRefused = !name.contains("random/");
    for (Map.Entry<String, JsonNode> file : json.get("files").properties()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue().asText());
      mayBeRefused |= MAY_BREAK_A_PROMISE.matcher(file.getValue().asText()).find();
    }
    JsonNode scenario = ((ObjectNode) json.get("scenario")).set("expect", json.get("expect"));
    String file = folder.resolve("scenario.json").toString();
    return new Case(name, Scenario.parse(file, scenario.toString()), mayBeRefused);
  }

  @ParameterizedTest
  @CsvSource({"INTERPRETED,COMPAT", "INTERPRETED,DEFAULT", "GENERATED,COMPAT", "GENERATED,DEFAULT"})
  void givesTheMeasuredTraces(Engine engine, Mode mode) {
    ScenarioRunner runner =
        new ScenarioRunner().configure(loader -> loader.engine(engine).mode(mode));
    List<String> failures = new ArrayList<>();
    for (Case each : cases) {
      if (CHOSEN.matcher(each.name()).find()) {
        problem(each, runner, mode).ifPresent(it -> failures.add(each.name() + ": " + it));
      }
    }
    assertThat(failures)
        .withFailMessage("%d cases fail:%n%s", failures.size(), String.join("\n", failures))
        .isEmpty();
  }

  private static Optional<String> problem(Case each, ScenarioRunner runner, Mode mode) {
    Outcome outcome;
    try {
      outcome = runner.run(each.scenario());
    } catch (RuntimeException | LinkageError crash) {
      return Optional.of(crash + " at " + Stream.of(crash.getStackTrace()).limit(3).toList());
    }
    // What BehaviorTree.CPP finds only when it ticks may be refused at load.
    boolean mayRefuse =
        each.scenario().expect.error() != null || (mode == Mode.DEFAULT && each.mayBeRefused());
    return outcome.error() == Outcome.Stage.LOAD && mayRefuse
        ? Optional.empty()
        : outcome.failure();
  }
}
