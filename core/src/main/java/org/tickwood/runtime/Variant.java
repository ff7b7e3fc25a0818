package org.tickwood.runtime;

/**
 * One executable form of a plan: plain, or with an observing aspect around every node. Both use the
 * same state, so an agent can move from one to the other between ticks.
 */
final class Variant {
  private final Node[] nodes;

  /** Racy on purpose: every value that it takes is right, and holds only final state. */
  Tickable entry;

  Variant(Node[] nodes, Tiering tiering) {
    this.nodes = nodes;
    this.entry = nodes[1];
    this.entry = tiering.entryFor(nodes[1], generated -> entry = generated);
  }

  Node node(int uid) {
    return nodes[uid];
  }

  Variant observed(Tiering tiering) {
    Node[] observed = new Node[nodes.length];
    for (int uid = nodes.length - 1; uid > 0; uid--) {
      Node own = nodes[uid].withChildren(child -> observed[child.planned().uid()]);
      observed[uid] = new WrappedNode(new Reporting(own.planned(), own.cell()), own);
    }
    return new Variant(observed, tiering);
  }
}
