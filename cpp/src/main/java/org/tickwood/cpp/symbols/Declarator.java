package org.tickwood.cpp.symbols;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.syntax.Syntax;

/**
 * What one declarator declares, as {@code &pose = start} does.
 *
 * @param parameters null unless it declares a function
 */
public record Declarator(
    String name, boolean isReference, @Nullable List<Syntax> parameters, @Nullable Syntax value) {

  public static Declarator of(@Nullable Syntax declarator) {
    boolean isReference = false;
    List<Syntax> parameters = null;
    Syntax value = null;
    Syntax part = declarator;
    while (part != null
        && part.kind().endsWith("_declarator")
        && !part.is("structured_binding_declarator")) {
      isReference |= part.is("reference_declarator");
      if (part.is("init_declarator")) {
        value = part.field("value");
      } else if (part.is("function_declarator")) {
        parameters = part.childrenOf("parameters");
      }
      Syntax inner = part.field("declarator");
      part = inner != null || part.children().isEmpty() ? inner : part.children().get(0);
    }
    return new Declarator(part == null ? "" : part.text(), isReference, parameters, value);
  }

  /** Whether a declaration has a word such as {@code static} or {@code const} beside its type. */
  public static boolean says(Syntax declaration, String word) {
    return declaration.children().stream()
        .anyMatch(
            child ->
                (child.is("type_qualifier") || child.is("storage_class_specifier"))
                    && child.text().startsWith(word));
  }
}
