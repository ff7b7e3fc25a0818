package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Substitution;
import org.tickwood.prove.Facts;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.Span;

/** Finds where a scenario and its loaded tree do not fit. */
final class Fit {
  private final Scenario scenario;
  private final Plan plan;
  private final List<Finding> findings = new ArrayList<>();

  private Fit(Scenario scenario, Plan plan) {
    this.scenario = scenario;
    this.plan = plan;
  }

  static List<Finding> of(Scenario scenario, Plan plan, List<Substitution> rules) {
    Fit fit = new Fit(scenario, plan);
    fit.checkControls();
    fit.checkLeaves();
    fit.checkDraws();
    fit.checkSafety();
    fit.checkRules(rules);
    return fit.findings;
  }

  static List<Finding> ofExpectation(Scenario scenario, Plan plan) {
    if (scenario.expect == null) {
      return List.of();
    }
    Set<String> seen = new HashSet<>();
    return scenario
        .expect
        .callPatterns()
        .filter(pattern -> seen.add(pattern.text()))
        .flatMap(pattern -> pattern.misfit(scenario, plan).stream())
        .toList();
  }

  /** Any guess at a control's order could pass a tree that fails on the robot. */
  private void checkControls() {
    Set<String> reported = new HashSet<>();
    for (PlanNode node : plan.nodes()) {
      String id = node.written().id();
      if (ScenarioRunner.isStub(node)
          && node.model().category() == Category.CONTROL
          && reported.add(id)) {
        findings.add(
            Loader.UNKNOWN_NODE
                .at(
                    node.span(),
                    Grade.FATAL,
                    "the control '" + id + "' has no Java code, so the scenario cannot run it")
                .suggesting(
                    "supply it, or say what it is like in a substitution rule such as \""
                        + id
                        + "\": \"Sequence\""));
      }
    }
  }

  /** A stub says yes whatever the world does, and an action with code may drive hardware. */
  private void checkSafety() {
    PlanNode action = actionWithCode();
    if (action == null) {
      return;
    }
    Set<String> reported = new HashSet<>();
    for (PlanNode node : plan.nodes()) {
      if (isSafetyCondition(node)
          && ScenarioRunner.isStub(node)
          && !scenario.scriptOf(node).usual().givesAnswers()
          && reported.add(node.name())) {
        String problem =
            "the safety condition %s has no Java code, and no stub may answer for it"
                + " while %s runs its own code. A stub is a placeholder that reports \"safe\""
                + " whatever happens, so a real action would run unguarded";
        findings.add(
            Loader.UNKNOWN_NODE
                .at(node.span(), Grade.FATAL, problem.formatted(node, action))
                .suggesting("supply its code, or give its answers under \"leaves\" in a scenario"));
      }
    }
  }

  private @Nullable PlanNode actionWithCode() {
    for (PlanNode node : plan.nodes()) {
      if (node.model().category() == Category.ACTION
          && !scenario.stubs(node)
          && plan.vocabulary().registered().containsKey(node.model().id())) {
        return node;
      }
    }
    return null;
  }

  private static boolean isSafetyCondition(PlanNode node) {
    return node.children().isEmpty() && node.evaluation().kind() == Kind.SAFETY;
  }

  /** A rule that names a safety condition means it. A wildcard may have caught it by accident. */
  private void checkReplacedSafety(List<PlanNode> written, List<Substitution> rules) {
    PlanNode action = actionWithCode();
    if (action == null) {
      return;
    }
    for (PlanNode node : written.stream().filter(Fit::isSafetyCondition).toList()) {
      Substitution rule = rules.stream().filter(it -> it.matches(node)).findFirst().orElse(null);
      if (rule != null && !plan.vocabulary().registered().containsKey(rule.id())) {
        boolean isWildcard = rule.pattern().contains("*") || rule.pattern().contains("?");
        String problem =
            "the rule '%s' has %s answer for the safety condition %s, while %s runs its own code"
                .formatted(rule.pattern(), rule.id(), node, action);
        findings.add(
            ScenarioException.SCENARIO
                .at(node.span(), isWildcard ? Grade.FATAL : Grade.WARNING, problem)
                .suggesting(
                    isWildcard
                        ? "if that is meant, put a rule with the condition's own name first"
                        : "make sure that the action drives no hardware"));
      }
    }
  }

  /** A misspelt rule leaves the real node in place, and that may drive hardware. */
  private void checkRules(List<Substitution> rules) {
    if (rules.isEmpty()) {
      return;
    }
    String main = plan.scopes().get(0).tree().id();
    List<PlanNode> written =
        Plan.of(plan.document(), main, plan.vocabulary(), Map.of(), List.of()).nodes();
    checkReplacedSafety(written, rules);
    Set<String> names =
        written.stream().map(PlanNode::name).collect(Collectors.toCollection(TreeSet::new));
    for (Substitution rule : rules) {
      if (!written.isEmpty() && written.stream().noneMatch(rule::matches)) {
        String problem = "the substitution rule '" + rule.pattern() + "' matches no node";
        findings.add(
            ScenarioException.SCENARIO
                .at(Span.NOWHERE, Grade.WARNING, problem)
                .suggesting(Json.advice(rule.pattern(), names)));
      }
    }
  }

  /** A misspelt name would leave the node to its seed, and the test to luck. */
  private void checkDraws() {
    if (scenario.draws.isEmpty()) {
      return;
    }
    Facts facts = new Prover(plan, Mode.DEFAULT).facts();
    Set<String> names = new TreeSet<>();
    Map<String, List<PlanNode>> byName = new HashMap<>();
    for (PlanNode node : plan.nodes()) {
      names.add(node.name());
      for (String name : List.of(node.name(), LeafScript.ownName(node))) {
        byName.computeIfAbsent(name, first -> new ArrayList<>()).add(node);
      }
    }
    scenario.draws.forEach(
        (name, script) -> {
          List<PlanNode> named = byName.get(name);
          if (named == null) {
            findings.add(
                Json.fault(script.json().nameSpan(), "the tree has no node named '" + name + "'")
                    .suggesting(Json.advice(name, names)));
          } else if (named.stream().noneMatch(node -> mayDraw(node, facts))) {
            findings.add(
                Json.fault(script.json().nameSpan(), "'" + name + "' draws nothing")
                    .suggesting("name the node that draws, such as a Chance or a RandomFallback"));
          }
        });
  }

  /** A user's Java code may draw, and a stub does not. */
  private static boolean mayDraw(PlanNode node, Facts facts) {
    return node.origin() == PlanNode.Origin.BUILT_IN
        ? facts.mayDraw(node)
        : node.origin() == PlanNode.Origin.JAVA;
  }

  private void checkLeaves() {
    Map<String, List<PlanNode>> byName =
        plan.nodes().stream()
            .filter(node -> scenario.leaves.containsKey(node.name()))
            .collect(Collectors.groupingBy(PlanNode::name, HashMap::new, Collectors.toList()));
    for (PlanNode node : scenario.leaves.isEmpty() ? List.<PlanNode>of() : plan.nodes()) {
      if (scenario.leaves.containsKey(LeafScript.ownName(node))) {
        byName.put(LeafScript.ownName(node), List.of(node));
      }
    }
    scenario.leaves.forEach(
        (name, script) -> {
          List<PlanNode> named = byName.get(name);
          if (named == null) {
            Finding unused = unused(name, script);
            // An unknown leaf of another tree in the file must be named, with an empty script.
            if (unused.grade() == Grade.FATAL || !script.isEmpty()) {
              findings.add(unused);
            }
          } else if (named.stream().noneMatch(scenario::stubs)) {
            findings.add(
                Json.fault(
                        script.span(),
                        named.get(0)
                            + " has code, so it takes no script: the results under \"leaves\" apply only to"
                            + " leaves without Java code")
                    .suggesting(
                        "replace it by a rule under \"substitutions\", or set \"stub_java_leaves\""));
          } else {
            List<PlanNode> stubs = named.stream().filter(scenario::stubs).toList();
            checkAnswers(script, stubs);
            checkInputs(script, stubs);
            checkWrites(script, stubs);
            checkStop(script, stubs);
          }
        });
  }

  /** Scenarios may share a block of leaves, so a name that exists elsewhere is only a warning. */
  private Finding unused(String name, LeafScript script) {
    Set<String> names = new TreeSet<>();
    Set<String> ownNames = new TreeSet<>();
    Set<String> namesOfType = new TreeSet<>();
    for (PlanNode node : plan.nodes()) {
      if (scenario.stubs(node)) {
        names.add(node.name());
        if (node.name().equals(LeafScript.plainName(name))) {
          ownNames.add(LeafScript.ownName(node));
        }
        if (node.written().id().equals(name)) {
          namesOfType.add(node.name());
        }
      }
    }
    boolean exists =
        plan.document().models().containsKey(name)
            || plan.document().trees().values().stream()
                .flatMap(tree -> tree.nodes().stream())
                .anyMatch(node -> node.name().equals(name));
    return ScenarioException.SCENARIO
        .at(
            script.span(),
            exists ? Grade.WARNING : Grade.FATAL,
            "no leaf of the tree is named '" + name + "'")
        .suggesting(
            namesOfType.isEmpty()
                ? Json.advice(name, ownNames.isEmpty() ? names : ownNames)
                : "use the node's name attribute instead of its ID: a node with a name goes by"
                    + " that alone; "
                    + Json.advice("", namesOfType));
  }

  private void checkAnswers(LeafScript script, List<PlanNode> stubs) {
    PlanNode first = stubs.get(0);
    boolean isForLeaf =
        script.usual().givesAnswers()
            || !script.cases().isEmpty()
            || !script.usual().writesOn().isEmpty();
    if (isForLeaf && stubs.stream().noneMatch(node -> node.children().isEmpty())) {
      findings.add(
          Json.fault(script.span(), first + " is no leaf: it gives the status of its child")
              .suggesting("replace it by a rule under \"substitutions\""));
    } else if (script.canRun() && stubs.stream().anyMatch(node -> node.has(Habit.INSTANT))) {
      findings.add(
          Json.fault(
              script.span(),
              "'"
                  + first.name()
                  + "' answers at once, so it is never RUNNING. It is a condition, or an action"
                  + " that is declared instant"));
    }
  }

  private void checkStop(LeafScript script, List<PlanNode> stubs) {
    if (script.stopsIn() > 0 && !script.canRun()) {
      findings.add(
          ScenarioException.SCENARIO
              .at(
                  script.span(),
                  Grade.WARNING,
                  "'"
                      + stubs.get(0).name()
                      + "' is never RUNNING, so it is never halted, and 'stops_in' has no effect")
              .suggesting("have it run, as with \"runs\": [[\"RUNNING\"]]"));
    }
  }

  private void checkInputs(LeafScript script, List<PlanNode> stubs) {
    Set<String> inputs = new TreeSet<>();
    stubs.forEach(node -> inputs.addAll(StubLeaf.inputsOf(node.model())));
    for (LeafScript.Case each : script.cases()) {
      for (String port : each.inputs().keySet()) {
        if (!inputs.contains(port)) {
          findings.add(
              Json.fault(each.span(), stubs.get(0) + " has no input port '" + port + "'")
                  .suggesting(Json.advice(port, inputs)));
        }
      }
    }
  }

  private void checkWrites(LeafScript script, List<PlanNode> stubs) {
    Set<String> outputs = new TreeSet<>();
    stubs.forEach(node -> outputs.addAll(StubLeaf.outputsOf(node.model())));
    for (String port : script.writtenPorts()) {
      if (!outputs.contains(port)) {
        findings.add(
            Json.fault(script.span(), stubs.get(0) + " has no output port '" + port + "'")
                .suggesting(Json.advice(port, outputs)));
      }
    }
  }
}
