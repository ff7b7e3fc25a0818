package org.tickwood.cpp.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A file's code without its preprocessor lines, and the macros that it defines.
 *
 * <p>The build's flags are not known. So where a condition depends on them, every branch is kept if
 * each is whole by itself. Otherwise one is: the one that a build without flags takes.
 */
public final class Directives {
  private static final int DEEPEST = 200;

  private record Branch(@Nullable Boolean holds, boolean holdsWithoutFlags, int from, int to) {}

  final List<Token> code = new ArrayList<>();

  /** Each macro's definitions, by where they stand. Nothing stands for an {@code #undef}. */
  private final Map<String, TreeMap<Integer, Optional<Macro>>> macros = new LinkedHashMap<>();

  private final List<Token> tokens;
  private final Set<String> words = new HashSet<>();
  private final Set<String> declared = new HashSet<>();

  /**
   * Reads a file.
   *
   * @throws Unreadable if its conditionals are nested too deeply
   */
  public Directives(String text) {
    tokens = Lexer.tokens(text);
    take(0, tokens.size(), 0);
  }

  /** Whether the code has this word outside its comments and literals. */
  public boolean mentions(String word) {
    return words.contains(word);
  }

  /** Whether some use of a word looks like its declaration. If none does, parsing can wait. */
  public boolean mayDeclare(String word) {
    return declared.contains(word);
  }

  /** The macros that are defined at the end of the file. */
  public Map<String, Macro> macros() {
    Map<String, Macro> last = new HashMap<>();
    macros.forEach((name, all) -> all.lastEntry().getValue().ifPresent(it -> last.put(name, it)));
    return last;
  }

  /** What a word means at an offset, given the macros of the included files. */
  @Nullable Macro macroAt(String name, int offset, Map<String, Macro> included) {
    TreeMap<Integer, Optional<Macro>> all = macros.get(name);
    Map.Entry<Integer, Optional<Macro>> latest = all == null ? null : all.floorEntry(offset);
    return latest == null ? included.get(name) : latest.getValue().orElse(null);
  }

  private void take(int from, int to, int depth) {
    if (depth > DEEPEST) {
      throw new Unreadable("its #if lines are nested more than " + DEEPEST + " deep");
    }
    int at = from;
    while (at < to) {
      String directive = directiveAt(at);
      if (directive == null) {
        Token token = tokens.get(at++);
        if (token.isWord()) {
          words.add(token.text());
          if (code.isEmpty() || !isBeforeUse(code.get(code.size() - 1))) {
            declared.add(token.text());
          }
        }
        code.add(token);
      } else if (directive.startsWith("if")) {
        at = conditional(at, to, depth);
      } else {
        int end = endOfLine(at);
        if (end > at + 2 && (directive.equals("define") || directive.equals("undef"))) {
          Macro macro = directive.equals("undef") ? null : new Macro(tokens.subList(at + 3, end));
          macros
              .computeIfAbsent(tokens.get(at + 2).text(), name -> new TreeMap<>())
              .put(tokens.get(at).offset(), Optional.ofNullable(macro));
        }
        at = end;
      }
    }
  }

  private static boolean isBeforeUse(Token token) {
    return token.is("return") || ".=!<+-".contains(token.text());
  }

  private int conditional(int start, int to, int depth) {
    List<Branch> branches = new ArrayList<>();
    int head = start;
    int open = 0;
    int at = start + 1;
    for (; at < to; at++) {
      String directive = Objects.requireNonNullElse(directiveAt(at), "");
      if (directive.startsWith("if")) {
        open++;
      } else if (directive.equals("endif") && open-- == 0) {
        break;
      } else if (directive.startsWith("el") && open == 0) {
        branches.add(branch(head, at));
        head = at;
      }
    }
    branches.add(branch(head, at));
    List<Branch> possible = new ArrayList<>();
    for (Branch branch : branches) {
      if (branch.holds() == null || branch.holds()) {
        possible.add(branch);
        if (branch.holds() != null) {
          break;
        }
      }
    }
    if (possible.size() > 1 && !possible.stream().allMatch(this::isWhole)) {
      possible = possible.stream().filter(Branch::holdsWithoutFlags).limit(1).toList();
    }
    possible.forEach(branch -> take(branch.from(), branch.to(), depth + 1));
    return at < to ? endOfLine(at) : to;
  }

  private Branch branch(int head, int to) {
    int from = endOfLine(head);
    String directive = String.valueOf(directiveAt(head));
    List<String> test =
        tokens.subList(head + 2, from).stream()
            .map(Token::text)
            .filter(text -> !text.equals("(") && !text.equals(")"))
            .toList();
    boolean isNegated = directive.endsWith("ndef") || test.indexOf("!") == 0;
    boolean asksDefined = directive.endsWith("def") || test.contains("defined");
    List<String> rest = test.stream().filter(it -> !it.matches("!|defined")).toList();
    Boolean holds = directive.equals("else") ? Boolean.TRUE : null;
    if (rest.size() == 1) {
      Macro macro = macroAt(rest.get(0), tokens.get(head).offset(), Map.of());
      String value =
          macro != null && macro.body.size() == 1 ? macro.body.get(0).text() : rest.get(0);
      if (asksDefined ? macro != null : value.matches("\\d+|true|false")) {
        holds = (asksDefined || !value.matches("0+|false")) != isNegated;
      }
    }
    return new Branch(holds, holds != null ? holds : isNegated, from, to);
  }

  private boolean isWhole(Branch branch) {
    int open = 0;
    String last = ";";
    for (int at = branch.from(); at < branch.to(); at++) {
      if (directiveAt(at) != null) {
        at = endOfLine(at) - 1;
      } else {
        last = tokens.get(at).text();
        open += "({".contains(last) ? 1 : ")}".contains(last) ? -1 : 0;
      }
    }
    return open == 0 && ";},".contains(last);
  }

  private @Nullable String directiveAt(int at) {
    if (!tokens.get(at).startsLine() || !tokens.get(at).is("#")) {
      return null;
    }
    return at + 1 < tokens.size() && !tokens.get(at + 1).startsLine()
        ? tokens.get(at + 1).text()
        : "";
  }

  private int endOfLine(int start) {
    int at = start + 1;
    while (at < tokens.size() && !tokens.get(at).startsLine()) {
      at++;
    }
    return at;
  }
}
