package org.tickwood.engine.ticking;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One executable form of a plan: plain, or with an observing aspect around every node. Both use the
 * same state, so an agent can move from one to the other between ticks.
 */
final class TreeVariant {
  private final Node[] nodes;

  // Racy on purpose: every value that they take is right, and holds only final state.
  private Tickable entry;
  private @Nullable Tickable lasting;

  TreeVariant(Node[] nodes, Tiering tiering) {
    this.nodes = nodes;
    this.entry = nodes[1];
    install(tiering.entryFor(nodes[1], this::install));
  }

  private void install(Tickable next) {
    entry = next;
    if (!next.isProvisional()) {
      lasting = next;
    }
  }

  /** The lasting entry has a call of its own, which the JIT makes direct if it meets no other. */
  int tick(Context context) {
    Tickable direct = lasting;
    return direct != null ? direct.tick(context) : NonInlinedCalls.tick(entry, context);
  }

  Tickable entry() {
    return entry;
  }

  Node node(int uid) {
    return nodes[uid];
  }

  TreeVariant observed(Function<Node, Aspect> reporter, Tiering tiering) {
    Node[] observed = new Node[nodes.length];
    for (int uid = nodes.length - 1; uid > 0; uid--) {
      Node own = nodes[uid].withChildren(child -> observed[child.planned().uid()]);
      observed[uid] = new WrappedNode(reporter.apply(own), own);
    }
    return new TreeVariant(observed, tiering);
  }
}
