package org.tickwood.source;

import java.util.List;

/**
 * One sort of finding.
 *
 * @param name the stable name that reports and settings use, such as {@code parallel-write-write}
 * @param summary what the rule finds and why that matters, as the rule reference shows it
 */
public record RuleInfo(String name, String summary) {
  /** Every stage has a limit to enforce, so they share this rule. */
  public static final RuleInfo LIMIT =
      new RuleInfo(
          "limit",
          "A file is too large for Tickwood. The limits are 32 MB for a file, 5,000"
              + " attributes for a tag, 512 levels of nesting, 1,000,000 nodes and 128 MB of"
              + " attributes once subtrees are expanded, and 256 levels in a script.");

  public Finding at(Span span, Grade grade, String message) {
    return new Finding(this, grade, span, message, null, null, List.of(), List.of());
  }
}
