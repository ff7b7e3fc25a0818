package org.tickwood.engine.reload;

import java.util.Set;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.state.TreeState;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Halting;
import org.tickwood.engine.ticking.Inbox;
import org.tickwood.plan.Key;

/** Moves an agent to a context that has been read from a saved file. All that ran is halted. */
public final class Restore extends Succession {
  private final Set<String> keptKeys;

  /** The root entries with the names in {@code keptKeys} keep their present values. */
  public Restore(TreeState tree, Context old, Context restored, Set<String> keptKeys) {
    super(old, restored, tree);
    this.keptKeys = keptKeys;
  }

  @Override
  void haltWhatEnds() {
    Halting.haltForHost(old, tree.plan().root());
  }

  @Override
  Key successorOf(Key key) {
    return key;
  }

  @Override
  void fill() {
    for (String name : keptKeys) {
      Key key = tree.machine().rootKey(name);
      Slot slot = old.findSlot(key);
      if (slot != null && old.stored(slot.index()) != null) {
        next.copyEntry(old, slot, next.slot(key));
        next.touch(next.slot(key));
      }
    }
    Inbox inbox = old.knownInbox();
    if (inbox != null) {
      inbox.repeatSignals();
    }
  }
}
