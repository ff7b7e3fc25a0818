package org.tickwood.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.tree.Tree;

/** Finds the comments of the form {@code <!-- tickwood-assert TEXT -->}. */
public final class AssertionComments {
  private static final String WORD = "tickwood-assert";
  private static final Pattern START = Pattern.compile("<!--\\s*+" + WORD + "(?![\\w-])");

  private AssertionComments() {}

  /** The TEXT of each one inside a tree's tags. */
  public static List<Span> in(Tree tree) {
    Source source = tree.span().source();
    Span root = tree.root().extent();
    if (!root.source().equals(source) || root.end() <= tree.span().end()) {
      return List.of();
    }
    // Only comments can stand between the top node and the end tag.
    String text = source.text();
    int end = text.indexOf('<', root.end());
    while (end >= 0 && text.startsWith("<!--", end) && text.indexOf("-->", end) > 0) {
      end = text.indexOf('<', text.indexOf("-->", end));
    }
    return between(source, tree.span().end(), end < 0 ? text.length() : end);
  }

  /** The same for a whole file. */
  public static List<Span> in(Source source) {
    return source.text().contains(WORD) ? between(source, 0, source.text().length()) : List.of();
  }

  private static List<Span> between(Source source, int from, int to) {
    List<Span> found = new ArrayList<>();
    String text = source.text().substring(from, to);
    Matcher start = START.matcher(text);
    for (int at = text.indexOf("<!--"); at >= 0; ) {
      int close = text.indexOf("-->", at + "<!--".length());
      if (close < 0) {
        break;
      }
      if (start.region(at, close).lookingAt()) {
        String own = text.substring(start.end(), close);
        int first = from + close - own.stripLeading().length();
        found.add(new Span(source, first, first + own.strip().length()));
      }
      at = text.indexOf("<!--", close);
    }
    return found;
  }
}
