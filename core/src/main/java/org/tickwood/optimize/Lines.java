package org.tickwood.optimize;

import org.jspecify.annotations.Nullable;
import org.tickwood.source.Span;

/** Looks at the blanks around a place in a text. */
final class Lines {
  private Lines() {}

  /** The blanks from the start of the line to an offset; null if anything else stands there. */
  static @Nullable String indentAt(String text, int offset) {
    int start = offset;
    while (start > 0 && isBlank(text.charAt(start - 1))) {
      start--;
    }
    return start == 0 || isBreak(text.charAt(start - 1)) ? text.substring(start, offset) : null;
  }

  /** Whether only blanks follow on this line. */
  static boolean endsLine(String text, int offset) {
    int end = offset;
    while (end < text.length() && isBlank(text.charAt(end))) {
      end++;
    }
    return end == text.length() || isBreak(text.charAt(end));
  }

  /** A span, with the line break before it if nothing else stands on its lines. */
  static Span withItsLine(Span span) {
    String text = span.source().text();
    String indent = indentAt(text, span.start());
    if (indent == null || !endsLine(text, span.end())) {
      return span;
    }
    int lineStart = span.start() - indent.length();
    return new Span(
        span.source(), lineStart - (text.startsWith("\r\n", lineStart - 2) ? 2 : 1), span.end());
  }

  static boolean isBreak(char character) {
    return character == '\n' || character == '\r';
  }

  private static boolean isBlank(char character) {
    return character == ' ' || character == '\t';
  }
}
