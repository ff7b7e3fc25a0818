package org.tickwood.xml.format;

import eu.maveniverse.domtrip.DomTripException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

/** Gives the parser's complaints a place in the file and plain words. */
final class SyntaxErrors {
  private static final Pattern MISMATCH =
      Pattern.compile("expected '</(\\S*)>' but found '</(\\S*)>'");
  private static final Pattern UNCLOSED = Pattern.compile("Unclosed element '<(\\S*)>'");

  private SyntaxErrors() {}

  static Finding explain(Source source, DomTripException fault) {
    String text = source.text();
    String complaint = String.valueOf(fault.getMessage());
    int at = fault.position() < 0 ? text.length() : Math.min(fault.position(), text.length());
    int tagStart = Math.max(0, text.lastIndexOf('<', at - 1));
    Span tag = new Span(source, tagStart, at);

    Matcher mismatch = MISMATCH.matcher(complaint);
    if (mismatch.find()) {
      String open = mismatch.group(1);
      Span opening = unclosed(source, open, tagStart);
      return fatal(tag, "found </" + mismatch.group(2) + "> while <" + open + "> is still open")
          .with(List.of(new Finding.Remark(opening, "it is opened here")))
          .suggesting("close it with </" + open + ">, or end its start tag with />");
    }
    Matcher unclosed = UNCLOSED.matcher(complaint);
    if (unclosed.find()) {
      String open = unclosed.group(1);
      return fatal(unclosed(source, open, at), "the file ends while <" + open + "> is still open")
          .suggesting("close it with </" + open + ">");
    }
    if (complaint.startsWith("Unclosed comment")) {
      int start = text.indexOf("<!--", Math.max(0, text.lastIndexOf("-->") - 1));
      int from = start < 0 ? tagStart : start;
      return fatal(new Span(source, from, text.length()), "this comment is never closed with -->");
    }
    if (complaint.startsWith("Missing attribute value quote")) {
      return fatal(new Span(source, at, at), "a value must stand in straight quotes, \" or '");
    }
    String cause = complaint.lines().findFirst().orElse("").replaceFirst(" at position \\d+.*", "");
    return fatal(tag, cause.substring(0, 1).toLowerCase(Locale.ROOT) + cause.substring(1));
  }

  /** The last start tag of that name before an offset that no end tag answers. */
  private static Span unclosed(Source source, String name, int before) {
    Deque<Span> open = new ArrayDeque<>();
    Matcher tags =
        Pattern.compile("<(/?)" + Pattern.quote(name) + "(?=[\\s>])[^<>]*+>?")
            .matcher(source.text())
            .region(0, before);
    while (tags.find()) {
      if (!tags.group(1).isEmpty()) {
        open.poll();
      } else if (!tags.group().endsWith("/>")) {
        open.push(new Span(source, tags.start(), tags.end()));
      }
    }
    return open.isEmpty() ? new Span(source, before, before) : open.getFirst();
  }

  private static Finding fatal(Span span, String message) {
    return XmlRules.SYNTAX.at(span, Grade.FATAL, message);
  }
}
