package org.tickwood.game;

import org.tickwood.node.Literals;

/** The checks on literals that several game nodes make. */
final class Limits {
  private Limits() {}

  static void checkNotNegative(Literals use, String port) {
    double number = use.number(port).orElse(0);
    if (!Double.isFinite(number)) {
      use.refuse(port, "must be a finite number");
    } else if (number < 0) {
      use.refuse(port, "must be 0 or more");
    }
  }

  /** For weights and scores, of which 0 leaves a child out. */
  static void checkPerChild(Literals use, String name) {
    boolean allAreZero = use.childCount() > 0;
    for (int child = 1; child <= use.childCount(); child++) {
      checkNotNegative(use, name + "_" + child);
      allAreZero &= use.number(name + "_" + child).orElse(1) == 0;
    }
    if (allAreZero) {
      use.refuse(name + "_1", "at least one " + name + " must be above 0, or no child can run");
    }
  }
}
