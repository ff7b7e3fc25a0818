package org.tickwood.script;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tickwood.version.Quirk;

/** Cuts a script into tokens, one at a time. */
final class Lexer {
  /** A literal or a name has its {@code operand}. At the end, the text is empty. */
  record Token(String text, int offset, @Nullable Expression operand) {
    boolean is(String symbol) {
      return operand == null && text.equals(symbol);
    }

    @Nullable Operator operator() {
      return operand == null ? Operator.of(text) : null;
    }

    boolean isDecimal() {
      return text.matches("(?!0[xX])\\d.*");
    }

    String describe() {
      return is("") ? "the end of the script" : "'" + text + "'";
    }
  }

  // A number takes in the letters and lone dots that follow it, so that "12ab" is one bad token.
  private static final String NUMBER =
      "(?<number>0[xX]\\w*+|\\d++(?:\\.(?!\\.)\\d*+)?(?:[eE][+-]\\d)?\\w*+)";
  private static final String SYMBOL = "\\.\\.|&&|\\|\\||[=!<>:+*/-]=|[-+*/&|^~!<>=?:();]";
  private static final Pattern TOKEN =
      Pattern.compile(NUMBER + "|(?<name>[A-Za-z_@]\\w*+)|(?<string>'[^']*+')|" + SYMBOL);
  private static final Pattern FIRST_GRAMMAR_TOKEN =
      Pattern.compile(
          NUMBER
              + "|(?<name>[\\p{L}_@][\\p{L}\\p{M}\\p{Nd}_]*+)|(?<string>'[^']*+'|\"[^\"]*+\")|"
              + SYMBOL);
  private static final Pattern INTEGER = Pattern.compile("\\d+|0[xX]\\p{XDigit}+");
  private static final Pattern REAL = Pattern.compile("\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

  private final String text;
  private final Matcher matcher;
  private final Grammar grammar;
  private int position;
  private int parentheses;

  Lexer(String text, Grammar grammar) {
    this.text = text;
    this.grammar = grammar;
    this.matcher = (grammar.isFirst() ? FIRST_GRAMMAR_TOKEN : TOKEN).matcher(text);
  }

  Token next() throws ScriptSyntaxException {
    skipBlanks();
    int start = position;
    if (start == text.length()) {
      return new Token("", start, null);
    }
    if (!matcher.region(start, text.length()).lookingAt()) {
      throw new ScriptSyntaxException(whyUnreadable(text.codePointAt(start)), start);
    }
    position = matcher.end();
    String word = matcher.group();
    if (grammar.isFirst()) {
      checkInFirstGrammar(word, start);
    }
    return new Token(word, start, operand(word, start));
  }

  private void skipBlanks() throws ScriptSyntaxException {
    int lineBreak = -1;
    for (; position < text.length(); position++) {
      char next = text.charAt(position);
      if (grammar.isFirst()
          && (text.startsWith("\\\n", position) || text.startsWith("\\\r\n", position))) {
        position = text.indexOf('\n', position);
      } else if (next == '\n') {
        lineBreak = position;
      } else if (" \t\r".indexOf(next) < 0) {
        if (lineBreak >= 0 && parentheses == 0 && grammar.has(Quirk.ONE_LINE_SCRIPTS)) {
          throw grammar.refusal(
              "ends a script at a line break, unless a '\\' comes before it", lineBreak);
        }
        return;
      }
    }
  }

  private void checkInFirstGrammar(String word, int start) throws ScriptSyntaxException {
    parentheses += word.equals("(") ? 1 : word.equals(")") ? -1 : 0;
    if (matcher.start("string") >= 0 && word.chars().anyMatch(character -> character > 0x7F)) {
      throw grammar.refusal("takes only ASCII in a string", start);
    } else if (word.matches("(true|false).+")) {
      throw grammar.refusal("takes no name that starts with true or false", start);
    } else if (word.startsWith("@") && grammar.has(Quirk.NO_ROOT_KEYS)) {
      throw grammar.refusal("has no keys with '@'", start);
    } else if (matcher.start("number") >= 0 && text.startsWith(".", position)) {
      throw grammar.refusal("needs a blank between a number and '..'", position);
    }
  }

  private @Nullable Expression operand(String word, int start) throws ScriptSyntaxException {
    if (matcher.start("number") >= 0) {
      return new Expression.Literal(number(word, start));
    }
    if (matcher.start("string") >= 0) {
      return new Expression.Literal(word.substring(1, word.length() - 1));
    }
    if (word.equals("true") || word.equals("false")) {
      long truth = word.equals("true") ? 1 : 0;
      return grammar.isFirst()
          ? new Expression.Literal(truth)
          : new Expression.Literal((double) truth);
    }
    return matcher.start("name") >= 0 ? new Expression.Name(word, start) : null;
  }

  private static Object number(String word, int start) throws ScriptSyntaxException {
    if (INTEGER.matcher(word).matches()) {
      boolean hex = word.regionMatches(true, 0, "0x", 0, 2);
      try {
        return hex ? Long.parseLong(word.substring(2), 16) : Long.parseLong(word);
      } catch (NumberFormatException e) {
        throw new ScriptSyntaxException(word + " does not fit in 64 bits", start);
      }
    }
    if (!REAL.matcher(word).matches()) {
      throw new ScriptSyntaxException("'" + word + "' is not a number", start);
    }
    return Double.parseDouble(word);
  }

  private static String whyUnreadable(int character) {
    return switch (character) {
      case '\'' -> "this string has no closing quote";
      case '"' -> "strings are written in single quotes";
      case '{' -> "scripts name keys without braces";
      case '.' -> "a number needs a digit on both sides of its point";
      default -> "'" + Character.toString(character) + "' has no meaning in a script";
    };
  }
}
