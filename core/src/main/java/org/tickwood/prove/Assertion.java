package org.tickwood.prove;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.script.Expression;
import org.tickwood.source.Finding;
import org.tickwood.source.RuleInfo;
import org.tickwood.source.Span;

/**
 * A statement about all runs of a tree, as it is written.
 *
 * @param first with each atom in it replaced by a name, as {@code second} has
 * @param ticks the bound of {@link Form#WITHIN}
 */
public record Assertion(
    Span span, Form form, Clause first, @Nullable Clause second, int ticks, List<Atom> atoms) {
  /** An assertion that cannot be read, or that names what its tree does not have. */
  public static final RuleInfo FAULTY =
      new RuleInfo(
          "bad-assertion",
          "An assertion has a syntax error, is outside every `<BehaviorTree>`, or names"
              + " a node or key that its tree does not have.");

  /** The shapes that an assertion can have. */
  public enum Form {
    NEVER,
    ALWAYS,
    POSSIBLE,
    /** {@code E only after F} */
    ONLY_AFTER,
    /** {@code E leads to F within N ticks} */
    WITHIN,
    /** {@code E leads to F} */
    EVENTUALLY
  }

  /** What can be said of a node in one tick. */
  enum Event {
    TICKED,
    STARTED,
    SUCCEEDED,
    FAILED,
    HALTED,
    RUNNING
  }

  /** Such as {@code failed(Dock)}. {@code placeholder} stands for it in the expression. */
  record Atom(Event event, String node, Span nodeSpan, String placeholder) {}

  /** An expression, and the offset in the source of its first character. */
  record Clause(Expression expression, int offset) {}

  /**
   * Reads the text of a span.
   *
   * @return null, after a finding, if it is no assertion
   */
  public static @Nullable Assertion parse(Span span, Consumer<Finding> report) {
    return new AssertionParser(span, report).parse();
  }

  public String text() {
    return span.text();
  }

  /** Whether a run that is found for it shows it to be true, and not false. */
  public boolean isShownByRun() {
    return form == Form.POSSIBLE;
  }

  List<Clause> clauses() {
    return second == null ? List.of(first) : List.of(first, second);
  }
}
