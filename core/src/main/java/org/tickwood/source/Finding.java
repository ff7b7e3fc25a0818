package org.tickwood.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One problem in a user's file.
 *
 * @param key the blackboard key that it is about, if any
 * @param suggestion how to mend it
 * @param remarks other places that take part
 * @param edits a mend that is safe to apply unseen; empty if there is none
 */
public record Finding(
    RuleInfo rule,
    Grade grade,
    Span span,
    String message,
    @Nullable String key,
    @Nullable String suggestion,
    List<Remark> remarks,
    List<Edit> edits) {

  /** A second place, and its part in the finding. */
  public record Remark(Span span, String message) {}

  public Finding {
    remarks = List.copyOf(remarks);
    edits = List.copyOf(edits);
  }

  public Finding saying(String message) {
    return new Finding(rule, grade, span, message, key, suggestion, remarks, edits);
  }

  public Finding graded(Grade grade) {
    return new Finding(rule, grade, span, message, key, suggestion, remarks, edits);
  }

  public Finding about(String key) {
    return new Finding(rule, grade, span, message, key, suggestion, remarks, edits);
  }

  public Finding suggesting(String suggestion) {
    return new Finding(rule, grade, span, message, key, suggestion, remarks, edits);
  }

  public Finding with(List<Remark> remarks) {
    return new Finding(rule, grade, span, message, key, suggestion, remarks, edits);
  }

  public Finding mendedBy(Edit... edits) {
    return new Finding(rule, grade, span, message, key, suggestion, remarks, List.of(edits));
  }

  @Override
  public String toString() {
    return span + ": " + message + " [" + rule.name() + "]";
  }
}
