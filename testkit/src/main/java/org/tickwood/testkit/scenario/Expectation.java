package org.tickwood.testkit.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Span;
import org.tickwood.text.FindingText;

/**
 * A scenario's {@code expect}.
 *
 * @param count how many good ticks there must be; null if ticks are numbered or left out
 * @param message text that the error's message must hold
 * @param someCalls of the whole run
 */
record Expectation(
    List<ExpectedTick> ticks,
    @Nullable Integer count,
    Outcome.@Nullable Stage error,
    @Nullable String message,
    SomeCalls someCalls,
    List<RunAssertion> assertions,
    Span span) {
  /** The fields that speak of the whole run. An update keeps them as they are written. */
  static final List<String> OF_THE_RUN =
      List.of(SomeCalls.INCLUDE, SomeCalls.EXCLUDE, "assertions");

  static Expectation of(Json json) {
    json.allow("ticks", "error", "message", SomeCalls.INCLUDE, SomeCalls.EXCLUDE, "assertions");
    List<Json> listed = json.get("ticks").map(it -> it.list(tick -> tick)).orElse(List.of());
    List<ExpectedTick> ticks = new ArrayList<>();
    int previous = 0;
    for (Json item : listed) {
      ExpectedTick tick = ExpectedTick.of(item, previous);
      ticks.add(tick);
      previous = tick.number();
    }
    boolean isComplete =
        json.get("ticks").isPresent() && listed.stream().allMatch(it -> it.get("tick").isEmpty());
    Outcome.Stage error =
        json.get("error").map(it -> it.oneOf(List.of(Outcome.Stage.values()))).orElse(null);
    if (error == null) {
      json.get("message").ifPresent(it -> it.report("'message' needs an 'error' beside it"));
    }
    return new Expectation(
        ticks,
        isComplete ? Integer.valueOf(ticks.size()) : null,
        error,
        json.get("message").map(Json::text).orElse(null),
        SomeCalls.of(json),
        json.get("assertions").map(all -> all.list(RunAssertion::of)).orElse(List.of()).stream()
            .flatMap(Optional::stream)
            .toList(),
        json.nameSpan());
  }

  Stream<CallPattern> callPatterns() {
    return Stream.concat(
        someCalls.patterns(), ticks.stream().flatMap(tick -> tick.someCalls().patterns()));
  }

  Optional<String> differenceFrom(Outcome outcome) {
    List<String> parts = new ArrayList<>();
    differenceInTicks(outcome).ifPresent(parts::add);
    // What has not happened in a run that broke off says nothing.
    if (!outcome.hasUnexpectedError()) {
      parts.addAll(differencesInRun(outcome));
    }
    return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", parts));
  }

  /** Whether a recording of the outcome would pass, and lose nothing that its author chose. */
  boolean givesWayTo(Outcome outcome) {
    return ticks.stream().noneMatch(ExpectedTick::isSelective)
        && differencesInRun(outcome).isEmpty();
  }

  private List<String> differencesInRun(Outcome outcome) {
    return Stream.concat(
            someCalls.differencesFrom(outcome.ticks(), 1).stream().map(line -> at(span, line)),
            outcome.failedAssertions().stream())
        .toList();
  }

  /** Later ticks mostly differ because of the first that does, so they are only counted. */
  private Optional<String> differenceInTicks(Outcome outcome) {
    List<TickTrace> seen = outcome.ticks();
    List<ExpectedTick> differing =
        ticks.stream()
            .filter(tick -> tick.number() <= seen.size())
            .filter(tick -> !tick.differencesFrom(seen.get(tick.number() - 1)).isEmpty())
            .toList();
    if (differing.isEmpty()) {
      return Optional.ofNullable(ending(outcome)).map(problem -> place(span) + problem);
    }
    ExpectedTick first = differing.get(0);
    StringBuilder text = new StringBuilder(place(first.span()));
    text.append("tick ").append(first.number()).append(" differs");
    int later = differing.size() - 1;
    if (later > 0) {
      text.append(later == 1 ? ", as does 1 later tick" : ", as do " + later + " later ticks");
    }
    for (String line : first.differencesFrom(seen.get(first.number() - 1))) {
      text.append("\n  ").append(FindingText.printable(line));
    }
    if (outcome.hasUnexpectedError()) {
      text.append('\n').append(ending(outcome));
    }
    return Optional.of(text.toString());
  }

  /** Whether the run ended at the expected stage, and with the expected words. */
  boolean foresees(Outcome outcome) {
    return outcome.error() == error && (message == null || messageFoundIn(outcome).isPresent());
  }

  /** The expected words, if the error's message holds them. */
  Optional<String> messageFoundIn(Outcome outcome) {
    String said = outcome.message();
    return Optional.ofNullable(message).filter(words -> said != null && said.contains(words));
  }

  private @Nullable String ending(Outcome outcome) {
    int good = outcome.ticks().size();
    String failure =
        (outcome.error() == Outcome.Stage.LOAD ? "loading" : "tick " + (good + 1))
            + " failed:\n"
            + outcome.message();
    if (outcome.error() != error) {
      String got = outcome.error() == null ? "there was none" : failure;
      return error == null ? failure : "expected a " + error + " error, but " + got;
    }
    if (message != null && messageFoundIn(outcome).isEmpty()) {
      return "expected a message with " + OutcomeJson.literal(message) + ", but " + failure;
    }
    int last = ticks.isEmpty() ? 0 : ticks.get(ticks.size() - 1).number();
    if (last > good || (count != null && count != good)) {
      return "'expect' goes up to tick %d, but %s"
          .formatted(last, error == null ? "the run ended with tick " + good : failure);
    }
    return null;
  }

  static String at(Span span, String problem) {
    return place(span) + FindingText.printable(problem);
  }

  private static String place(Span span) {
    return FindingText.printable(span.toString()) + ": ";
  }
}
