package org.tickwood.prove;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Finding;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;

/** The runs that findings rest on, for whoever wants to show more of them than their words. */
public final class Evidence {
  /** What stays the same while a finding gains remarks and mends. */
  private record Subject(RuleInfo rule, Span span, String message) {
    Subject(Finding finding) {
      this(finding.rule(), finding.span(), finding.message());
    }
  }

  private final Map<Subject, Run> runs = new HashMap<>();

  Evidence() {}

  /** Keeps the run, and gives the finding back. */
  public Finding keep(Run run, Finding finding) {
    runs.putIfAbsent(new Subject(finding), run);
    return finding;
  }

  /** Null if the finding rests on no run. */
  public @Nullable Run of(Finding finding) {
    return runs.get(new Subject(finding));
  }
}
