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
}
