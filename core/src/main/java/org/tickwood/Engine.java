package org.tickwood;

/** How a program's ticks are executed. All three give the same results. */
public enum Engine {
  /** Interprets at first, and switches to generated code once the program is hot, if it can. */
  AUTO,
  /** Generates code at load. */
  GENERATED,
  /** Never generates code. */
  INTERPRETED
}
