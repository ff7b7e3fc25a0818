package org.tickwood.testkit.scenario;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an input or an entry must be: one value, no value, or a number within bounds.
 *
 * @param exact null for no value; not used if there are bounds
 */
record ValuePattern(@Nullable Object exact, Map<Bound, BigDecimal> bounds) {
  enum Bound {
    ABOVE,
    AT_LEAST,
    BELOW,
    AT_MOST;

    String field() {
      return name().toLowerCase(Locale.ROOT);
    }

    boolean admits(int comparison) {
      return switch (this) {
        case ABOVE -> comparison > 0;
        case AT_LEAST -> comparison >= 0;
        case BELOW -> comparison < 0;
        case AT_MOST -> comparison <= 0;
      };
    }
  }

  static ValuePattern exactly(@Nullable Object value) {
    return new ValuePattern(value, Map.of());
  }

  /** The fields of an object, each with its pattern. */
  static Map<String, ValuePattern> byName(Json json) {
    Map<String, ValuePattern> patterns = new LinkedHashMap<>();
    json.members().forEach(member -> patterns.put(member.name(), of(member)));
    return Collections.unmodifiableMap(patterns);
  }

  private static ValuePattern of(Json json) {
    if (!json.isObject()) {
      return exactly(json.isNull() ? null : json.scalar());
    }
    json.allow(Stream.of(Bound.values()).map(Bound::field).toArray(String[]::new));
    if (json.members().isEmpty()) {
      json.report("'" + json.name() + "' needs a value, or a bound as in {\"below\": 20}");
    }
    Map<Bound, BigDecimal> bounds = new EnumMap<>(Bound.class);
    for (Bound bound : Bound.values()) {
      json.written(bound.field()).ifPresent(limit -> bounds.put(bound, limit.number()));
    }
    return new ValuePattern(null, bounds);
  }

  /** Scripts make reals of booleans and integers, so true, 1 and 1.0 are equal. */
  boolean matches(@Nullable Object value) {
    Object got = comparable(value);
    if (bounds.isEmpty()) {
      return Objects.equals(comparable(exact), got);
    }
    return got instanceof BigDecimal number
        && bounds.entrySet().stream()
            .allMatch(bound -> bound.getKey().admits(number.compareTo(bound.getValue())));
  }

  /** A literal in a port without a type is text, so for an input "3" is 3 too. */
  boolean matchesInput(@Nullable Object input) {
    Object value = input == null ? null : OutcomeJson.plain(input);
    return matches(value) || (value instanceof String text && matches(spelledBy(text)));
  }

  private static Object spelledBy(String text) {
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return Boolean.valueOf(text);
    }
    try {
      return new BigDecimal(text.strip());
    } catch (NumberFormatException noNumber) {
      return text;
    }
  }

  private static @Nullable Object comparable(@Nullable Object value) {
    if (value instanceof Boolean truth) {
      return comparable(truth ? 1 : 0);
    }
    return value instanceof Number ? new BigDecimal(value.toString()).stripTrailingZeros() : value;
  }

  @Override
  public String toString() {
    if (bounds.isEmpty()) {
      return exact == null ? "no value" : OutcomeJson.literal(exact);
    }
    return bounds.entrySet().stream()
        .map(bound -> bound.getKey().field().replace('_', ' ') + " " + bound.getValue())
        .collect(Collectors.joining(" and ", "a number ", ""));
  }
}
