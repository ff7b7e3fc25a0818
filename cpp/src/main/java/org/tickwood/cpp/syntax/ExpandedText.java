package org.tickwood.cpp.syntax;

import java.util.Arrays;
import java.util.List;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

/** The text that the parser sees, and the way back from it to the file. */
final class ExpandedText {
  private final Source source;
  private final String text;
  private final int[] starts;
  private final int[] origins;

  ExpandedText(Source source, List<Token> tokens) {
    this.source = source;
    starts = new int[tokens.size()];
    origins = new int[tokens.size()];
    StringBuilder out = new StringBuilder();
    boolean afterWord = false;
    for (int at = 0; at < starts.length; at++) {
      Token token = tokens.get(at);
      if (token.isSpaced() || (afterWord && token.isWord())) {
        out.append(token.startsLine() ? '\n' : ' ');
      }
      starts[at] = out.length();
      origins[at] = token.offset();
      out.append(token.text());
      afterWord = token.isWord();
    }
    text = out.toString();
  }

  /** One byte a character, so that the parser's offsets are those of the text. */
  byte[] ascii() {
    byte[] bytes = new byte[text.length()];
    for (int at = 0; at < bytes.length; at++) {
      char each = text.charAt(at);
      bytes[at] = (byte) (each < 128 ? each : '_');
    }
    return bytes;
  }

  String between(int start, int end) {
    return text.substring(start, end);
  }

  Span originOf(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return spanAt(origins.length == 0 ? 0 : origins[found >= 0 ? found : Math.max(0, -found - 2)]);
  }

  /** From an offset of the file to the end of its line. */
  Span spanAt(int start) {
    int end = source.text().indexOf('\n', start);
    String rest = source.text().substring(start, end < 0 ? source.text().length() : end);
    return new Span(source, start, start + rest.stripTrailing().length());
  }
}
