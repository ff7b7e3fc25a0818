package org.tickwood.cpp.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Cuts a file into tokens, and drops its comments. */
final class Lexer {
  /** Stands for a literal that its line does not close. */
  static final String BROKEN = "@";

  private static final Set<String> RAW_PREFIXES = Set.of("R", "LR", "uR", "UR", "u8R");

  private final String text;
  private int at;

  private Lexer(String text) {
    this.text = text;
  }

  static List<Token> tokens(String text) {
    return new Lexer(text).all();
  }

  private List<Token> all() {
    List<Token> tokens = new ArrayList<>();
    boolean isSpaced = true;
    boolean startsLine = true;
    while (at < text.length()) {
      char first = text.charAt(at);
      int start = at;
      if (first <= ' ' || first == '\uFEFF') {
        startsLine |= first == '\n';
        at++;
      } else if (first == '\\' && (peek(1) == '\n' || peek(1) == '\r')) {
        at += peek(1) == '\r' && peek(2) == '\n' ? 3 : 2;
      } else if (first == '/' && peek(1) == '/') {
        at = after("\n") - (text.indexOf('\n', at) < 0 ? 0 : 1);
      } else if (first == '/' && peek(1) == '*') {
        at += 2;
        at = after("*/");
      } else {
        tokens.add(new Token(token(first), start, isSpaced, startsLine));
        isSpaced = false;
        startsLine = false;
        continue;
      }
      isSpaced = true;
    }
    return tokens;
  }

  private String token(char first) {
    int start = at++;
    if (first == '"' || first == '\'') {
      while (at < text.length() && peek(0) != first && peek(0) != '\n') {
        at += peek(0) != '\\' ? 1 : peek(1) == '\r' ? 3 : 2;
      }
      if (peek(0) != first) {
        return BROKEN;
      }
      at++;
    } else if (Character.isJavaIdentifierPart(first)) {
      boolean isNumber = Character.isDigit(first);
      while (isWordPart(peek(0))
          || (isNumber && (peek(0) == '.' || (peek(0) == '\'' && isWordPart(peek(1)))))) {
        at++;
      }
      if (peek(0) == '"' && RAW_PREFIXES.contains(text.substring(start, at))) {
        return rawString();
      }
    } else if (first == '#' && peek(0) == '#') {
      at++;
    }
    return text.substring(start, at);
  }

  /** Gives it as an ordinary literal, so that nothing later needs to know of both. */
  private String rawString() {
    int open = after("(");
    String close = ")" + text.substring(at + 1, Math.max(at + 1, open - 1)) + "\"";
    int end = text.indexOf(close, open);
    at = end < 0 ? text.length() : end + close.length();
    return end < 0 ? BROKEN : quote(text.substring(open, end));
  }

  static String quote(String content) {
    String escaped = content.replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + escaped.replace("\r", "").replace("\n", "\\n") + '"';
  }

  private static boolean isWordPart(char each) {
    return each > ' ' && Character.isJavaIdentifierPart(each);
  }

  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : '\0';
  }

  private int after(String mark) {
    int found = text.indexOf(mark, at);
    return found < 0 ? text.length() : found + mark.length();
  }
}
