package org.tickwood.prove;

/** A rule has touched something that the prover cannot follow. The message says what. */
final class Unexplorable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unexplorable(String reason) {
    super(reason, null, false, false);
  }
}
