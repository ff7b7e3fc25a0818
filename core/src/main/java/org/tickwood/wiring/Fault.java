package org.tickwood.wiring;

/** A mistake that the engine found in a tick. Its message is for the tree's author. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Fault(String problem) {
    super(problem, null, false, false);
  }
}
