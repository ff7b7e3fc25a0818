package org.tickwood.plan;

import org.jspecify.annotations.Nullable;
import org.tickwood.node.Implementation;
import org.tickwood.node.Literals;
import org.tickwood.node.Rule;

/** The Java code behind a plan's nodes, for the prover to set up as the engine does. */
public interface JavaCode {
  /** Null for a node that has none. */
  @Nullable Implementation of(PlanNode node);

  /** The service that is registered for a type. */
  <T> T service(Class<T> type);

  /**
   * How a rule's code may read or change something that it was not set up with, as a phrase whose
   * subject is the rule. It is null if the code does not, and so may be run at load.
   */
  @Nullable String reachOutside(Rule rule);

  /** Runs the checks that a node's rule has asked for on its literals. */
  void checkLiterals(PlanNode node, Literals literals);
}
