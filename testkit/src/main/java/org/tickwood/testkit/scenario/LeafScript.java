package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Span;

/**
 * What a scenario says of the leaves with one name.
 *
 * @param usual what they do in every call, except where a case says otherwise
 * @param cases the first that fits a call's inputs applies to it
 * @param stopsIn the ticks that it takes to stop after a halt
 * @param span the name, in the scenario
 */
record LeafScript(Replies usual, List<Case> cases, int stopsIn, Span span) {
  static final LeafScript SUCCEEDS = new LeafScript(Replies.NONE, List.of(), 0, Span.NOWHERE);

  /** One entry of {@code when}. */
  record Case(Map<String, ValuePattern> inputs, Replies replies, Span span) {
    static Case of(Json json) {
      json.allow(fieldsAnd("inputs"));
      return new Case(
          json.require("inputs").map(ValuePattern::byName).orElse(Map.of()),
          Replies.of(json),
          json.span());
    }
  }

  static LeafScript of(Json json) {
    json.allow(fieldsAnd("when", "stops_in"));
    return new LeafScript(
        Replies.of(json),
        json.get("when").map(all -> all.list(Case::of)).orElse(List.of()),
        json.get("stops_in").map(ticks -> ticks.whole(0, Scenario.MOST_TICKS)).orElse(0),
        json.nameSpan());
  }

  private static String[] fieldsAnd(String... more) {
    return Stream.concat(Replies.FIELDS.stream(), Stream.of(more)).toArray(String[]::new);
  }

  /** A script under this name is for one node alone, and comes before one under its plain name. */
  static String ownName(PlanNode node) {
    return ownName(node, node.uid());
  }

  static String ownName(PlanNode node, int uid) {
    return node.name() + "::" + uid;
  }

  /** The name of the nodes that a script is for, without any uid. */
  static String plainName(String name) {
    return name.replaceFirst("::\\d+$", "");
  }

  private List<Replies> allReplies() {
    List<Replies> all = new ArrayList<>(List.of(usual));
    cases.forEach(each -> all.add(each.replies));
    return all;
  }

  Set<String> writtenPorts() {
    Set<String> ports = new LinkedHashSet<>();
    allReplies().forEach(replies -> ports.addAll(replies.writtenPorts()));
    return ports;
  }

  boolean isEmpty() {
    return usual.equals(Replies.NONE) && cases.isEmpty() && stopsIn == 0;
  }

  /** Whether it gives answers in a way that suits a condition. */
  boolean asks() {
    return allReplies().stream().anyMatch(replies -> !replies.byTick().isEmpty());
  }

  /** Whether it has the leaf do what no condition does. */
  boolean acts() {
    return allReplies().stream().anyMatch(replies -> !replies.runs().isEmpty())
        || !writtenPorts().isEmpty()
        || canRun()
        || stopsIn > 0;
  }

  boolean canRun() {
    return allReplies().stream().anyMatch(replies -> replies.mayAnswer(Status.RUNNING));
  }
}
