package org.tickwood.cpp.symbols;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.syntax.Unreadable;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.CppReader;

/** What could not be read. Each thing is said once. */
public final class Notes {
  private final Map<String, Finding> byPlace = new LinkedHashMap<>();

  public void add(Span span, String message) {
    byPlace.putIfAbsent(span + message, CppReader.UNREAD.at(span, Grade.NOTE, message));
  }

  /** Does some reading. If that passes a limit, a note names its subject and says which. */
  public <T> Optional<T> attempt(Span span, String subject, Supplier<@Nullable T> reading) {
    try {
      return Optional.ofNullable(reading.get());
    } catch (Unreadable limit) {
      add(span, subject + " is not read, since " + limit.getMessage());
    } catch (StackOverflowError tooDeep) {
      add(span, subject + " is not read, since its code is nested too deeply");
    }
    return Optional.empty();
  }

  public boolean hasAnyIn(Source source) {
    return byPlace.values().stream().anyMatch(note -> note.span().source().equals(source));
  }

  public List<Finding> all() {
    return List.copyOf(byPlace.values());
  }
}
