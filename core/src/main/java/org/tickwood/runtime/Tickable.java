package org.tickwood.runtime;

/** A part of a tree that can be ticked, interpreted or generated. */
public abstract class Tickable {
  protected Tickable() {}

  /** Returns the {@link Move} of its status. */
  public abstract int tick(Context context);
}
