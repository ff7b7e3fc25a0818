package org.tickwood.engine.ticking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;

/**
 * Saves the writes of halt handlers from an error that drops a snapshot's other pending writes. A
 * handler's write says that the work has stopped, and that stays true whatever becomes of the tick.
 */
final class SnapshotRecovery {
  /** Outer ones come before those inside them. */
  private final List<Snapshot> all;

  private final Map<PlanNode, List<Snapshot.Buffer>> byChild = new HashMap<>();
  private final Map<Slot, Snapshot.Buffer> bySlot = new LinkedHashMap<>();

  SnapshotRecovery(List<Snapshot> all) {
    this.all = List.copyOf(all);
    for (Snapshot snapshot : all) {
      for (Snapshot.Buffer buffer : snapshot.buffers) {
        PlanNode child = Objects.requireNonNull(buffer.own().seenBy());
        byChild.computeIfAbsent(child, first -> new ArrayList<>()).add(buffer);
        bySlot.put(buffer.own(), buffer);
      }
    }
  }

  boolean isEmpty() {
    return bySlot.isEmpty();
  }

  /**
   * Called after a node's halt, with the version from before it. Snapshots below that node have
   * committed as part of the halt, so only those around it hold anything back.
   */
  void keepWritesSince(Context context, PlanNode halted, long version) {
    for (PlanNode node = halted; node != null; node = node.parent()) {
      List<Snapshot.Buffer> buffers = byChild.getOrDefault(node, List.of());
      for (int i = 0; i < buffers.size(); i++) {
        Snapshot.Buffer buffer = buffers.get(i);
        if (context.state[buffer.own().history()] > version) {
          transfer(context, buffer.own(), buffer.kept());
        }
      }
    }
  }

  /** Outermost first. */
  List<Snapshot> around(PlanNode node) {
    PlanNode parent = node.parent();
    return parent == null || isEmpty()
        ? List.of()
        : all.stream().filter(it -> it.parallel.contains(parent)).toList();
  }

  /** The snapshots around one node that are not open while another is ticked, outermost first. */
  List<Snapshot> aroundOnly(PlanNode node, PlanNode ticked) {
    PlanNode parent = node.parent();
    return parent == null || parent.contains(ticked) || isEmpty()
        ? List.of()
        : around(node).stream().filter(it -> !it.parallel.contains(ticked)).toList();
  }

  /** Opens every snapshot anew, so that its children see the blackboard as it stands. */
  void dropPendingWrites(Context context) {
    all.forEach(snapshot -> snapshot.open(context));
  }

  /** Commits the kept writes that have not reached the blackboard, and nothing else. */
  void recover(Context context) {
    List<Snapshot.Buffer> pending =
        bySlot.values().stream().filter(buffer -> isPending(context, buffer)).toList();
    if (pending.isEmpty()) {
      return;
    }
    dropPendingWrites(context);
    for (Snapshot.Buffer buffer : pending) {
      transfer(context, buffer.kept(), buffer.own());
      context.touch(buffer.own());
    }
    for (int i = all.size() - 1; i >= 0; i--) {
      all.get(i).commitAfterHalt(context, Move.RUNNING);
    }
  }

  /** A later halt's write on the way out replaces a kept one, and the outermost commit ends it. */
  private boolean isPending(Context context, Snapshot.Buffer buffer) {
    long written = context.state[buffer.kept().history()];
    Snapshot.Buffer outermost = buffer;
    for (Snapshot.Buffer outer = buffer; outer != null; outer = bySlot.get(outer.shared())) {
      if (context.state[outer.kept().history()] > written) {
        return false;
      }
      outermost = outer;
    }
    return written > context.state[outermost.window() + 1];
  }

  private static void transfer(Context context, Slot from, Slot to) {
    context.copy(from.index(), to.index());
    System.arraycopy(
        context.state, from.history(), context.state, to.history(), Slot.HISTORY_CELLS);
  }
}
