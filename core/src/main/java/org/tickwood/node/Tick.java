package org.tickwood.node;

/**
 * The context that an action, a control or a decorator is called with. Pass it to ports to read and
 * write them. It is valid only during the call that receives it.
 */
public interface Tick extends View {
  /** Asks for the next tick to come at once, instead of at the next period. */
  void wake();

  /** Something that any thread may keep and run, to ask for a tick once its work is done. */
  Runnable waker();

  /**
   * Signals an event: each condition that lists it in {@code _cache_on} drops its cached result.
   */
  void raise(String event);
}
