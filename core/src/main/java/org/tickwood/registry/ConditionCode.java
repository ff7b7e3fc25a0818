package org.tickwood.registry;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.check.ConditionSideEffects;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.node.Condition;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.purity.Verdict;
import org.tickwood.purity.Verdict.Level;
import org.tickwood.purity.bytecode.Arrival;
import org.tickwood.purity.bytecode.Examination;
import org.tickwood.purity.bytecode.Verifier;
import org.tickwood.scan.MethodNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;

/** The verdicts on the registered conditions, and what follows from them for a tree. */
public final class ConditionCode {
  /** A condition's code could not be read to the end. */
  public static final RuleInfo UNPROVEN =
      new RuleInfo(
          "unproven-condition",
          "Tickwood found no side effect in the bytecode of a Java condition, but could"
              + " not read all the code that it may call.");

  /** A condition's kind claims more than its code keeps. */
  public static final RuleInfo NOT_PURE =
      new RuleInfo(
          "not-pure",
          "A Java condition is declared `pure`, which means that it depends only on its"
              + " input ports, but its code reads other state too. Its cached result could be"
              + " out of date.");

  private static final String USE_TEST_KIT = "check it with the test kit's ConditionAssertions";
  private static final Verdict REMEMBERS =
      new Verdict(Level.READS_OUTSIDE_STATE, "compares with what its mark remembers", List.of());

  /** A condition as its factory gave it at registration, and the method that it calls, if any. */
  private record Registered(NodeModel model, Condition condition, @Nullable MethodNode method) {}

  private final Map<Class<?>, Object> services;
  private final Map<String, Verdict> verdicts = new LinkedHashMap<>();
  private final Map<String, Registered> registered = new HashMap<>();

  /** Made on first use, so that a program without Java conditions loads none of it. */
  private @Nullable Verifier verifier;

  public ConditionCode(Map<Class<?>, Object> services) {
    this.services = services;
  }

  public Map<String, Verdict> verdicts() {
    return Collections.unmodifiableMap(verdicts);
  }

  public Verifier verifier() {
    if (verifier == null) {
      verifier = new Verifier();
    }
    return verifier;
  }

  /**
   * Verifies a new condition.
   *
   * @param method what the condition calls, if it was made from a method
   * @param refuses whether to throw, instead of leaving a refusal to the trees that use it
   */
  public void register(
      NodeModel model, Condition condition, @Nullable MethodNode method, boolean refuses) {
    Verdict verdict = verify(model, condition, method);
    String refusal = verdict.refusal(model);
    if (refuses && refusal != null) {
      throw new IllegalArgumentException(
          "the condition '" + model.id() + "' is refused. " + refusal);
    }
    verdicts.put(model.id(), verdict);
    registered.put(model.id(), new Registered(model, condition, method));
  }

  /** A new mark or service can change a verdict. What follows from that is found at load. */
  public void verifyAgain() {
    registered.forEach(
        (id, each) -> verdicts.put(id, verify(each.model(), each.condition(), each.method())));
  }

  private Verdict verify(NodeModel model, Condition condition, @Nullable MethodNode method) {
    Verdict verdict = examine(condition, method, services, Arrival.NONE).verdict();
    return verdict.level() == Level.PURE && model.has(Habit.REMEMBERS) ? REMEMBERS : verdict;
  }

  private Examination examine(
      Condition condition,
      @Nullable MethodNode method,
      Map<Class<?>, Object> given,
      Arrival arrival) {
    return method == null
        ? verifier().examine(condition, arrival)
        : verifier().examine(method.method, method.defaults, method.receiver, given, arrival);
  }

  Examination examine(
      PlanNode node, Condition condition, Map<Class<?>, Object> given, Arrival arrival) {
    return examine(condition, methodOf(node), given, arrival);
  }

  /** Whether a node is a condition that calls a method which an input's class could override. */
  boolean awaitsInputs(PlanNode node) {
    Registered first = isRegistered(node) ? registered.get(node.model().id()) : null;
    return first != null
        && node.model().effects() == null
        && examine(node, first.condition(), services, Arrival.NONE).awaitsInputs();
  }

  public boolean isRegistered(PlanNode node) {
    return node.origin() == PlanNode.Origin.JAVA && verdicts.containsKey(node.model().id());
  }

  /** What the verdicts from registration mean for a plan. */
  public List<Finding> check(Plan plan) {
    List<Finding> findings = new ArrayList<>();
    Set<String> reported = new HashSet<>();
    for (PlanNode node : verdicts.isEmpty() ? List.<PlanNode>of() : plan.nodes()) {
      String id = node.model().id();
      Verdict verdict = verdicts.get(id);
      Finding finding = verdict != null && isRegistered(node) ? judge(node, verdict) : null;
      if (finding != null && reported.add(finding.rule().name() + finding.grade() + id)) {
        findings.add(finding);
      }
    }
    return findings;
  }

  /** A factory may give other code for a use than it gave at registration. */
  public @Nullable Finding checkUse(PlanNode node, Condition condition) {
    if (methodOf(node) != null) {
      return null;
    }
    Verdict verdict = verify(node.model(), condition, null);
    Verdict first = requireNonNull(verdicts.get(node.model().id()));
    boolean tellsNothingNew =
        verdict.level() == first.level()
            && (verdict.outsideRead() == null) == (first.outsideRead() == null);
    return tellsNothingNew ? null : judge(node, verdict);
  }

  private @Nullable MethodNode methodOf(PlanNode node) {
    return requireNonNull(registered.get(node.model().id())).method();
  }

  /** One and the same object for all the uses that run the same code on the same objects. */
  Object codeOf(PlanNode node, Condition condition) {
    MethodNode method = methodOf(node);
    return method == null ? condition : method;
  }

  /** The objects that a use's code starts from. */
  public List<Object> state(PlanNode node, Condition condition) {
    MethodNode method = methodOf(node);
    return method == null ? List.of(condition) : method.state(services);
  }

  static @Nullable Finding judge(PlanNode node, Verdict verdict) {
    if (node.model().effects() != null) {
      return null;
    }
    if (verdict.level() == Level.EFFECT) {
      return finding(ConditionSideEffects.RULE, Grade.REFUSED_HARMFUL, node, "", verdict)
          .suggesting("move the effect into an action");
    }
    boolean pure = isTakenAsPure(node);
    Verdict read = verdict.outsideRead();
    if (pure && read != null) {
      return finding(NOT_PURE, Grade.REFUSED, node, "is declared pure, but it ", read)
          .suggesting("make that state an input, or do not declare the condition pure");
    }
    if (verdict.level() == Level.UNPROVEN) {
      String claim = pure ? "is not proved to be pure: it " : "is not proved only to read: it ";
      boolean isReliedOn = pure || node.evaluation().kind() == Kind.SAFETY;
      return finding(UNPROVEN, isReliedOn ? Grade.WARNING : Grade.NOTE, node, claim, verdict)
          .suggesting(USE_TEST_KIT);
    }
    return null;
  }

  private static Finding finding(
      RuleInfo rule, Grade grade, PlanNode node, String claim, Verdict verdict) {
    return rule.at(node.span(), grade, "the condition " + node + " " + claim + verdict.summary());
  }

  private static boolean isTakenAsPure(PlanNode node) {
    PlanNode aggregate = node.enclosing(Habit.AGGREGATES);
    while (aggregate != null
        && (aggregate.evaluation().kind() != Kind.PURE
            || aggregate.written().attribute(Attributes.KIND) == null)) {
      aggregate = aggregate.enclosing(Habit.AGGREGATES);
    }
    return aggregate != null || node.evaluation().kind() == Kind.PURE;
  }
}
