package org.tickwood.cli.test;

import static org.tickwood.text.FindingText.printable;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tickwood.cli.Paint;
import org.tickwood.source.Finding;
import org.tickwood.source.Severity;
import org.tickwood.testkit.scenario.Coverage;
import org.tickwood.testkit.scenario.TickTrace;
import org.tickwood.text.FindingText;
import org.tickwood.tree.TreeNode;

/** Verdicts and coverage, for people. */
final class TextReport {
  private static final String INDENT = "    ";

  private final PrintWriter out;
  private final boolean colour;

  TextReport(PrintWriter out, boolean colour) {
    this.out = out;
    this.colour = colour;
  }

  void print(Verdict verdict) {
    Paint paint =
        switch (verdict.result()) {
          case PASSED -> Paint.GREEN;
          case FAILED -> Paint.RED;
          case UPDATED, UNCHECKED -> Paint.YELLOW;
        };
    String label = "%-9s".formatted(verdict.result());
    out.println(paint.on(label, colour) + " " + printable(verdict.scenario()));
    for (Finding warning : verdict.warnings()) {
      printIndented(FindingText.render(warning, Severity.WARNING, colour));
    }
    if (verdict.result() == Verdict.Result.UNCHECKED) {
      printTicks(verdict.ticks());
    }
    if (verdict.failure() != null) {
      verdict.failure().lines().forEach(line -> printIndented(printable(line)));
    }
    out.flush();
  }

  /** Equal ticks in a row share a line. */
  private void printTicks(List<TickTrace> ticks) {
    Map<String, Object> before = Map.of();
    for (int first = 0, end = 0; first < ticks.size(); first = end) {
      TickTrace tick = ticks.get(first);
      while (end < ticks.size() && ticks.get(end).equals(tick)) {
        end++;
      }
      String number = end == first + 1 ? "tick " + end : "ticks " + (first + 1) + "-" + end;
      String entries = tick.blackboard().equals(before) ? "" : "  " + tick.blackboard();
      String calls = tick.calls().isEmpty() ? "" : "  " + String.join(", ", tick.calls());
      out.println(
          INDENT
              + number
              + "  "
              + Paint.of(tick.status()).on(tick.status().name(), colour)
              + printable(calls + entries));
      before = tick.blackboard();
    }
  }

  void print(List<Coverage.OfFile> files) {
    for (Coverage.OfFile file : files) {
      out.println(
          "%s: %d of %d nodes ticked (%d%%)"
              .formatted(
                  printable(file.file()),
                  file.ticked(),
                  file.nodes(),
                  file.ticked() * 100L / file.nodes()));
      for (TreeNode node : file.missed()) {
        String below = node.children().isEmpty() ? "" : ", nor anything below it";
        printIndented(
            printable(
                "%s:%d:%d: %s was never ticked%s"
                    .formatted(
                        file.file(),
                        node.span().line(),
                        node.span().column(),
                        node.name(),
                        below)));
      }
    }
  }

  void printTotals(Map<Verdict.Result, Integer> totals) {
    out.println(
        totals.entrySet().stream()
            .map(total -> total.getValue() + " " + total.getKey())
            .collect(Collectors.joining(", ")));
    if (totals.containsKey(Verdict.Result.UNCHECKED)) {
      out.println(
          "A scenario is unchecked if it has no \"expect\". Run with --update to record"
              + " what happened as its \"expect\".");
    }
  }

  private void printIndented(String lines) {
    lines.lines().forEach(line -> out.println(INDENT + line));
  }
}
