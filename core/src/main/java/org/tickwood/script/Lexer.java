package org.tickwood.script;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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

    String describe() {
      return is("") ? "the end of the script" : "'" + text + "'";
    }
  }

  // A number takes in the letters and lone dots that follow it, so that "12ab" is one bad token.
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<number>0[xX]\\w*+|\\d++(?:\\.(?!\\.)\\d*+)?(?:[eE][+-]\\d)?\\w*+)"
              + "|(?<name>[A-Za-z_@]\\w*+)"
              + "|'(?<string>[^']*+)'"
              + "|\\.\\.|&&|\\|\\||[=!<>:+*/-]=|[-+*/&|^~!<>=?:();]");
  private static final Pattern INTEGER = Pattern.compile("\\d+|0[xX]\\p{XDigit}+");
  private static final Pattern REAL = Pattern.compile("\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

  private final String text;
  private final Matcher matcher;
  private int position;

  Lexer(String text) {
    this.text = text;
    this.matcher = TOKEN.matcher(text);
  }

  Token next() throws ScriptSyntaxException {
    while (position < text.length() && " \t\r\n".indexOf(text.charAt(position)) >= 0) {
      position++;
    }
    int start = position;
    if (start == text.length()) {
      return new Token("", start, null);
    }
    if (!matcher.region(start, text.length()).lookingAt()) {
      throw new ScriptSyntaxException(whyUnreadable(text.codePointAt(start)), start);
    }
    position = matcher.end();
    String word = matcher.group();
    return new Token(word, start, operand(word, start));
  }

  private @Nullable Expression operand(String word, int start) throws ScriptSyntaxException {
    if (matcher.start("number") >= 0) {
      return new Expression.Literal(number(word, start));
    }
    if (matcher.start("string") >= 0) {
      return new Expression.Literal(word.substring(1, word.length() - 1));
    }
    if (word.equals("true") || word.equals("false")) {
      return new Expression.Literal(word.equals("true") ? 1.0 : 0.0);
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
