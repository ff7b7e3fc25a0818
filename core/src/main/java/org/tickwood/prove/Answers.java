package org.tickwood.prove;

import org.tickwood.node.Move;

/**
 * All that a parent can tell of a subtree, which is what its stub may do in a search.
 *
 * @param atStart the statuses that it can give when it is not running
 * @param resumed those that it can give when it is
 * @param ticksWhileHalting whether halting it, or a timer in it, may tick a node
 */
record Answers(int atStart, int resumed, boolean ticksWhileHalting) {
  static final Answers INSTANT = new Answers(Statuses.FINISHED, 0, false);
  static final Answers OF_ACTION = new Answers(Statuses.OF_ACTION, Statuses.OF_ACTION, false);
  static final Answers OF_SLOW_ACTION =
      new Answers(Statuses.of(Move.RUNNING), Statuses.OF_ACTION, false);
  static final Answers ANY = new Answers(Statuses.ANY, Statuses.ANY, false);

  int ever() {
    return atStart | resumed;
  }

  boolean canGive(int outcome) {
    return Statuses.has(ever(), outcome);
  }
}
