package org.tickwood.workspace.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;
import org.tickwood.text.Typos;
import org.tickwood.tree.Attribute;

/** Finds the name of a topic, a frame or a place that a project spells in two ways. */
final class OddLiterals {
  static final RuleInfo RULE =
      new RuleInfo(
          "odd-literal",
          "A port has a value, such as a topic name, that differs by a typo or a"
              + " leading slash from a value that is far more common on such ports in the"
              + " project.");

  /** How many times as often the usual spelling must occur. */
  private static final int MAJORITY = 3;

  private static final Pattern NAME = Pattern.compile("/?[A-Za-z][\\w/. -]{3,80}");

  /** By port, and then by text. */
  private final Map<String, Map<String, Set<Span>>> uses = new HashMap<>();

  void learn(Plan plan) {
    for (PlanNode node : plan.nodes()) {
      for (Wire wire : node.origin() == PlanNode.Origin.BUILT_IN ? List.<Wire>of() : node.wires()) {
        Attribute given = wire.attribute();
        if (given != null
            && wire.literal() instanceof String
            && NAME.matcher(given.value()).matches()) {
          uses.computeIfAbsent(given.name(), first -> new LinkedHashMap<>())
              .computeIfAbsent(given.value(), first -> new LinkedHashSet<>())
              .add(given.span());
        }
      }
    }
  }

  List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (Map<String, Set<Span>> texts : uses.values()) {
      Typos usual =
          new Typos(
              texts.entrySet().stream()
                  .filter(text -> text.getValue().size() >= MAJORITY)
                  .map(Map.Entry::getKey)
                  .toList());
      texts.forEach(
          (text, places) -> {
            String otherRoot = text.startsWith("/") ? text.substring(1) : "/" + text;
            String meant =
                texts.containsKey(otherRoot) ? otherRoot : usual.meantBy(text).orElse(text);
            Set<Span> others = texts.getOrDefault(meant, Set.of());
            if (others.size() >= MAJORITY * places.size()) {
              places.forEach(place -> findings.add(finding(place, text, meant, others)));
            }
          });
    }
    return findings;
  }

  private static Finding finding(Span place, String text, String meant, Set<Span> others) {
    return RULE.at(
            place,
            Grade.NOTE,
            "this port has the value '%s', but %d other nodes have the similar '%s'"
                .formatted(text, others.size(), meant))
        .with(List.of(new Finding.Remark(others.iterator().next(), "the usual spelling")))
        .suggesting("if they mean the same thing, use the same spelling");
  }
}
