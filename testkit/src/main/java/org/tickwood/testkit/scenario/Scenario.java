package org.tickwood.testkit.scenario;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Substitution;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;

/** A tree, the answers of its leaves, what the host does, and what is expected. Immutable. */
public final class Scenario {
  static final int MOST_TICKS = 1_000_000;

  private static final Duration USUAL_PERIOD = Duration.ofMillis(100);

  /** The last tick's time must fit a long of nanoseconds. */
  private static final Duration LONGEST_PERIOD = Duration.ofHours(1);

  private final Json json;
  private final Path tree;
  private final int ticks;
  private final Duration period;
  final List<Path> models;
  final @Nullable String main;
  final Map<String, Object> blackboard;
  final Map<String, LeafScript> leaves = new LinkedHashMap<>();
  final boolean stubsJavaLeaves;
  final boolean addsGameNodes;
  final long seed;
  final Map<String, ScriptedDraws.Script> draws = new LinkedHashMap<>();
  final Map<Integer, List<HostEvent>> events;
  final List<Substitution> substitutions;
  final @Nullable Expectation expect;

  private Scenario(Source source, @Nullable Path otherTree) {
    List<Finding> problems = new ArrayList<>();
    json = JsonFile.parse(source, problems);
    json.allow(
        "tree",
        "ticks",
        "period_ms",
        "main",
        "models",
        "blackboard",
        "leaves",
        "stub_java_leaves",
        "game_nodes",
        "seed",
        "draws",
        "events",
        "substitutions",
        "expect",
        "description");
    tree = otherTree != null ? otherTree : json.require("tree").map(Json::path).orElse(Path.of(""));
    ticks = json.require("ticks").map(it -> it.whole(0, MOST_TICKS)).orElse(0);
    period = json.get("period_ms").map(it -> it.millis(LONGEST_PERIOD)).orElse(USUAL_PERIOD);
    models = json.get("models").map(it -> it.list(Json::path)).orElse(List.of());
    main = json.get("main").map(Json::text).orElse(null);
    blackboard = json.get("blackboard").map(Json::scalars).orElse(Map.of());
    for (Json leaf : json.get("leaves").map(Json::members).orElse(List.of())) {
      leaves.put(leaf.name(), LeafScript.of(leaf));
    }
    stubsJavaLeaves = json.get("stub_java_leaves").map(Json::flag).orElse(false);
    addsGameNodes = json.get("game_nodes").map(Json::flag).orElse(false);
    seed = json.get("seed").map(Json::wholeLong).orElse(0L);
    for (Json script : json.get("draws").map(Json::members).orElse(List.of())) {
      draws.put(script.name(), ScriptedDraws.Script.of(script));
    }
    events =
        json.get("events").map(it -> it.list(HostEvent::of)).orElse(List.of()).stream()
            .collect(Collectors.groupingBy(HostEvent::tick));
    substitutions = json.get("substitutions").map(Scenario::rules).orElse(List.of());
    expect = json.get("expect").map(Expectation::of).orElse(null);
    ScenarioException.throwIfAny(problems);
  }

  /**
   * Reads a scenario file, but not yet its tree.
   *
   * @throws ScenarioException if the file is at fault
   */
  public static Scenario read(Path file) throws IOException {
    return new Scenario(JsonFile.read(file), null);
  }

  /** The same for another tree than the file names, if it names any. */
  public static Scenario read(Path file, Path tree) throws IOException {
    return new Scenario(JsonFile.read(file), tree);
  }

  /** Reads text as if it were the file of that name, to which its paths are relative. */
  public static Scenario parse(String name, String text) {
    return new Scenario(new Source(name, text), null);
  }

  /** A scenario in which every stub succeeds and the host does nothing. */
  public static Scenario of(Path tree, int ticks) {
    return new Scenario(new Source(tree.toString(), "{\"ticks\": " + ticks + "}"), tree);
  }

  private static List<Substitution> rules(Json json) {
    try {
      return json.isText() ? SubstitutionRules.read(json.path()) : SubstitutionRules.of(json);
    } catch (IOException unreadable) {
      json.report(cannotRead(json.path()));
      return List.of();
    }
  }

  static String cannotRead(Path file) {
    if (!Files.exists(file)) {
      return "there is no file " + file;
    }
    return Files.isDirectory(file) ? "'" + file + "' is a folder" : file + " cannot be read";
  }

  /** Its file, as that was given. */
  public String name() {
    return json.span().file();
  }

  public Path tree() {
    return tree;
  }

  public int ticks() {
    return ticks;
  }

  public Duration period() {
    return period;
  }

  public boolean hasExpectation() {
    return expect != null;
  }

  /** Whether a node has a stub in this scenario. */
  boolean stubs(PlanNode node) {
    return ScenarioRunner.isStub(node) || (stubsJavaLeaves && Calls.isJavaLeaf(node));
  }

  LeafScript scriptOf(PlanNode node) {
    return leaves.getOrDefault(
        LeafScript.ownName(node), leaves.getOrDefault(node.name(), LeafScript.SUCCEEDS));
  }

  /** The same scenario, with some of its scripts under other names. */
  Scenario renaming(Map<String, String> newNames) {
    if (newNames.isEmpty()) {
      return this;
    }
    Scenario copy = new Scenario(json.span().source(), tree);
    copy.leaves.clear();
    leaves.forEach((name, script) -> copy.leaves.put(newNames.getOrDefault(name, name), script));
    copy.draws.clear();
    draws.forEach((name, script) -> copy.draws.put(newNames.getOrDefault(name, name), script));
    return copy;
  }

  Json json() {
    return json;
  }

  @Override
  public String toString() {
    return name();
  }
}
