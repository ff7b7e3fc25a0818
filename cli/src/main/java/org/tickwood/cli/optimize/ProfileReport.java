package org.tickwood.cli.optimize;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.tickwood.event.UntrueKind;
import org.tickwood.plan.PlanNode;
import org.tickwood.profile.ConditionProfile;
import org.tickwood.profile.Profile;
import org.tickwood.profile.Technique;
import org.tickwood.testkit.scenario.ScenarioRunner;
import org.tickwood.text.FindingText;

/**
 * Prints a profile.
 *
 * @param untrue the first finding of the audit for each condition
 */
record ProfileReport(Profile profile, Map<PlanNode, UntrueKind> untrue, PrintWriter out) {
  private static final String ROW = "%11s %8s %8s %10s  %-12s %s";

  /** The costliest condition comes first. */
  void printText(boolean audited) {
    List<ConditionProfile> rows = new ArrayList<>(profile.conditions());
    rows.sort(
        Comparator.comparing(ProfileReport::realTime)
            .thenComparing(ConditionProfile::evaluations)
            .reversed());
    say("Ticks: " + profile.ticks() + ". Conditions: " + rows.size() + ".");
    if (!rows.isEmpty()) {
      out.println();
      say(ROW.formatted("evaluations", "skips", "changes", "time", "technique", "condition"));
    }
    for (ConditionProfile row : rows) {
      String time =
          isStub(row) ? "stub" : String.format(Locale.ROOT, "%.3f ms", row.time().toNanos() / 1e6);
      say(
          String.format(
              Locale.ROOT,
              ROW,
              row.evaluations(),
              row.skips(),
              row.changes(),
              time,
              row.technique(),
              name(row)));
    }
    List<ConditionProfile> advised =
        rows.stream().filter(row -> isSuggestion(row.technique())).toList();
    if (!advised.isEmpty()) {
      out.println();
      say(
          "These suggestions rest on this one run. Never cache a condition that keeps"
              + " someone safe.");
      advised.forEach(row -> say("  " + name(row) + ": " + row.advice()));
    }
    if (rows.stream().anyMatch(ProfileReport::isStub)) {
      out.println();
      say(
          "A stub stands in for a condition without code: it returns what the scenario"
              + " says, or else SUCCESS. Pass --nodes to time the real code.");
    }
    if (audited) {
      out.println();
      say(untrue.isEmpty() ? "Audit: every cached result was still correct." : "Audit:");
      untrue.values().forEach(found -> say("  " + found));
    }
  }

  void printJson() throws IOException {
    JsonFactory factory =
        JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    for (ConditionProfile row : profile.conditions()) {
      PlanNode node = row.condition();
      try (JsonGenerator json = factory.createGenerator(out)) {
        json.writeStartObject();
        json.writeStringField("condition", node.name());
        json.writeStringField("path", node.path());
        json.writeStringField("file", node.span().file());
        json.writeNumberField("line", node.span().line());
        json.writeStringField("kind", node.evaluation().kind().toString());
        json.writeBooleanField("stub", isStub(row));
        json.writeNumberField("evaluations", row.evaluations());
        json.writeNumberField("skips", row.skips());
        json.writeNumberField("changes", row.changes());
        json.writeNumberField("nanos", row.time().toNanos());
        json.writeStringField("technique", row.technique().toString());
        json.writeStringField("advice", row.advice());
        json.writeStringField("untrue", Objects.toString(untrue.get(node), null));
        json.writeEndObject();
      }
      out.print('\n');
    }
  }

  private static boolean isSuggestion(Technique technique) {
    return !Set.of(Technique.NEVER_SKIP, Technique.IN_USE, Technique.NONE).contains(technique);
  }

  private static boolean isStub(ConditionProfile row) {
    return ScenarioRunner.isStub(row.condition());
  }

  private static Duration realTime(ConditionProfile row) {
    return isStub(row) ? Duration.ZERO : row.time();
  }

  private static String name(ConditionProfile row) {
    PlanNode node = row.condition();
    String within = node.scope().parent() == null ? "" : ", in " + node.scope().path();
    return node + " (line " + node.span().line() + within + ")";
  }

  private void say(String line) {
    out.println(FindingText.printable(line));
  }
}
