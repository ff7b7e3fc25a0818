package org.tickwood.source;

/** The characters from {@code start} up to {@code end} of a source. */
public record Span(Source source, int start, int end) {
  /** The place of what was declared in Java and stands in no file. */
  public static final Span NOWHERE = new Span(new Source("<java>", ""), 0, 0);

  public String file() {
    return source.name();
  }

  public int line() {
    return source.line(start);
  }

  public int column() {
    return source.column(start);
  }

  public String text() {
    return source.text().substring(start, end);
  }

  /** As compilers write it: {@code file:line:column}. */
  @Override
  public String toString() {
    return file() + ":" + line() + ":" + column();
  }
}
