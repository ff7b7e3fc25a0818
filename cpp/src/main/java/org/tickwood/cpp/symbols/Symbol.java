package org.tickwood.cpp.symbols;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.syntax.Syntax;

/** Something that a file declares. */
public sealed interface Symbol {
  String name();

  /** The namespaces and classes round it, joined by {@code ::}. */
  String scope();

  SourceFile file();

  default String qualifiedName() {
    return Name.join(scope(), name());
  }

  /** A template's parameter, with its default or nothing. */
  record TypeParameter(String name, String preset) {}

  /**
   * A class or a struct.
   *
   * @param start where its declaration starts, a template's head included
   */
  record ClassDefinition(
      String name,
      String scope,
      SourceFile file,
      List<TypeParameter> typeParameters,
      List<String> bases,
      Syntax start,
      List<Symbol> members)
      implements Symbol {}

  /**
   * A function or a method.
   *
   * @param definition null if it is only declared here
   */
  record Routine(
      String name,
      String scope,
      SourceFile file,
      List<TypeParameter> typeParameters,
      String returnType,
      List<Syntax> parameters,
      @Nullable Syntax definition)
      implements Symbol {}

  /** A variable, a constant or a field. */
  record Variable(
      String name,
      String scope,
      SourceFile file,
      String type,
      boolean isConstant,
      @Nullable Syntax value)
      implements Symbol {}

  /** Another name for a type. */
  record Alias(
      String name, String scope, SourceFile file, List<TypeParameter> typeParameters, String target)
      implements Symbol {}
}
