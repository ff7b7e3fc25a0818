package org.tickwood.wiring;

import org.tickwood.node.Tick;

/** A port that names an entry whose writes the node watches. */
public interface UpdatePort {
  /** Whether the entry has been written since this last gave true. Halts keep what it has seen. */
  boolean takeUpdate(Tick tick);
}
