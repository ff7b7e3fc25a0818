package org.tickwood.monitor.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Program;
import org.tickwood.check.Checker;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.Access;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.prove.Guard;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Run;
import org.tickwood.prove.Standing;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

/** Turns a plan and its findings into an outline. */
public final class Outliner {
  private final Plan plan;
  private final KeyIndex index;
  private final Mode mode;
  private final boolean foreign;

  /** For each file, the uses of the node whose start tag begins at an offset. */
  private final Map<Source, NavigableMap<Integer, List<PlanNode>>> byPlace = new HashMap<>();

  private Outliner(Plan plan, Mode mode, boolean foreign) {
    this.plan = plan;
    this.index = new KeyIndex(plan);
    this.foreign = foreign;
    this.mode = mode;
    for (PlanNode node : plan.nodes()) {
      byPlace
          .computeIfAbsent(node.span().source(), source -> new TreeMap<>())
          .computeIfAbsent(node.span().start(), start -> new ArrayList<>(1))
          .add(node);
    }
  }

  /** Describes a program, with the findings of every rule. */
  public static Outline of(Program program) {
    return of(program.plan(), program.mode());
  }

  /** Describes a plan, with the findings of every rule, graded as that mode grades them. */
  public static Outline of(Plan plan, Mode mode) {
    return of(new Prover(plan, mode), List.of());
  }

  /** The same for a plan that has a prover already, with some more findings. */
  public static Outline of(Prover prover, List<Finding> more) {
    List<Standing> standings = prover.hasGuards() ? prover.guards().standings() : List.of();
    List<Finding> findings = Stream.concat(Checker.all(prover).stream(), more.stream()).toList();
    return new Outliner(prover.plan(), prover.mode(), false)
        .outline(findings, prover.evidence()::of, standings);
  }

  /** Describes a tree that came through a log or a protocol, which have no lines and no ticks. */
  public static Outline ofForeign(Plan plan, List<Finding> findings) {
    return new Outliner(plan, Mode.COMPAT, true).outline(findings, finding -> null, List.of());
  }

  private Outline outline(
      List<Finding> findings, Function<Finding, @Nullable Run> runOf, List<Standing> standings) {
    RunRecords runs = new RunRecords();
    return new Outline(
        plan.scopes().isEmpty() ? "" : plan.scopes().get(0).tree().id(),
        plan.document().source().name(),
        foreign,
        plan.nodes().stream().map(this::node).toList(),
        plan.keys().stream().map(Key::toString).toList(),
        findings.stream().map(finding -> problem(finding, runOf.apply(finding), runs)).toList(),
        plan.nodes().stream()
            .filter(node -> node.has(Habit.PARALLEL))
            .flatMap(this::conflicts)
            .toList(),
        standings.stream().map(Outliner::watch).toList(),
        List.of(),
        List.of());
  }

  private static Outline.Watch watch(Standing standing) {
    Guard guard = standing.guard();
    return new Outline.Watch(
        guard.use().uid(),
        guard.work().stream().map(PlanNode::uid).toList(),
        guard.reactions().stream().map(PlanNode::uid).toList(),
        standing.verdict() == Standing.Verdict.WATCHED);
  }

  private Outline.Node node(PlanNode node) {
    Map<String, String> attributes = new LinkedHashMap<>();
    node.written().attributes().forEach(each -> attributes.put(each.name(), each.value()));
    attributes.remove("name");
    PlanNode parent = node.parent();
    Kind kind = node.evaluation().kind();
    return new Outline.Node(
        parent == null ? 0 : parent.uid(),
        node.written().id(),
        node.label(),
        node.model().category().tag(),
        kind == Kind.UNSPECIFIED ? "" : kind.toString(),
        node.children().isEmpty()
            ? List.of()
            : node.model().habits().stream().sorted().map(Habit::toString).toList(),
        place(node.span()),
        attributes,
        keys(node, Access.Way.READ),
        keys(node, Access.Way.WRITE),
        PortOutlines.of(node),
        node.claims());
  }

  private static List<Integer> keys(PlanNode node, Access.Way way) {
    return node.accesses().stream()
        .filter(access -> access.way() == way)
        .map(Access::key)
        .filter(Objects::nonNull)
        .map(Key::index)
        .distinct()
        .toList();
  }

  private Outline.Problem problem(Finding finding, @Nullable Run run, RunRecords runs) {
    return new Outline.Problem(
        finding.rule().name(),
        finding.grade().severity(mode).toString(),
        finding.message(),
        Objects.requireNonNullElse(finding.suggestion(), ""),
        place(finding.span()),
        nodesAt(finding.span()),
        run == null ? null : runs.sketch(run));
  }

  private List<Integer> nodesAt(Span span) {
    Map.Entry<Integer, List<PlanNode>> nearest =
        byPlace.getOrDefault(span.source(), new TreeMap<>()).floorEntry(span.start());
    return nearest == null || span.start() >= nearest.getValue().get(0).span().end()
        ? List.of()
        : nearest.getValue().stream().map(PlanNode::uid).toList();
  }

  private String place(Span span) {
    return foreign ? "" : placeOf(span);
  }

  /** A file and a line; empty for what was not read from a file. */
  public static String placeOf(Span span) {
    return span.equals(Span.NOWHERE) ? "" : span.file() + ":" + span.line();
  }

  private Stream<Outline.Conflict> conflicts(PlanNode parallel) {
    Isolation isolation = parallel.isolation();
    String resolution =
        switch (isolation.policy()) {
          case CONFLICT_FREE -> "";
          case ORDERED -> "ordered";
          case SNAPSHOT -> mode == Mode.COMPAT ? "" : "snapshot";
        };
    return index.sharedUnder(parallel).stream()
        .filter(Sharing::isConflict)
        .map(
            sharing ->
                new Outline.Conflict(
                    parallel.uid(),
                    sharing.key().index(),
                    resolution,
                    isolation.merges().getOrDefault(sharing.key(), ""),
                    ends(sharing, Sharing.Part::writes),
                    ends(sharing, Sharing.Part::reads)));
  }

  private static List<Integer> ends(
      Sharing sharing, Function<Sharing.Part, List<Access>> accesses) {
    return sharing.parts().stream()
        .flatMap(part -> accesses.apply(part).stream())
        .map(access -> access.node().uid())
        .distinct()
        .toList();
  }
}
