package org.tickwood;

import org.tickwood.runtime.Outlet;

/** One entry of the root blackboard, valid for every instance of the program that gave it. */
public final class Entry {
  private final Program program;
  private final Outlet outlet;

  /** Copied here so that the commonest write needs no further object. */
  final int quickIndex;

  Entry(Program program, Outlet outlet) {
    this.program = program;
    this.outlet = outlet;
    this.quickIndex = outlet.quickIndex();
  }

  Outlet in(Program own) {
    if (!own.equals(program)) {
      throw foreign();
    }
    return outlet;
  }

  private IllegalArgumentException foreign() {
    return new IllegalArgumentException("the entry '" + this + "' is from another program");
  }

  @Override
  public String toString() {
    return outlet.slot().key().name();
  }
}
