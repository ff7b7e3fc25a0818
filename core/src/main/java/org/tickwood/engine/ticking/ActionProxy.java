package org.tickwood.engine.ticking;

import org.tickwood.node.LongAction;

/** Takes the place of an agent's long action for a while after a reload or a restore. */
public interface ActionProxy extends LongAction {
  /** The object that does the work at present. */
  LongAction target();

  /** The user's own object, behind any proxies. */
  static LongAction unwrap(LongAction action) {
    return action instanceof ActionProxy proxy ? unwrap(proxy.target()) : action;
  }

  /** Puts it in the place of the agent's own object. */
  default void install(Context context, ActionNode.Working work) {
    context.locals[work.local()] = this;
    context.extras().hasProxies = true;
  }

  /**
   * For a context that has been left, once nothing is stopping in it. An action that goes on keeps
   * that context alive, and its proxies would keep the ones before it, without end.
   */
  static void dropAll(Context left) {
    if (left.hasProxies() && !left.hasStoppingActions()) {
      for (int i = 0; i < left.locals.length; i++) {
        if (left.locals[i] instanceof ActionProxy) {
          left.locals[i] = null;
        }
      }
    }
  }
}
