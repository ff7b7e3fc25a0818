package org.tickwood.cpp.symbols;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Symbol.ClassDefinition;

/** A type with its aliases resolved. */
public final class Type {
  private final String spelling;
  private final Name name;
  private final @Nullable ClassDefinition definition;
  private final List<Type> arguments;

  /** Filled in by {@link Lookup#lineage}. */
  @Nullable List<Type> lineage;

  Type(String spelling, Name name, @Nullable ClassDefinition definition, List<Type> arguments) {
    this.spelling = spelling;
    this.name = name;
    this.definition = definition;
    this.arguments = arguments;
  }

  /** As it was written. */
  public String spelling() {
    return spelling;
  }

  public Name name() {
    return name;
  }

  /** Null if no file of the workspace defines it. */
  public @Nullable ClassDefinition definition() {
    return definition;
  }

  public List<Type> arguments() {
    return arguments;
  }

  Type spelt(String other) {
    return new Type(other, name, definition, arguments);
  }

  /** With its namespaces and its template's arguments. */
  public String fullName() {
    String head = definition == null ? name.qualified() : definition.qualifiedName();
    return arguments.isEmpty()
        ? head
        : arguments.stream().map(Type::fullName).collect(Collectors.joining(",", head + "<", ">"));
  }
}
