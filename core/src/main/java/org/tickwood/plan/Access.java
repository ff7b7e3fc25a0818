package org.tickwood.plan;

import org.jspecify.annotations.Nullable;
import org.tickwood.source.Span;

/**
 * One place where a node may read or write an entry.
 *
 * @param key null if it is known only at run time
 * @param name the key as the node names it, before remapping
 * @param via the port or attribute
 */
public record Access(
    PlanNode node, @Nullable Key key, Access.Way way, String name, String via, Span span) {
  /** What is done to the entry. */
  public enum Way {
    READ,
    WRITE,
    /** Through a port that no model declares. */
    UNKNOWN
  }

  public boolean reads() {
    return way == Way.READ;
  }

  public boolean writes() {
    return way == Way.WRITE;
  }
}
