package org.tickwood.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.tickwood.source.Edit;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

/** Applies edits to a source's text. */
public final class Edits {
  private Edits() {}

  /**
   * The text after the edits, whose line breaks are made like the source's own. Insertions at one
   * place keep their order.
   *
   * @throws IllegalArgumentException if two edits overlap, or one is for another source
   */
  public static String apply(Source source, Collection<Edit> edits) {
    String text = source.text();
    String lineBreak = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
    List<Edit> inOrder = new ArrayList<>(edits);
    inOrder.sort(
        Comparator.<Edit>comparingInt(edit -> edit.span().start())
            .thenComparingInt(edit -> edit.span().end()));
    StringBuilder result = new StringBuilder(text.length());
    int copied = 0;
    for (Edit edit : inOrder) {
      Span span = edit.span();
      if (!span.source().equals(source) || span.start() < copied) {
        throw new IllegalArgumentException(
            "the edit at " + span + " overlaps another, or is not for " + source);
      }
      result.append(text, copied, span.start());
      result.append(edit.replacement().replaceAll("\r\n?|\n", lineBreak));
      copied = span.end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
