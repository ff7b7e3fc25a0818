package org.tickwood.text;

import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import org.tickwood.source.Span;

/**
 * Shows a finding as a compiler would:
 *
 * <pre>
 * dock.xml:4:7: error: Sequnce is not a known node [unknown-node]
 *     4 |       &lt;Sequnce&gt;
 *       |       ^^^^^^^^^
 *   help: write Sequence
 * </pre>
 */
public final class FindingText {
  private static final int WINDOW = 120;
  private static final int LEAD_IN = 30;
  private static final String CUT = "...";
  private static final String BOLD = "1";
  private static final String GREEN = "1;32";
  private static final String CYAN = "1;36";

  private final StringBuilder out = new StringBuilder();
  private final boolean colour;

  private FindingText(boolean colour) {
    this.colour = colour;
  }

  /** Plain text of several lines, with no line break after the last. */
  public static String render(Finding finding, Mode mode) {
    return render(finding, finding.grade().severity(mode), false);
  }

  /** The same at a chosen severity, and with ANSI colours if asked. */
  public static String render(Finding finding, Severity severity, boolean colour) {
    FindingText text = new FindingText(colour);
    String tint =
        switch (severity) {
          case ERROR -> "1;31";
          case WARNING -> "1;33";
          case NOTE -> CYAN;
        };
    String headline = finding.message() + " [" + finding.rule().name() + "]";
    text.place("", finding.span(), severity.toString(), tint, headline);
    for (Finding.Remark remark : finding.remarks()) {
      text.place("\n  ", remark.span(), "see", CYAN, remark.message());
    }
    String suggestion = finding.suggestion();
    if (suggestion != null) {
      text.out.append("\n  ").append(text.paint(GREEN, "help: ")).append(printable(suggestion));
    }
    return text.out.toString();
  }

  /**
   * Users' text on one line and of the same length, without the characters that would steer a
   * terminal or reorder what it shows.
   */
  public static String printable(String text) {
    char[] shown = text.toCharArray();
    for (int i = 0; i < shown.length; i++) {
      shown[i] =
          switch (Character.getType(shown[i])) {
            case Character.CONTROL -> "\t\r\n".indexOf(shown[i]) >= 0 ? ' ' : '\uFFFD';
            case Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                '\uFFFD';
            default -> shown[i];
          };
    }
    return new String(shown);
  }

  private void place(String before, Span span, String label, String tint, String message) {
    out.append(before);
    if (!span.equals(Span.NOWHERE)) {
      out.append(paint(BOLD, printable(span + ": ")));
    }
    out.append(paint(tint, label + ": ")).append(printable(message));
    excerpt(span, tint);
  }

  private void excerpt(Span span, String tint) {
    String text = span.source().text();
    int lineStart = span.start() - span.column() + 1;
    int lineEnd = span.start();
    while (lineEnd < Math.min(text.length(), span.start() + WINDOW + 1)
        && "\r\n".indexOf(text.charAt(lineEnd)) < 0) {
      lineEnd++;
    }
    int from =
        lineEnd - lineStart <= WINDOW ? lineStart : Math.max(lineStart, span.start() - LEAD_IN);
    int to = Math.min(lineEnd, from + WINDOW);
    if (from == to) {
      return;
    }
    String lead = (from > lineStart ? CUT : "") + printable(text.substring(from, span.start()));
    String rest = printable(text.substring(span.start(), to)) + (to < lineEnd ? CUT : "");
    String number = Integer.toString(span.line());
    String margin = " ".repeat(Math.max(5, number.length()));
    String carets = "^".repeat(Math.max(1, width(text, span.start(), Math.min(span.end(), to))));
    out.append('\n').append(margin.substring(number.length())).append(number).append(" | ");
    out.append(lead).append(rest.stripTrailing()).append('\n').append(margin).append(" | ");
    out.append(" ".repeat(width(lead, 0, lead.length()))).append(paint(tint, carets));
  }

  /** Terminal cells: East Asian scripts take two for each character. */
  private static int width(String text, int from, int to) {
    int cells = to - from;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      cells += (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) ? 1 : 0;
    }
    return cells;
  }

  private String paint(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
