package org.tickwood.testkit.scenario;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.RuleInfo;
import org.tickwood.text.FindingText;

/** A scenario or a file of substitution rules is at fault. The message shows the findings. */
public final class ScenarioException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_SHOWN = 20;

  static final RuleInfo JSON_SYNTAX =
      new RuleInfo("json-syntax", "A scenario file is not valid JSON.");
  static final RuleInfo SCENARIO =
      new RuleInfo(
          "scenario",
          "A field of a scenario is misspelt, is missing, or does not fit the"
              + " scenario's tree.");

  private final transient List<Finding> findings;

  ScenarioException(List<Finding> findings) {
    super(render(findings));
    this.findings = List.copyOf(findings);
  }

  static void throwIfAny(Collection<Finding> findings) {
    if (!findings.isEmpty()) {
      throw new ScenarioException(
          findings.stream()
              .distinct()
              .sorted(
                  Comparator.comparing((Finding finding) -> finding.span().file())
                      .thenComparingInt(finding -> finding.span().start()))
              .toList());
    }
  }

  public List<Finding> findings() {
    return findings;
  }

  private static String render(List<Finding> findings) {
    return findings.stream()
        .limit(MOST_SHOWN)
        .map(finding -> FindingText.render(finding, Mode.DEFAULT))
        .collect(
            Collectors.joining("\n", "", findings.size() > MOST_SHOWN ? "\n... and more" : ""));
  }
}
