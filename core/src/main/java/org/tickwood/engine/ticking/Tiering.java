package org.tickwood.engine.ticking;

import java.util.function.Consumer;

/** Decides when generated code takes over from the interpreter. */
@FunctionalInterface
public interface Tiering {
  /** What to tick at first. Something faster may be installed later, from any thread. */
  Tickable entryFor(Node root, Consumer<Tickable> install);
}
