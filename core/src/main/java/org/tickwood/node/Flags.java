package org.tickwood.node;

/** One flag for each child of a rule, of which each agent has its own. */
public interface Flags {
  boolean isSet(Tick tick, int child);

  void set(Tick tick, int child);
}
