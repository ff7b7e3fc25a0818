package org.tickwood.source;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The text of one file, under the name by which the user gave it. */
public final class Source {
  private final String name;
  private final String text;
  private volatile int @Nullable [] lineStarts;

  public Source(String name, String text) {
    this.name = name;
    this.text = text;
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** The line of an offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column of an offset, from 1, in UTF-16 code units. */
  public int column(int offset) {
    return offset - lineStarts()[line(offset) - 1] + 1;
  }

  /** One line, without its line break. */
  public String lineText(int line) {
    int[] starts = lineStarts();
    int end = line < starts.length ? starts[line] : text.length();
    return text.substring(starts[line - 1], end).stripTrailing();
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = IntStream.rangeClosed(0, text.length()).filter(this::startsLine).toArray();
      lineStarts = starts;
    }
    return starts;
  }

  private boolean startsLine(int offset) {
    char before = offset == 0 ? '\n' : text.charAt(offset - 1);
    return before == '\n' || (before == '\r' && !text.startsWith("\n", offset));
  }

  @Override
  public String toString() {
    return name;
  }
}
