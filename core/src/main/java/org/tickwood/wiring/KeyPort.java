package org.tickwood.wiring;

import org.tickwood.node.Tick;

/** A port that names an entry which the node writes or removes. */
public interface KeyPort {
  /** Removes the entry, unless it belongs to another blackboard. */
  void remove(Tick tick);

  /** Stores a literal or a copy of another entry. False if that entry has no value. */
  boolean assign(Tick tick, RawPort source);
}
