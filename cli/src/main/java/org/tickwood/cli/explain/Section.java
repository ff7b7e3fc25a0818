package org.tickwood.cli.explain;

import org.tickwood.prove.Prover;

/** One topic of the explanation. */
interface Section {
  /** Starts with {@link Page#heading}. The prover's plan has nodes. */
  void print(Prover prover, Page page);
}
