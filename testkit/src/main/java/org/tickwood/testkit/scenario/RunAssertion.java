package org.tickwood.testkit.scenario;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.prove.Assertion;
import org.tickwood.prove.Claim;
import org.tickwood.prove.Prover;
import org.tickwood.prove.Witness;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

/**
 * An assertion in the language of {@code verify}, which is held against a scenario's one run.
 *
 * @param span its JSON string, with the quotes
 */
record RunAssertion(Assertion assertion, Span span) {
  /** Empty, after a problem, if it is no assertion. */
  static Optional<RunAssertion> of(Json json) {
    String text = json.text();
    if (!json.isText()) {
      return Optional.empty();
    }
    Span whole = new Span(new Source(json.span().file(), text), 0, text.length());
    return Optional.ofNullable(
            Assertion.parse(whole, fault -> json.report(inFile(fault, json.span()))))
        .map(assertion -> new RunAssertion(assertion, json.span()));
  }

  /** Moves a finding from the text into the file. After an escape, their columns differ. */
  private static Finding inFile(Finding fault, Span string) {
    int first = string.start() + 1;
    Span place =
        string.text().contains("\\")
            ? string
            : new Span(string.source(), first + fault.span().start(), first + fault.span().end());
    Finding moved = fault.rule().at(place, fault.grade(), fault.message());
    return fault.suggestion() == null ? moved : moved.suggesting(fault.suggestion());
  }

  /** Null, after a finding, if it names what the tree does not have. */
  @Nullable Witness witness(Prover prover, Consumer<Finding> faults) {
    Claim claim =
        Claim.of(
            assertion,
            prover,
            prover.plan().scopes().get(0),
            fault -> faults.accept(inFile(fault, span)));
    return claim == null ? null : new Witness(prover, claim);
  }

  /** Why the run that a witness has seen fails the test, if it does. */
  Optional<String> failure(Witness witness) {
    int settled = witness.settledIn();
    String problem = null;
    if (assertion.isShownByRun()) {
      problem = settled == 0 ? "does not come true in any tick" : null;
    } else if (settled > 0) {
      problem = "is violated in tick " + settled;
    } else if (witness.waitsSince() > 0) {
      problem = "is still waiting, since tick " + witness.waitsSince() + ", when the run ends";
    }
    return Optional.ofNullable(problem)
        .map(words -> Expectation.at(span, "'" + assertion.text() + "' " + words));
  }
}
