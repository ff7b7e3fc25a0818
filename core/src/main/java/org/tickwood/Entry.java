package org.tickwood;

import org.tickwood.engine.ticking.OutputPort;

/**
 * A handle to one key of the main tree's blackboard, for reading and writing it without a look-up.
 * Get it from {@link Program#entry}. It is valid for every instance of that program.
 */
public final class Entry {
  private final Program program;
  private final OutputPort output;

  /** Copied here so that the commonest write needs no further object. */
  final int quickIndex;

  Entry(Program program, OutputPort output) {
    this.program = program;
    this.output = output;
    this.quickIndex = output.quickIndex();
  }

  boolean isOf(Program own) {
    return own.equals(program);
  }

  OutputPort in(Program own) {
    if (!isOf(own)) {
      throw foreign();
    }
    return output;
  }

  private IllegalArgumentException foreign() {
    return new IllegalArgumentException(
        "the entry '"
            + this
            + "' is from another program; get it from the Program that this instance was"
            + " made from");
  }

  @Override
  public String toString() {
    return output.slot().key().name();
  }
}
