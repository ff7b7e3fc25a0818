package org.tickwood.testkit.scenario;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Clock;
import org.tickwood.Instance;
import org.tickwood.LoadException;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.event.Observer;
import org.tickwood.event.TickException;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Substitution;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.workspace.Settings;
import org.tickwood.workspace.SettingsFinder;

/**
 * Runs scenarios on a virtual clock. Blocking actions and async conditions run on the ticking
 * thread, so a scenario gives the same trace every time. Each tree is loaded with the nearest
 * {@code .tickwood.json} at or above it.
 */
public final class ScenarioRunner {
  private final Nodes nodes;
  private final List<Consumer<Loader>> adjustments = new ArrayList<>();
  private final List<Document> libraries = new ArrayList<>();
  private final List<Function<Plan, ? extends Observer>> observers = new ArrayList<>();
  private final List<Substitution> substitutions = new ArrayList<>();
  private Function<Document, Document> transform = Function.identity();
  private Function<Program, @Nullable Object> agents = program -> null;
  private SettingsFinder finder = new SettingsFinder();
  private boolean stubsUnknownLeaves;
  private boolean seedsEachNode;

  /** A runner for which every leaf is a stub. */
  public ScenarioRunner() {
    this(new Nodes());
  }

  /** A runner that has these nodes run their own code. */
  public ScenarioRunner(Nodes nodes) {
    this.nodes = nodes;
  }

  /** A runner with the same settings, and without the observers. */
  ScenarioRunner copy() {
    ScenarioRunner copy = new ScenarioRunner(nodes);
    copy.adjustments.addAll(adjustments);
    copy.libraries.addAll(libraries);
    copy.finder = finder;
    copy.transform = transform;
    copy.agents = agents;
    copy.stubsUnknownLeaves = stubsUnknownLeaves;
    return copy;
  }

  /** Makes each node's draws independent of the order in which nodes are ticked. */
  ScenarioRunner seedEachNode() {
    seedsEachNode = true;
    return this;
  }

  /** Finds each tree's settings another way, such as in one given file. */
  public ScenarioRunner settings(SettingsFinder finder) {
    this.finder = finder;
    return this;
  }

  /** Adjusts each loader, after the settings and the scenario have: its mode or its engine, say. */
  public ScenarioRunner configure(Consumer<Loader> adjustment) {
    adjustments.add(adjustment);
    return this;
  }

  /** Adds models and subtrees to every scenario, as its {@code models} do. */
  public ScenarioRunner library(Document library) {
    libraries.add(library);
    return this;
  }

  /** Adds a rule to every scenario, after its own. */
  public ScenarioRunner substitute(Substitution rule) {
    substitutions.add(rule);
    return this;
  }

  /** Changes each document, with its models added, before it is loaded. */
  public ScenarioRunner transform(UnaryOperator<Document> change) {
    transform = transform.andThen(change);
    return this;
  }

  /** Makes an observer for each run. */
  public ScenarioRunner observe(Function<Plan, ? extends Observer> observer) {
    observers.add(observer);
    return this;
  }

  /** Makes the object that Java nodes get as their agent, anew for each run. */
  public ScenarioRunner agent(Function<Program, @Nullable Object> factory) {
    agents = factory;
    return this;
  }

  /** Lets a leaf that nothing names or describes succeed. Otherwise it is taken for a typo. */
  public ScenarioRunner stubUnknownLeaves() {
    stubsUnknownLeaves = true;
    return this;
  }

  /**
   * Runs a scenario file, or those in and below a folder, as one test.
   *
   * @throws AssertionError with each failure, also if there is no scenario or one expects nothing
   */
  public void verify(Path path) {
    List<String> failures = new ArrayList<>();
    try {
      List<Path> files = ScenarioFiles.find(path);
      if (files.isEmpty()) {
        failures.add(path + " holds no scenario");
      }
      for (Path file : files) {
        failureOf(file).ifPresent(failures::add);
      }
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    if (!failures.isEmpty()) {
      throw new AssertionError(String.join("\n\n", failures));
    }
  }

  private Optional<String> failureOf(Path file) throws IOException {
    try {
      Scenario scenario = Scenario.read(file);
      return scenario.hasExpectation()
          ? run(scenario).failure()
          : Optional.of(file + " has no 'expect'; 'tickwood test --update' writes one");
    } catch (ScenarioException faulty) {
      return Optional.ofNullable(faulty.getMessage());
    }
  }

  /** Runs every tick of a scenario. What goes wrong on the way is in the outcome. */
  public Outcome run(Scenario scenario) {
    List<TickTrace> ticks = new ArrayList<>();
    List<Finding> warnings = new ArrayList<>();
    AssertionWatch assertions = new AssertionWatch();
    Outcome.Stage stage = null;
    String message = null;
    try (Playback playback = start(scenario)) {
      warnings.addAll(playback.warnings());
      ScenarioException.throwIfAny(Fit.ofExpectation(scenario, playback.program().plan()));
      assertions.watch(scenario, playback);
      while (ticks.size() < scenario.ticks()) {
        ticks.add(playback.tick());
      }
    } catch (LoadException refused) {
      boolean unknown =
          refused.findings().stream().anyMatch(it -> it.rule().equals(Loader.UNKNOWN_NODE));
      String hint = unknown ? "\nAn unknown leaf needs no model if \"leaves\" names it." : "";
      stage = Outcome.Stage.LOAD;
      message = refused.getMessage() + hint;
    } catch (ScenarioException refused) {
      stage = Outcome.Stage.LOAD;
      message = refused.getMessage();
    } catch (TickException failed) {
      if (ticks.size() < scenario.ticks()) {
        stage = Outcome.Stage.TICK;
        message = failed.getMessage();
      } else {
        // The halt that tidies up is no tick of the scenario.
        String problem = "halting the tree after the last tick failed: " + failed.getMessage();
        warnings.add(ScenarioException.SCENARIO.at(Span.NOWHERE, Grade.WARNING, problem));
      }
    }
    return new Outcome(scenario, ticks, stage, message, warnings, assertions.failures());
  }

  /**
   * Loads a scenario's tree, for the caller to tick.
   *
   * @throws LoadException if the tree is refused
   * @throws ScenarioException if a file cannot be read, or the scenario does not fit the tree
   */
  public Playback start(Scenario scenario) {
    Calls calls = new Calls(true);
    List<Finding> warnings = new ArrayList<>();
    Program program =
        load(scenario, loader -> loader.executor(Runnable::run), calls, warnings::add);
    Playback playback = new Playback(scenario, program, agents.apply(program), calls, warnings);
    observers.forEach(observer -> playback.instance().observe(observer.apply(program.plan())));
    if (seedsEachNode) {
      playback.instance().observe(new Reseeding(playback.instance(), scenario.seed));
    }
    return playback;
  }

  /**
   * Loads a tree for a real clock, with stubs that succeed for the leaves without Java code.
   *
   * @throws LoadException if the tree is refused
   * @throws ScenarioException if it cannot be read, or no stub can stand in for one of its nodes
   */
  public Program loadWithStubs(Path tree, Consumer<Finding> warnings) {
    return load(Scenario.of(tree, 0), loader -> loader, new Calls(false), warnings);
  }

  /** An instance of such a program on the system's clock, with an agent as a scenario's has. */
  public Instance newInstance(Program program) {
    return program.newInstance(agents.apply(program), Clock.SYSTEM);
  }

  /** Whether a node of a loaded tree has a stand-in, for want of Java code. */
  public static boolean isStub(PlanNode node) {
    return node.origin() == PlanNode.Origin.MODEL || node.origin() == PlanNode.Origin.UNKNOWN;
  }

  private Program load(
      Scenario scenario, UnaryOperator<Loader> threads, Calls calls, Consumer<Finding> warnings) {
    Settings settings;
    List<Document> ofSettings;
    try {
      settings = finder.of(scenario.tree(), Path.of(scenario.name()));
      ofSettings = settings.libraries();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    Document document = read(settings, scenario.tree(), scenario, "tree");
    List<Document> models = new ArrayList<>();
    scenario.models.forEach(file -> models.add(read(settings, file, scenario, "models")));
    models.addAll(libraries);
    Set<String> own = document.trees().keySet();
    models.addAll(ofSettings);
    try {
      document = settings.sourcesOf(document).addTo(document, models);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
    Loader loader = threads.apply(settings.loaderWithoutModels(nodes));
    loader.seed(scenario.seed).draws(new ScriptedDraws(scenario.draws));
    if (scenario.addsGameNodes) {
      loader.gameNodes();
    }
    Stubs stubs = new Stubs(scenario.leaves, calls);
    Document whole =
        transform.apply(
            stubs.withNamedLeaves(settings.complete(document, models), loader.vocabulary()));
    loader.standIns(
        stubs.where(
            (node, model) ->
                whole.models().containsKey(node.id())
                    || (stubsUnknownLeaves && model.category().isLeaf()),
            node -> scenario.stubsJavaLeaves && Calls.isJavaLeaf(node)));
    if (scenario.main != null) {
      loader.main(scenario.main);
    }
    scenario.blackboard.forEach(loader::entry);
    List<Substitution> rules =
        Stream.concat(scenario.substitutions.stream(), substitutions.stream()).toList();
    rules.forEach(loader::substitute);
    adjustments.forEach(adjustment -> adjustment.accept(loader));
    Program program = loader.load(lendOtherTrees(whole, own, loader));
    List<Finding> misfits = Fit.of(scenario, program.plan(), rules);
    ScenarioException.throwIfAny(misfits.stream().filter(it -> it.grade() == Grade.FATAL).toList());
    misfits.forEach(warnings);
    return program;
  }

  /**
   * Libraries serve many scenarios. As a library of the loader, a tree that this one does not call
   * may hold nodes that it knows nothing of.
   */
  private static Document lendOtherTrees(Document whole, Set<String> own, Loader loader) {
    if (own.containsAll(whole.trees().keySet())) {
      return whole;
    }
    loader.library(whole);
    return whole.withTrees(own);
  }

  private static Document read(Settings settings, Path file, Scenario scenario, String field) {
    try {
      return settings.read(file);
    } catch (IOException unreadable) {
      Span named = scenario.json().get(field).map(Json::span).orElse(Span.NOWHERE);
      throw new ScenarioException(List.of(Json.fault(named, Scenario.cannotRead(file))));
    }
  }
}
