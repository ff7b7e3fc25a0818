package org.tickwood.testkit.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.Engine;
import org.tickwood.source.Mode;

/** Every trace that was measured on BehaviorTree.CPP. {@code -Dcases=REGEX} picks some by name. */
class ConformanceTest {
  private static final Path CASES = Path.of("src/test/resources/conformance");
  private static final Path UNPACKED = Path.of("target/conformance");
  private static final int NAME_STARTS = "{'name':'".length();
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern CHOSEN = Pattern.compile(System.getProperty("cases", ""));

  /** Among the random trees, only these can break a promise. */
  private static final Pattern MAY_BREAK_A_PROMISE =
      Pattern.compile(
          "<Parallel|<(Cond|Check\\w*|ScriptCondition|WasEntryUpdated) [^>]*(_on[A-Z]|_post)");

  private record Case(String name, Scenario scenario, boolean mayBeRefused) {}

  /** The lines of the files, by the part of the case's name before the slash. */
  private static final Map<String, List<String>> TOPICS = read();

  private static final Map<String, List<Case>> unpacked = new HashMap<>();

  private static Map<String, List<String>> read() {
    Map<String, List<String>> topics = new TreeMap<>();
    try (Stream<Path> files = Files.list(CASES)) {
      for (Path file : files.filter(it -> it.toString().endsWith(".jsonl")).sorted().toList()) {
        for (String line : Files.readAllLines(file)) {
          String name = line.substring(NAME_STARTS, line.indexOf('"', NAME_STARTS));
          if (CHOSEN.matcher(name).find()) {
            String topic = name.substring(0, name.indexOf('/'));
            topics.computeIfAbsent(topic, it -> new ArrayList<>()).add(line);
          }
        }
      }
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    return topics;
  }

  static Set<String> topics() {
    return TOPICS.keySet();
  }

  private static List<Case> cases(String topic) throws IOException {
    if (!unpacked.containsKey(topic)) {
      List<Case> cases = new ArrayList<>();
      for (String line : TOPICS.get(topic)) {
        cases.add(unpack(JSON.readTree(line)));
      }
      unpacked.put(topic, cases);
    }
    return unpacked.get(topic);
  }

  private static Case unpack(JsonNode json) throws IOException {
    String name = json.get("name").asText();
    Path folder = UNPACKED.resolve(name);
    boolean mayBeRefused = !name.contains("random/");
    for (Map.Entry<String, JsonNode> file : json.get("files").properties()) {
      Path path = folder.resolve(file.getKey());
      write(path, file.getValue().asText());
      mayBeRefused |= MAY_BREAK_A_PROMISE.matcher(file.getValue().asText()).find();
    }
    JsonNode scenario = ((ObjectNode) json.get("scenario")).set("expect", json.get("expect"));
    String file = folder.resolve("scenario.json").toString();
    return new Case(name, Scenario.parse(file, scenario.toString()), mayBeRefused);
  }

  /** Leaves a file alone that is up to date, as another JVM may be reading it. */
  private static void write(Path path, String text) throws IOException {
    if (!Files.exists(path) || !Files.readString(path).equals(text)) {
      Files.createDirectories(path.getParent());
      Files.writeString(path, text);
    }
  }

  @Test
  void noCaseIsLost() {
    assumeTrue(CHOSEN.pattern().isEmpty());
    assertThat(TOPICS.values().stream().mapToInt(List::size).sum()).isEqualTo(876);
  }

  /** A test for each topic, so that mutation testing runs only those that reach a mutant. */
  @ParameterizedTest
  @MethodSource("topics")
  void givesTheMeasuredTraces(String topic) throws IOException {
    List<String> failures = new ArrayList<>();
    for (Engine engine : List.of(Engine.INTERPRETED, Engine.GENERATED)) {
      for (Mode mode : Mode.values()) {
        ScenarioRunner runner =
            new ScenarioRunner().configure(loader -> loader.engine(engine).mode(mode));
        for (Case each : cases(topic)) {
          problem(each, runner, mode)
              .map(it -> "%s (%s, %s): %s".formatted(each.name(), engine, mode, it))
              .ifPresent(failures::add);
        }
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
