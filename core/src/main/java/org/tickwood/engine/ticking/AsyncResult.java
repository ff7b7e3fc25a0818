package org.tickwood.engine.ticking;

/**
 * The latest result of an async condition. A reload keeps it, since the condition cannot be asked
 * at once, and its stale answer would halt the work that it guards.
 */
public interface AsyncResult {
  /** Takes over the result of the same condition in an earlier tree, if its inputs are the same. */
  void takeOver(Context next, AsyncResult earlier, Context old);
}
