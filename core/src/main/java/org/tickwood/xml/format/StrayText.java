package org.tickwood.xml.format;

import java.util.List;
import java.util.regex.Pattern;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;

/** Reports text among the nodes of a file. It is ignored, and often a tag that lost its start. */
record StrayText(List<Finding> findings) {
  private static final int MOST_SHOWN = 40;
  private static final Pattern ATTRIBUTE = Pattern.compile("\\w+\\s*=\\s*[\"']");

  void check(Element element) {
    if (element.endTagStart() < 0) {
      return;
    }
    int from = element.span().end();
    for (Element child : element.children()) {
      checkGap(element, from, child.extent().start());
      from = child.extent().end();
      // Entries hold descriptions, and other tools keep their own elements in <root>.
      if (element.name().equals("root")
          ? Reading.SECTIONS.contains(child.name())
          : !element.name().equals("TreeNodesModel")) {
        check(child);
      }
    }
    checkGap(element, from, element.endTagStart());
  }

  private void checkGap(Element parent, int from, int to) {
    String text = parent.span().source().text();
    int start = from;
    while (start < to && (text.charAt(start) <= ' ' || text.startsWith("<!--", start))) {
      start =
          text.charAt(start) == '<'
              ? text.indexOf("-->", start + "<!--".length()) + "-->".length()
              : start + 1;
    }
    if (start < to) {
      String line =
          text.substring(start, Math.min(to, start + MOST_SHOWN))
              .lines()
              .findFirst()
              .orElse("")
              .strip();
      Span span = new Span(parent.span().source(), start, start + line.length());
      findings.add(
          XmlRules.STRAY_TEXT
              .at(
                  span,
                  // A doubled > or a stray comma loses nothing.
                  line.chars().anyMatch(Character::isLetterOrDigit) ? Grade.WARNING : Grade.NOTE,
                  "the text '" + line + "' is outside any tag, so it is ignored")
              .suggesting(
                  ATTRIBUTE.matcher(line).lookingAt()
                      ? "if it is an attribute, move it inside its tag"
                      : "if it is a node, start it with <; if it is a comment, put it in <!-- -->"));
    }
  }
}
