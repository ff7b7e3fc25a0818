package org.tickwood.cpp;

import java.util.List;
import java.util.regex.Pattern;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.Declared;

/** Reads attributes such as {@code _kind="safety"} from the comment right above a class. */
final class ClassComment {
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "(?<![\\w`])("
              + String.join("|", Declared.NAMES)
              + ")[ \\t]*[=:][ \\t]*(?:\"([^\"\\n]*)\"|([\\w;]+))");

  private ClassComment() {}

  static List<Declared> above(Span declaration) {
    Source source = declaration.source();
    String text = source.text();
    int end = declaration.start();
    int start = startOfComments(text, end);
    return ATTRIBUTE
        .matcher(text)
        .region(start, end)
        .results()
        .map(
            it ->
                new Declared(
                    it.group(1),
                    it.group(it.group(2) != null ? 2 : 3),
                    new Span(source, it.start(), it.end())))
        .toList();
  }

  /** Goes up through comments, as far as code or an empty line. */
  private static int startOfComments(String text, int declaration) {
    int start = declaration;
    while (true) {
      int end = start;
      int breaks = 0;
      while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
        breaks += text.charAt(--end) == '\n' ? 1 : 0;
      }
      int line = text.lastIndexOf('\n', end - 1) + 1;
      int opening = text.startsWith("*/", end - 2) ? text.lastIndexOf("/*", end - 3) : -1;
      if (breaks > 1 || (opening < 0 && !text.substring(line, end).strip().startsWith("//"))) {
        return start;
      }
      start = opening < 0 ? line : opening;
    }
  }
}
