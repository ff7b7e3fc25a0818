package org.tickwood.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.tickwood.source.Severity;
import org.tickwood.source.Span;
import org.tickwood.text.FindingText;
import org.tickwood.workspace.check.Reported;

/** The values of {@code check --format}. */
enum Report {
  TEXT,
  JSON,
  SARIF,
  GITHUB;

  /**
   * Writes the findings in this format.
   *
   * @param spellings how the caller wrote the names of files, since a script may look for those
   */
  void write(
      List<Reported> findings, Map<String, String> spellings, boolean colour, PrintWriter out)
      throws IOException {
    switch (this) {
      case TEXT ->
          findings.forEach(
              each ->
                  out.println(FindingText.render(each.finding(), each.severity(), colour) + "\n"));
      case JSON -> new JsonLines(spellings).write(findings, out);
      case SARIF -> Sarif.write(findings, out);
      case GITHUB -> findings.forEach(each -> out.println(annotation(each)));
    }
  }

  /** A workflow command of GitHub Actions. */
  private static String annotation(Reported reported) {
    Span span = reported.span();
    return "::"
        + (reported.severity() == Severity.NOTE ? "notice" : reported.severity())
        + (" file=" + escape(span.file()).replace(":", "%3A").replace(",", "%2C"))
        + (",line=" + span.line() + ",col=" + span.column())
        + (",title=" + reported.rule())
        + ("::" + escape(reported.fullMessage()));
  }

  private static String escape(String text) {
    return FindingText.printable(
        text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
