package org.tickwood.saving;

import org.tickwood.engine.state.NodeState;
import org.tickwood.engine.ticking.Inbox;

/** Names what was being saved or restored when that failed. */
final class Subjects {
  private Subjects() {}

  static String describe(Object subject) {
    if (subject instanceof NodeState node) {
      return node.planned() + " at " + node.planned().span();
    }
    if (subject instanceof Inbox.Pending letter) {
      return "the mail for the key '" + letter.key() + "'";
    }
    return "the key '" + subject + "'";
  }
}
