package org.tickwood.prove;

/**
 * Stand-ins that also implement this give the loader their own prover, so that a tool which goes on
 * to ask about the tree has it planned and analyzed only once. The loader has no method for that,
 * since a prover is not part of the exported API.
 */
public interface ProverSource {
  /** The prover of the document that is being loaded, in the loader's mode. */
  Prover prover();
}
