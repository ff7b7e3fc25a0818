package org.tickwood;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.source.Severity;
import org.tickwood.text.FindingText;

/** A tree was refused. The message shows every cause, each with its place and a way to mend it. */
public final class LoadException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_SHOWN = 200;

  private final transient List<Finding> findings;

  LoadException(List<Finding> findings, @Nullable Throwable cause) {
    super(describe(findings, finding -> Severity.ERROR), cause);
    this.findings = List.copyOf(findings);
  }

  /** The findings that stopped the load. */
  public List<Finding> findings() {
    return findings;
  }

  static String describe(List<Finding> findings, Function<Finding, Severity> severity) {
    String shown =
        findings.stream()
            .limit(MOST_SHOWN)
            .map(
                finding ->
                    FindingText.render(finding, severity.apply(finding), false).stripTrailing())
            .collect(Collectors.joining("\n"));
    return findings.size() > MOST_SHOWN
        ? shown + "\n... and " + (findings.size() - MOST_SHOWN) + " more"
        : shown;
  }
}
