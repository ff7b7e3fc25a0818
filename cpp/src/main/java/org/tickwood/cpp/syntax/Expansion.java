package org.tickwood.cpp.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Expands the macros in a file's code. A use that passes the limits is left as it is written. */
final class Expansion {
  private static final int MOST_TOKENS_A_USE = 200_000;
  private static final int MOST_TOKENS_A_FILE = 1_000_000;
  private static final int LONGEST_TOKEN = 100_000;
  private static final int DEEPEST = 100;

  private final Directives file;
  private final Map<String, Macro> included;
  private final Deque<String> active = new ArrayDeque<>();
  private int leftForUse;
  private int leftForFile = MOST_TOKENS_A_FILE;

  /** The first use that was not expanded. */
  @Nullable Token runaway;

  Expansion(Directives file, Map<String, Macro> included) {
    this.file = file;
    this.included = included;
  }

  List<Token> code() {
    List<Token> out = new ArrayList<>();
    int at = 0;
    while (at < file.code.size()) {
      int size = out.size();
      leftForUse = MOST_TOKENS_A_USE;
      try {
        at = next(file.code, at, out, 0);
      } catch (Unreadable endless) {
        active.clear();
        out.subList(size, out.size()).clear();
        runaway = runaway == null ? file.code.get(at) : runaway;
        out.add(file.code.get(at++).saying(Damage.MARK));
      }
    }
    return out;
  }

  private List<Token> expand(List<Token> tokens, int depth) {
    List<Token> out = new ArrayList<>();
    for (int at = 0; at < tokens.size(); ) {
      at = next(tokens, at, out, depth);
    }
    return out;
  }

  /** Takes one token, or one use of a macro, and says where the next starts. */
  private int next(List<Token> tokens, int at, List<Token> out, int depth) {
    Token use = tokens.get(at);
    Macro macro = use.isWord() ? file.macroAt(use.text(), use.offset(), included) : null;
    if (macro == null || active.contains(use.text())) {
      out.add(use);
      return at + 1;
    }
    List<List<Token>> arguments = new ArrayList<>();
    int end = macro.parameters == null ? at + 1 : arguments(macro, tokens, at + 1, arguments);
    if (end < 0) {
      out.add(use);
      return at + 1;
    }
    spend(depth > DEEPEST ? MOST_TOKENS_A_USE : end - at);
    List<Token> body = substitute(macro, use, arguments, depth);
    active.push(use.text());
    List<Token> made = expand(body, depth + 1);
    active.pop();
    // What it ends with may be the name of another macro, whose arguments follow.
    if (!made.isEmpty() && end < tokens.size() && tokens.get(end).is("(")) {
      Token last = made.get(made.size() - 1);
      Macro called = file.macroAt(last.text(), use.offset(), included);
      if (called != null && called.parameters != null && !last.is(use.text())) {
        int close = Math.max(end, arguments(called, tokens, end, new ArrayList<>()));
        List<Token> call = new ArrayList<>(List.of(made.remove(made.size() - 1)));
        call.addAll(tokens.subList(end, close));
        made.addAll(expand(call, depth + 1));
        end = close;
      }
    }
    out.addAll(made);
    return end;
  }

  /** Where the arguments end, or -1 if there are none. */
  private int arguments(Macro macro, List<Token> tokens, int open, List<List<Token>> into) {
    if (open >= tokens.size() || !tokens.get(open).is("(")) {
      return -1;
    }
    int most = macro.isVariadic ? Objects.requireNonNull(macro.parameters).size() : -1;
    int depth = 0;
    int start = open + 1;
    for (int at = open; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      spend(1);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth == 0 || (depth == 1 && token.is(",") && into.size() + 1 != most)) {
        into.add(tokens.subList(start, at));
        start = at + 1;
        if (depth == 0) {
          return start;
        }
      }
    }
    return -1;
  }

  private List<Token> substitute(Macro macro, Token use, List<List<Token>> arguments, int depth) {
    List<String> parameters = Objects.requireNonNullElse(macro.parameters, List.of());
    List<Token> body = macro.body;
    List<Token> out = new ArrayList<>();
    boolean hasLeft = false;
    for (int at = 0; at < body.size(); at++) {
      Token token = body.get(at);
      if (token.is("##") || token.is("#")) {
        continue;
      }
      String before = at > 0 ? body.get(at - 1).text() : "";
      boolean isPasted = before.equals("##") || (at + 1 < body.size() && body.get(at + 1).is("##"));
      int index = parameters.indexOf(token.text());
      List<Token> part = index >= 0 && index < arguments.size() ? arguments.get(index) : List.of();
      if (index < 0) {
        part = List.of(new Token(token.text(), use.offset(), token.isSpaced() || at == 0, false));
      } else if (before.equals("#")) {
        part = List.of(use.saying(Lexer.quote(spell(part))));
      } else if (!isPasted) {
        part = expand(part, depth + 1);
      }
      spend(part.size() + 1);
      int first = out.size();
      out.addAll(part);
      if (before.equals("##") && hasLeft) {
        paste(out, first);
      } else if (index >= 0 && !part.isEmpty()) {
        out.set(first, part.get(0).saying(part.get(0).text()));
      }
      hasLeft = !part.isEmpty() || (before.equals("##") && hasLeft);
    }
    return out;
  }

  /** Joins the token at an index to the one before it. A comma before nothing is dropped. */
  private void paste(List<Token> out, int right) {
    Token left = out.get(right - 1);
    if (left.is(",") && right == out.size()) {
      out.remove(right - 1);
    } else if (!left.is(",") && right < out.size()) {
      out.set(right - 1, left.saying(spell(List.of(left)) + out.remove(right).text()));
    }
  }

  private String spell(List<Token> tokens) {
    StringBuilder text = new StringBuilder();
    for (Token token : tokens) {
      text.append(token.isSpaced() && !text.isEmpty() ? " " : "").append(token.text());
      spend(text.length() > LONGEST_TOKEN ? MOST_TOKENS_A_USE : token.text().length());
    }
    return text.toString();
  }

  private void spend(int tokens) {
    leftForUse -= tokens;
    leftForFile -= tokens;
    if (leftForUse <= 0 || leftForFile <= 0) {
      throw new Unreadable("a macro expands without end");
    }
  }
}
