package org.tickwood;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.analysis.Wakefulness;
import org.tickwood.builtin.BuiltIns;
import org.tickwood.check.Checker;
import org.tickwood.codegen.Generation;
import org.tickwood.engine.binding.Binder;
import org.tickwood.engine.placement.BindingSettings;
import org.tickwood.engine.placement.Population;
import org.tickwood.engine.ticking.Log;
import org.tickwood.engine.ticking.Machine;
import org.tickwood.engine.ticking.Tiering;
import org.tickwood.engine.ticking.WorkerPool;
import org.tickwood.event.TickException;
import org.tickwood.event.UntrueKind;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.Status;
import org.tickwood.nav2.Nav2Models;
import org.tickwood.node.Condition;
import org.tickwood.node.Implementation;
import org.tickwood.node.View;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Substitution;
import org.tickwood.plan.Vocabulary;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.prove.Prover;
import org.tickwood.prove.ProverSource;
import org.tickwood.registry.ArrivalChecks;
import org.tickwood.registry.CodeFinder;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Severity;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Nav2Release;
import org.tickwood.version.Versions;
import org.tickwood.xml.XmlReader;
import org.tickwood.xml.format.Libraries;

/** Turns files into {@link Program}s. Its settings apply to every later load. */
public final class Loader {
  /** A node that the tree uses has no Java code. */
  public static final RuleInfo UNKNOWN_NODE = CodeFinder.UNKNOWN_NODE;

  /** Supplies placeholder code for nodes that have none, so that an unfinished tree can run. */
  @FunctionalInterface
  public interface StandIns {
    /**
     * For a tree that is only partly written. Every leaf succeeds at once and writes nothing, and a
     * decorator whose model passes its child's result on does only that. A safety condition still
     * needs its code.
     */
    StandIns SUCCEEDING = (node, model) -> succeeding(model);

    /** Code for a decorator that ticks its child and passes the result on. */
    Implementation PASSING_ON = BuiltIns.SUBTREE;

    /**
     * The placeholder for a node, or null to refuse the tree. The model has the {@code _kind} that
     * the node has in the tree. For a node without a model, one is guessed from its tag.
     */
    @Nullable Implementation of(TreeNode node, NodeModel model);

    /** The same for one use of the node, since a subtree's nodes have one for each of its uses. */
    default @Nullable Implementation of(PlanNode node) {
      return of(node.written(), node.model().withKind(node.evaluation().kind()));
    }

    /** Whether to stand in for a node although it has code. */
    default boolean replaces(PlanNode node) {
      return false;
    }
  }

  /** Dictates the outcomes of nodes' draws, as a scenario does. */
  @FunctionalInterface
  public interface Draws {
    /** Leaves every draw to the seed. */
    Draws NONE = (node, view) -> OptionalLong.empty();

    /**
     * The outcome of a node's next draw, or empty to leave it to the seed. It is a child's number
     * from 1, the milliseconds of a wait, the number from {@code Dice.below}, or 1 or 0 for whether
     * a chance comes true or a permit is free.
     */
    OptionalLong next(PlanNode node, View view);
  }

  private final Nodes nodes;
  private final StartingEntries entries = new StartingEntries();
  private final Set<String> hostKeys = new HashSet<>();
  private final List<Document> libraries = new ArrayList<>();
  private final List<Substitution> substitutions = new ArrayList<>();
  private Versions versions = Versions.DEFAULT;
  private boolean knowsNav2;
  private boolean addsGameNodes;
  private Population population;
  private boolean isQuiet;
  private Mode mode = Mode.DEFAULT;
  private Engine engine = Engine.AUTO;
  private @Nullable String main;
  private StandIns standIns = (node, model) -> null;
  private Executor executor = WorkerPool::execute;
  private @Nullable Consumer<UntrueKind> audit;
  private @Nullable Consumer<ConditionUse> conditionListener;

  public Loader(Nodes nodes) {
    this.nodes = nodes;
    this.population = nodes.population;
  }

  private static @Nullable Implementation succeeding(NodeModel model) {
    if (model.category() == Category.DECORATOR && model.has(Habit.PASSES_RESULT)) {
      return StandIns.PASSING_ON;
    }
    if (model.kind() == Kind.SAFETY || !model.category().isLeaf()) {
      return null;
    }
    return model.category() == Category.CONDITION
        ? new Implementation.OfCondition(ports -> view -> true)
        : new Implementation.OfAction(ports -> tick -> Status.SUCCESS);
  }

  public Loader mode(Mode mode) {
    this.mode = mode;
    return this;
  }

  public Loader engine(Engine engine) {
    this.engine = engine;
    return this;
  }

  /** Does not log warnings, for a caller that shows {@link Program#findings} itself. */
  public Loader quiet() {
    isQuiet = true;
    return this;
  }

  /** The ID of the tree to run, in place of the file's choice. */
  public Loader main(String id) {
    main = id;
    return this;
  }

  /**
   * Stores a value in the root blackboard before loading. Every instance starts with that same
   * object, so {@code load} throws {@link IllegalArgumentException} if it is a mutable one.
   */
  public Loader entry(String key, Object value) {
    entries.share(key, value);
    return this;
  }

  /** Gives each instance a value of its own. The supplier is called in {@code newInstance}. */
  public <T> Loader entryPerInstance(String key, Class<T> type, Supplier<? extends T> create) {
    entries.makeForEach(key, type, create);
    return this;
  }

  /**
   * Declares that your application writes this key of the main tree's blackboard. Checks and proofs
   * then assume that it can hold any value in any tick, even if the tree writes it too.
   */
  public Loader hostKey(String key) {
    hostKeys.add(key);
    return this;
  }

  /** Adds the models and subtrees of another file. */
  public Loader library(Document library) {
    libraries.add(library);
    return this;
  }

  /**
   * Adds models of Nav2's leaves, as the command does. A Java leaf with the ID of one then declares
   * only the ports that it uses, and a tree may give it Nav2's others.
   */
  public Loader nav2() {
    knowsNav2 = true;
    return this;
  }

  /** The same for one release of Nav2, with only its nodes and ports, and with its rules. */
  public Loader nav2(Nav2Release release) {
    versions = new Versions(versions.btcpp(), release);
    return nav2();
  }

  /**
   * Reads and runs files as one version of BehaviorTree.CPP does. The version also decides their
   * format, so give the same one to {@link XmlReader} for a document that you read yourself.
   */
  public Loader btcpp(BtcppVersion version) {
    versions = new Versions(version, versions.nav2());
    return this;
  }

  /** As {@link Nodes#gameNodes}, but for this loader alone. */
  public Loader gameNodes() {
    addsGameNodes = true;
    return this;
  }

  /**
   * Gives the next instance this seed for its random numbers, and each one after it another that
   * follows from this. Without it the instances of one {@link Nodes} count on from the seed 0.
   */
  public Loader seed(long seed) {
    population = population.seeded(seed);
    return this;
  }

  /**
   * Dictates what nodes draw, for a test. The draws also stand for other agents, so the programs of
   * this loader no longer share semaphores with those of another.
   */
  public Loader draws(Draws draws) {
    population = population.dictated(draws::next);
    return this;
  }

  public Loader substitute(Substitution rule) {
    substitutions.add(rule);
    return this;
  }

  public Loader standIns(StandIns standIns) {
    this.standIns = standIns;
    return this;
  }

  /**
   * Runs blocking actions and async conditions. By default each gets a daemon thread of a shared
   * pool, which ends soon after its work does.
   */
  public Loader executor(Executor executor) {
    this.executor = executor;
    return this;
  }

  /**
   * Evaluates cached conditions anyway, and reports each one whose cached result was out of date.
   * The tree is still given the cached result, so it runs as it would without the audit.
   */
  public Loader audit(Consumer<UntrueKind> report) {
    audit = report;
    return this;
  }

  /**
   * Sets a listener that is called for each use of a registered condition while a tree is loaded.
   */
  public Loader onCondition(Consumer<ConditionUse> listener) {
    conditionListener = listener;
    return this;
  }

  /** The node types and keys that this loader knows, apart from those of files. */
  public Vocabulary vocabulary() {
    return nodes.vocabulary(versions, addsGameNodes).withHostKeys(hostKeys);
  }

  /**
   * Expands a document's subtrees and resolves its keys without refusing anything, as the checker
   * and the viewer do. The result can be inspected, but not run.
   */
  public Plan plan(Document document) {
    return plan(document, knowsNav2);
  }

  private Plan plan(Document document, boolean withNav2) {
    Document whole = Libraries.addUsedTo(document, libraries, main);
    return Plan.of(
        withNav2 ? Nav2Models.addTo(whole, versions.nav2()) : whole,
        main,
        vocabulary(),
        entries.forPlan(nodes.vocabulary().types()),
        substitutions);
  }

  /**
   * Loads a file, with those that it includes.
   *
   * @throws LoadException if the tree is refused
   */
  public Program load(Path file) throws IOException {
    return load(XmlReader.read(file, versions.btcpp()));
  }

  /**
   * Loads what {@link XmlReader} has read, or a tree that was built in Java.
   *
   * @throws LoadException if the tree is refused
   */
  public Program load(Document document) {
    Prover prover =
        standIns instanceof ProverSource tool ? tool.prover() : new Prover(plan(document), mode);
    Plan plan = prover.plan();
    entries.requireImmutable(plan.vocabulary().types());
    List<Finding> findings = new ArrayList<>(Checker.atLoad(prover));
    List<Implementation> code =
        new CodeFinder(this::codeOf, standIns::of, plan, findings)
            .findAll(document, !substitutions.isEmpty());
    findings.addAll(nodes.check(plan));
    suggestNav2(document, findings);
    requireNoRefusal(findings);
    Wakefulness wakefulness = new Wakefulness(prover);
    ArrivalChecks arrivals =
        new ArrivalChecks(nodes.conditions, nodes.services(), mode, text -> Log.warn(text, null));
    BindingSettings settings =
        new BindingSettings(
            mode,
            node -> code.get(node.uid() - 1),
            (node, condition) -> bound(node, condition, findings, arrivals),
            arrivals::inputCheck,
            nodes.services(),
            nodes.merges(),
            executor,
            audit,
            tiering(),
            prover.handOvers(),
            node -> audit != null || wakefulness.keepsAwake(node) || standIns.replaces(node),
            population);
    try {
      Machine machine = Binder.bind(plan, settings);
      requireNoRefusal(findings);
      logWarnings(plan, findings);
      return new Program(
          machine, mode, findings, entries.suppliers(), prover.watchers(), arrivals::admit);
    } catch (TickException failed) {
      PlanNode node = Objects.requireNonNull(failed.node());
      String problem = String.valueOf(failed.getMessage()).substring((node.span() + ": ").length());
      throw new LoadException(
          List.of(UNKNOWN_NODE.at(node.span(), Grade.FATAL, "cannot set up " + problem)),
          failed.getCause());
    }
  }

  private @Nullable Implementation codeOf(PlanNode node) {
    Implementation own = standIns.replaces(node) ? null : nodes.codeOf(node, versions);
    return own != null ? own : standIns.of(node);
  }

  private void suggestNav2(Document document, List<Finding> findings) {
    Set<Span> nav2Ports = unknownPorts(findings);
    if (knowsNav2 || nav2Ports.isEmpty()) {
      return;
    }
    nav2Ports.removeAll(unknownPorts(plan(document, true).findings()));
    findings.replaceAll(
        finding ->
            finding.rule().equals(PlanRules.UNKNOWN_PORT) && nav2Ports.contains(finding.span())
                ? finding.suggesting("declare it, or call Loader.nav2() to allow Nav2's ports")
                : finding);
  }

  private static Set<Span> unknownPorts(List<Finding> findings) {
    return findings.stream()
        .filter(finding -> finding.rule().equals(PlanRules.UNKNOWN_PORT))
        .map(Finding::span)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private void bound(
      PlanNode node, Condition condition, List<Finding> findings, ArrivalChecks arrivals) {
    if (!nodes.conditions.isRegistered(node) || standIns.replaces(node)) {
      return;
    }
    Finding finding = nodes.conditions.checkUse(node, condition);
    if (finding != null) {
      findings.add(finding);
    }
    arrivals.add(node, condition);
    if (conditionListener != null) {
      conditionListener.accept(
          new ConditionUse(node, condition, nodes.conditions.state(node, condition)));
    }
  }

  private void requireNoRefusal(List<Finding> findings) {
    List<Finding> refusals =
        findings.stream().filter(finding -> finding.grade().stopsLoading(mode)).toList();
    if (!refusals.isEmpty()) {
      throw new LoadException(refusals, null);
    }
  }

  private void logWarnings(Plan plan, List<Finding> findings) {
    if (isQuiet) {
      return;
    }
    entries.warnOfTypos(plan);
    List<Finding> warnings =
        findings.stream().filter(it -> it.grade().severity(mode) != Severity.NOTE).toList();
    if (!warnings.isEmpty()) {
      Log.warn(LoadException.describe(warnings, finding -> finding.grade().severity(mode)), null);
    }
  }

  private Tiering tiering() {
    return switch (engine) {
      case AUTO -> Generation.WHEN_HOT;
      case GENERATED -> Generation.AT_ONCE;
      case INTERPRETED -> Generation.NEVER;
    };
  }
}
