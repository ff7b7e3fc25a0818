package org.tickwood.prove;

import static org.assertj.core.api.Assertions.fail;

import java.time.Duration;
import java.util.function.Consumer;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.xml.XmlReader;

/** Puts questions to the prover in few words. */
final class Asked {
  private Asked() {}

  static Prover about(String tree) {
    return about(new Nodes(), tree);
  }

  /** Takes a tree over the leaves of {@link RandomPlans#MODELS}. */
  static Prover about(Nodes nodes, String tree) {
    String xml =
        "<root BTCPP_format='4'><BehaviorTree ID='Main'>"
            + tree
            + "</BehaviorTree>"
            + RandomPlans.MODELS
            + "</root>";
    return new Prover(new Loader(nodes).plan(XmlReader.read("tree.xml", xml)), Mode.DEFAULT);
  }

  static Claim claim(Prover prover, String text) {
    Consumer<Finding> fails = fault -> fail(fault.toString());
    Assertion assertion =
        Assertion.parse(new Span(new Source("assertion", text), 0, text.length()), fails);
    return Claim.of(assertion, prover, prover.plan().scopes().get(0), fails);
  }

  static Result search(Prover prover, String text) {
    return prover.search(claim(prover, text), Duration.ofMillis(100));
  }

  /** "none", "endless", the number of ticks of the run that is found, or why it is undecided. */
  static String outcome(Result result) {
    if (result instanceof Result.Found found) {
      return found.run().isEndless() ? "endless" : String.valueOf(found.run().ticks());
    }
    return result instanceof Result.Undecided doubt ? doubt.reason().toString() : "none";
  }
}
