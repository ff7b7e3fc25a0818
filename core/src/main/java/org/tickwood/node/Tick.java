package org.tickwood.node;

/** What an action or a rule is handed. It is valid only during the call that receives it. */
public interface Tick extends View {
  /** Asks for the next tick to come at once, so that RUNNING only yields. */
  void wake();

  /** Something that any thread may keep and run, to ask for a tick once its work is done. */
  Runnable waker();

  /** Ends the results that are cached with {@code _cache_on} and this event. */
  void raise(String event);
}
