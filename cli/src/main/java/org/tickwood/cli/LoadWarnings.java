package org.tickwood.cli;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import org.tickwood.text.FindingText;
import picocli.CommandLine;

/** Prints what loading found, but for its notes. A tree that is loaded again is not repeated. */
public final class LoadWarnings {
  private final CommandLine console;
  private final Set<String> printed = new HashSet<>();

  public LoadWarnings(CommandLine console) {
    this.console = console;
  }

  public void print(List<Finding> findings, Mode mode) {
    print(findings, mode, console.getColorScheme().ansi().enabled(), console.getErr()::println);
  }

  /** The same in plain text, to a display. */
  public void print(List<Finding> findings, Mode mode, Consumer<String> display) {
    print(findings, mode, false, display);
  }

  private void print(List<Finding> findings, Mode mode, boolean colour, Consumer<String> out) {
    for (Finding finding : findings) {
      Severity severity = finding.grade().severity(mode);
      if (severity != Severity.NOTE && printed.add(finding.span() + finding.message())) {
        out.accept(FindingText.render(finding, severity, colour));
      }
    }
  }
}
