package org.tickwood.engine.ticking;

import org.tickwood.node.Move;

/** A part of a tree that can be ticked, interpreted or generated. */
public abstract class Tickable {
  protected Tickable() {}

  /** Returns the {@link Move} of its status. */
  public abstract int tick(Context context);

  /** Whether it only stands in until generated code is ready. */
  public boolean isProvisional() {
    return false;
  }
}
