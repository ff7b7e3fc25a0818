package org.tickwood.cli.explain;

import java.io.PrintWriter;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.text.FindingText;

/** Lays out the sections. Whatever it is given is printed as text, whoever wrote it. */
final class Page {
  private final Source mainFile;
  private final PrintWriter out;
  private boolean isBlank = true;

  Page(Plan plan, PrintWriter out) {
    this.mainFile = plan.document().source();
    this.out = out;
  }

  void heading(String title) {
    if (!isBlank) {
      out.println();
    }
    isBlank = false;
    line(0, title);
  }

  void line(int depth, String text) {
    out.println("  ".repeat(depth) + FindingText.printable(text));
  }

  /** A label and its text, in two columns. */
  void row(int depth, String label, String text) {
    line(depth, "%-10s %s".formatted(label, text));
  }

  /** A node and its place, with the use of the subtree that it is in. */
  String describe(PlanNode node) {
    Span span = node.span();
    String place = span.source().equals(mainFile) ? "line " : span.file() + ":";
    String within = node.scope().parent() == null ? "" : ", in " + node.scope().path();
    return node + " (" + place + span.line() + within + ")";
  }
}
