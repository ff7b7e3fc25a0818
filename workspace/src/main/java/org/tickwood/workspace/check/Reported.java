package org.tickwood.workspace.check;

import java.util.Comparator;
import org.tickwood.source.Finding;
import org.tickwood.source.Severity;
import org.tickwood.source.Span;

/** A finding at the severity that the mode and the project's settings give it. */
public record Reported(Finding finding, Severity severity) {
  static final Comparator<Reported> BY_PLACE =
      Comparator.comparing((Reported reported) -> reported.span().file())
          .thenComparingInt(reported -> reported.span().start());

  public Span span() {
    return finding.span();
  }

  public String rule() {
    return finding.rule().name();
  }

  /** For formats that have one field for all the words. */
  public String fullMessage() {
    String suggestion = finding.suggestion();
    return suggestion == null ? finding.message() : finding.message() + "\nhelp: " + suggestion;
  }
}
