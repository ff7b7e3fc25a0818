package org.tickwood.testkit.scenario;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.text.Nearest;

/**
 * One JSON value and its place. Asked for what it is not, it reports a problem and gives a harmless
 * answer, so that one reading finds every fault of a file.
 */
final class Json {
  record Members(Map<String, Json> byName) {}

  record Items(List<Json> all) {}

  private final String name;
  private final Span nameSpan;
  private final Span span;
  private final @Nullable Object content;
  private final Consumer<Finding> problems;

  Json(
      String name, Span nameSpan, Span span, @Nullable Object content, Consumer<Finding> problems) {
    this.name = name;
    this.nameSpan = nameSpan;
    this.span = span;
    this.content = content;
    this.problems = problems;
  }

  /** The name of its field, or of the field whose list holds it. */
  String name() {
    return name;
  }

  Span nameSpan() {
    return nameSpan;
  }

  Span span() {
    return span;
  }

  boolean isText() {
    return content instanceof String;
  }

  boolean isObject() {
    return content instanceof Members;
  }

  boolean isNull() {
    return content == null;
  }

  /** The fields of an object whose names are the user's own. */
  Collection<Json> members() {
    return content instanceof Members members
        ? members.byName().values()
        : mismatch("an object", List.of());
  }

  /** Requires an object with no fields but these. */
  void allow(String... fields) {
    List<String> known = List.of(fields);
    for (Json member : members()) {
      if (!known.contains(member.name)) {
        problems.accept(
            fault(member.nameSpan, "'" + member.name + "' is not a field here")
                .suggesting(advice(member.name, known)));
      }
    }
  }

  /** A field, unless it is absent or null. */
  Optional<Json> get(String field) {
    return written(field).filter(member -> member.content != null);
  }

  /** A field, even if it is null. */
  Optional<Json> written(String field) {
    return content instanceof Members members
        ? Optional.ofNullable(members.byName().get(field))
        : Optional.empty();
  }

  Optional<Json> require(String field) {
    Optional<Json> found = get(field);
    if (found.isEmpty()
        && content instanceof Members members
        && Nearest.to(field, members.byName().keySet()).isEmpty()) {
      problems.accept(fault(nameSpan, "'" + field + "' is missing"));
    }
    return found;
  }

  <T> List<T> list(Function<Json, T> item) {
    return content instanceof Items items
        ? items.all().stream().map(item).toList()
        : mismatch("a list", List.of());
  }

  <T> List<T> nonEmptyList(Function<Json, T> item) {
    if (content instanceof Items items && items.all().isEmpty()) {
      report("a list in '" + name + "' is empty");
    }
    return list(item);
  }

  String text() {
    return content instanceof String text ? text : mismatch("text in quotes", "");
  }

  boolean flag() {
    return content instanceof Boolean flag ? flag : mismatch("true or false", false);
  }

  int whole(int least, int most) {
    double value = content instanceof Number number ? number.doubleValue() : Double.NaN;
    return value >= least && value <= most && value == Math.rint(value)
        ? (int) value
        : mismatch("a whole number from " + least + " to " + most, least);
  }

  long wholeLong() {
    Long whole = exactLong();
    return whole != null ? whole : mismatch("a whole number that fits 64 bits", 0L);
  }

  /** Some programs write 7 as 7.0. A large number with a point may have been rounded. */
  private @Nullable Long exactLong() {
    if (!(content instanceof Number number)) {
      return null;
    }
    double real = number.doubleValue();
    return number instanceof Long || (real == Math.rint(real) && Math.abs(real) < 0x1p53)
        ? number.longValue()
        : null;
  }

  /** The outcome of a draw, with 1 for true and 0 for false. */
  long drawn() {
    if (content instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    Long whole = exactLong();
    return whole != null && whole >= 0
        ? whole
        : mismatch("true, false or a whole number of 0 or more", 0L);
  }

  BigDecimal number() {
    return content instanceof Number
        ? new BigDecimal(scalar().toString())
        : mismatch("a number", BigDecimal.ZERO);
  }

  Duration millis(Duration most) {
    double millis = content instanceof Number number ? number.doubleValue() : Double.NaN;
    return millis >= 0 && millis <= (double) most.toMillis()
        ? Duration.ofNanos(Math.round(millis * 1e6))
        : mismatch("a number from 0 to " + most.toMillis(), most);
  }

  /** A path, relative to the file. */
  Path path() {
    try {
      return Path.of(span.file()).resolveSibling(text().replace('\\', '/'));
    } catch (InvalidPathException invalid) {
      return mismatch("a path", Path.of(""));
    }
  }

  /** A Boolean, Integer, Long, Double or String. */
  Object scalar() {
    if (content instanceof BigInteger || (content instanceof Double real && real.isInfinite())) {
      return mismatch("a number that fits 64 bits", 0);
    }
    return content == null || content instanceof Members || content instanceof Items
        ? mismatch("a number, text, true or false", 0)
        : content;
  }

  Map<String, Object> scalars() {
    Map<String, Object> values = new LinkedHashMap<>();
    members().forEach(member -> values.put(member.name, member.scalar()));
    return Collections.unmodifiableMap(values);
  }

  /** The choice whose {@code toString} is this text, in any case. */
  <T> T oneOf(List<T> choices) {
    List<String> names = choices.stream().map(String::valueOf).toList();
    String word = content instanceof String text ? text : "";
    for (T choice : choices) {
      if (word.strip().equalsIgnoreCase(String.valueOf(choice))) {
        return choice;
      }
    }
    String problem = "'" + name + "' needs one of " + String.join(", ", names) + " here";
    problems.accept(fault(span, problem).suggesting(advice(word, names)));
    return choices.get(0);
  }

  void report(String problem) {
    problems.accept(fault(span, problem));
  }

  void report(Finding problem) {
    problems.accept(problem);
  }

  private <T> T mismatch(String wanted, T harmless) {
    report("'" + name + "' needs " + wanted + " here");
    return harmless;
  }

  static Finding fault(Span span, String problem) {
    return ScenarioException.SCENARIO.at(span, Grade.FATAL, problem);
  }

  static String didYouMean(String name) {
    return "did you mean '" + name + "'?";
  }

  /** The nearest of the names, else the first few. */
  static String advice(String word, Collection<String> names) {
    int shown = 12;
    String more = names.size() > shown ? ", ..." : "";
    return Nearest.to(word, names)
        .map(Json::didYouMean)
        .orElseGet(
            () ->
                names.isEmpty()
                    ? "remove it"
                    : names.stream()
                        .limit(shown)
                        .collect(Collectors.joining(", ", "choose from ", more)));
  }
}
