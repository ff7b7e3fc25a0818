package org.tickwood.engine.ticking;

import org.jspecify.annotations.Nullable;
import org.tickwood.node.LongAction;
import org.tickwood.node.Resumable;

/** A long action that makes another at each start, so that only a run tells if it can be saved. */
public interface DelegatingAction extends LongAction {
  /** The action that was made last. */
  @Nullable LongAction delegate();

  /** Makes an action to restore into, and does not start it. */
  @Nullable LongAction newDelegate(Context context);

  /** What saves the state of an action that is at work; null if it must start again. */
  static @Nullable Resumable toSave(LongAction action) {
    LongAction own = ActionProxy.unwrap(action);
    return resumable(own instanceof DelegatingAction maker ? maker.delegate() : own);
  }

  /** What restores the state of a new agent's action; null if it must start again. */
  static @Nullable Resumable toRestore(LongAction own, Context context) {
    return resumable(own instanceof DelegatingAction maker ? maker.newDelegate(context) : own);
  }

  private static @Nullable Resumable resumable(@Nullable LongAction action) {
    return action instanceof Resumable resumable ? resumable : null;
  }
}
