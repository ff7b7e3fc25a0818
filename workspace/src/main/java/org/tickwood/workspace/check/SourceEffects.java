package org.tickwood.workspace.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.check.ConditionSideEffects;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.CppNode;
import org.tickwood.workspace.cpp.CppNodes;
import org.tickwood.workspace.cpp.Effect;

/**
 * The first promise, for conditions that are written in C++. An effect is first a finding at each
 * use, where a comment can silence it, and those that are left become one at the line of C++.
 */
final class SourceEffects {
  private static final int MOST_REMARKS = 4;

  private record Use(PlanNode node, List<Effect> effects, @Nullable PlanNode repeater) {}

  private record Cause(String type, Effect effect) {}

  private final CppNodes sources;
  private final Map<Span, Use> uses = new LinkedHashMap<>();

  /** Where the checker has said the same from the tree alone. */
  private final Set<List<Object>> writes = new HashSet<>();

  /** What each finding of {@link #byEffect} is about. */
  private final IdentityHashMap<Finding, Cause> causes = new IdentityHashMap<>();

  SourceEffects(CppNodes sources) {
    this.sources = sources;
  }

  void learn(Plan plan) {
    for (PlanNode node : sources.all().isEmpty() ? List.<PlanNode>of() : plan.nodes()) {
      CppNode code = node.isCondition() && node.model().effects() == null ? codeOf(node) : null;
      List<Effect> effects =
          code == null
              ? List.of()
              : code.effects().stream()
                  .filter(
                      effect -> effect.what() != Effect.What.STATE || !node.has(Habit.REMEMBERS))
                  .sorted(Comparator.comparing(Effect::isMild))
                  .toList();
      if (effects.isEmpty()) {
        continue;
      }
      uses.merge(
          node.span(),
          new Use(node, effects, repeaterOf(node)),
          (old, next) -> old.repeater() == null ? next : old);
      node.accesses().stream()
          .filter(access -> access.writes() && access.script() == null)
          .forEach(
              access ->
                  Stream.of(access.span(), node.span())
                      .forEach(span -> writes.add(List.of(span, access.name()))));
    }
  }

  private @Nullable CppNode codeOf(PlanNode node) {
    return sources
        .candidates(node.model().id(), node.span(), any -> true)
        .filter(code -> code.span().equals(node.model().span()))
        .findAny()
        .orElse(null);
  }

  /** The nearest node above that asks this one again while other work runs, or in a loop. */
  private static @Nullable PlanNode repeaterOf(PlanNode node) {
    PlanNode below = node;
    for (PlanNode above = node.parent(); above != null; below = above, above = above.parent()) {
      boolean isBeforeWork = below.position() < above.children().size() - 1;
      boolean loops = above.has(Habit.REPEATS) && above.children().size() == 1;
      if (loops || (isBeforeWork && (above.has(Habit.REACTIVE) || above.has(Habit.PIPELINED)))) {
        return above;
      }
    }
    return null;
  }

  /** Puts a finding at each use, in place of what the checker found there of the same effects. */
  List<Finding> addTo(List<Finding> findings) {
    List<Finding> all = new ArrayList<>(findings);
    all.removeIf(
        finding ->
            finding.rule().equals(ConditionSideEffects.RULE)
                && writes.contains(List.of(finding.span(), String.valueOf(finding.key()))));
    uses.keySet().forEach(use -> all.add(ConditionSideEffects.RULE.at(use, Grade.NOTE, "")));
    return all;
  }

  /**
   * Turns the findings that {@link #addTo} made, and that are left, into one for each effect of
   * each condition. A baseline can then tell a new effect from the accepted ones.
   */
  List<Finding> byEffect(List<Finding> findings) {
    List<Finding> all = new ArrayList<>();
    Map<String, List<Use>> byType = new LinkedHashMap<>();
    for (Finding finding : findings) {
      Use use = finding.message().isEmpty() ? uses.get(finding.span()) : null;
      if (use == null) {
        all.add(finding);
      } else {
        byType
            .computeIfAbsent(
                use.node().model().span() + use.node().model().id(), type -> new ArrayList<>())
            .add(use);
      }
    }
    byType.forEach(
        (type, its) -> {
          its.sort(Comparator.comparing(use -> use.repeater() == null));
          for (Effect effect : its.get(0).effects()) {
            Finding finding = report(effect, its);
            causes.put(finding, new Cause(type, effect));
            all.add(finding);
          }
        });
    return all;
  }

  /** Keeps the gravest of each condition's findings, which then names the other effects. */
  List<Finding> fold(List<Finding> findings) {
    List<Finding> folded = new ArrayList<>();
    Map<String, Finding> gravest = new LinkedHashMap<>();
    Map<String, List<Finding.Remark>> others = new LinkedHashMap<>();
    for (Finding finding : findings) {
      Cause cause = causes.get(finding);
      if (cause == null) {
        folded.add(finding);
      } else if (gravest.putIfAbsent(cause.type(), finding) != null) {
        others
            .computeIfAbsent(cause.type(), type -> new ArrayList<>())
            .add(new Finding.Remark(finding.span(), "it also " + cause.effect().description()));
      }
    }
    gravest.forEach(
        (type, finding) -> {
          List<Finding.Remark> remarks = new ArrayList<>(finding.remarks());
          others.getOrDefault(type, List.of()).stream().limit(MOST_REMARKS).forEach(remarks::add);
          folded.add(finding.with(remarks));
        });
    return folded;
  }

  private static Finding report(Effect effect, List<Use> uses) {
    Use first = uses.get(0);
    List<Finding.Remark> remarks = new ArrayList<>();
    for (Use use : uses.subList(0, Math.min(MOST_REMARKS, uses.size()))) {
      PlanNode repeater = use.repeater();
      remarks.add(
          new Finding.Remark(
              use.node().span(),
              repeater == null
                  ? "the condition is used here"
                  : repeater + " ticks the condition here again and again"));
    }
    String message =
        "the condition "
            + first.node().model().id()
            + " "
            + effect.description()
            + (first.repeater() == null ? "" : ", and a tree ticks it again and again");
    boolean isHarmful = first.repeater() != null && !effect.isMild();
    return ConditionSideEffects.RULE
        .at(effect.span(), isHarmful ? Grade.REFUSED : Grade.REFUSED_HARMLESS, message)
        .with(remarks)
        .suggesting(
            effect.what() == Effect.What.STATE
                ? "if its result is meant to depend on earlier ticks, write _habits=\"remembers\""
                    + " in a comment on its class"
                : "move that into an action, or write _allow_effects=\"the reason\" in a comment on its class");
  }
}
