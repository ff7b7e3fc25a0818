package org.tickwood.testkit.scenario;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes ticks in the form that {@code expect} reads. */
public final class OutcomeJson {
  private OutcomeJson() {}

  /** Writes the ticks as one list. */
  public static void write(List<TickTrace> ticks, JsonGenerator out) throws IOException {
    out.writeStartArray();
    for (TickTrace tick : ticks) {
      out.writeRawValue(line(tick));
    }
    out.writeEndArray();
  }

  /** A tick to a line, which keeps a change small in a diff. */
  static String asExpectation(Outcome outcome, String indent) {
    List<String> fields = new ArrayList<>();
    if (outcome.error() != Outcome.Stage.LOAD) {
      fields.add(
          outcome.ticks().stream()
              .map(tick -> "\n" + indent.repeat(3) + line(tick))
              .collect(Collectors.joining(",", "\"ticks\": [", "\n" + indent.repeat(2) + "]")));
    }
    if (outcome.error() != null) {
      fields.add("\"error\": " + literal(outcome.error()));
    }
    Expectation old = outcome.scenario().expect;
    if (old != null) {
      old.messageFoundIn(outcome).ifPresent(words -> fields.add("\"message\": " + literal(words)));
    }
    for (String field : Expectation.OF_THE_RUN) {
      outcome
          .scenario()
          .json()
          .get("expect")
          .flatMap(expect -> expect.get(field))
          .ifPresent(kept -> fields.add(literal(field) + ": " + kept.span().text()));
    }
    String start = "\n" + indent.repeat(2);
    return "{" + start + String.join("," + start, fields) + "\n" + indent + "}";
  }

  private static String line(TickTrace tick) {
    String calls =
        tick.calls().stream().map(OutcomeJson::literal).collect(Collectors.joining(", "));
    String entries =
        tick.blackboard().entrySet().stream()
            .map(entry -> literal(entry.getKey()) + ": " + literal(entry.getValue()))
            .collect(Collectors.joining(", "));
    return "{\"status\": \"%s\", \"calls\": [%s], \"blackboard\": {%s}}"
        .formatted(tick.status(), calls, entries);
  }

  static String literal(Object value) {
    return value instanceof Number || value instanceof Boolean
        ? value.toString()
        : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value.toString())) + '"';
  }

  /** A value as a trace holds it. JSON has no infinity, and a user's object may yet change. */
  static Object plain(Object value) {
    boolean isExact = value instanceof Boolean || value instanceof Integer || value instanceof Long;
    boolean isFinite =
        (value instanceof Double || value instanceof Float)
            && Double.isFinite(((Number) value).doubleValue());
    if (isFinite) {
      return Double.valueOf(value.toString());
    }
    return isExact ? value : value.toString();
  }
}
