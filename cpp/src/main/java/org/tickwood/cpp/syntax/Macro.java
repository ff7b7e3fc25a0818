package org.tickwood.cpp.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One {@code #define}. */
public final class Macro {
  static final String REST = "__VA_ARGS__";

  /** Null if it takes no arguments. */
  final @Nullable List<String> parameters;

  final List<Token> body;
  final boolean isVariadic;

  /** Takes the tokens after the macro's name. */
  Macro(List<Token> tokens) {
    if (tokens.isEmpty() || !tokens.get(0).is("(") || tokens.get(0).isSpaced()) {
      parameters = null;
      body = tokens;
      isVariadic = false;
      return;
    }
    parameters = new ArrayList<>();
    boolean hasDots = false;
    int at = 1;
    for (; at < tokens.size() && !tokens.get(at).is(")"); at++) {
      if (tokens.get(at).isWord()) {
        parameters.add(tokens.get(at).text());
      } else if (tokens.get(at).is(".") && !hasDots) {
        hasDots = true;
        if (!tokens.get(at - 1).isWord()) {
          parameters.add(REST);
        }
      }
    }
    isVariadic = hasDots;
    body = tokens.subList(Math.min(at + 1, tokens.size()), tokens.size());
  }

  public boolean mentions(Predicate<String> word) {
    return body.stream().anyMatch(token -> word.test(token.text()));
  }
}
