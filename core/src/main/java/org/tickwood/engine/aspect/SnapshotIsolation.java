package org.tickwood.engine.aspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.placement.Placement;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Layout;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Snapshot;
import org.tickwood.engine.ticking.Snapshot.Buffer;
import org.tickwood.engine.ticking.Snapshot.Step;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.model.PortModel;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;

/**
 * Snapshot isolation for one Parallel.
 *
 * <p>Nothing is saved or restored. Each child that writes a key in conflict is bound to a private
 * slot for it, so the shared slot stands still while the children are ticked. Aspects around the
 * Parallel fill the private slots on entry, where a child could tell, and publish those that were
 * written on exit. A nested Parallel's shared slot is simply its enclosing child's private one.
 *
 * <p>The time from entry to exit is a window. A private slot has been written in it if its version
 * is above the one at entry, so dropping pending writes takes no work: the next window ignores
 * them.
 */
public final class SnapshotIsolation {
  // Separate aspects fold into generated code, but each costs the interpreter a stack frame. Past
  // these limits they become one loop.
  private static final int MOST_SEPARATE_ASPECTS = 48;
  private static final int MOST_LEVELS_WITH_SEPARATE_ASPECTS = 4;

  private final List<Buffer> buffers = new ArrayList<>();

  private final PlanNode parallel;
  private final boolean deep;
  private final Snapshot snapshot;

  /**
   * Outermost first. Merges that may fail are innermost, so that nothing is published before them.
   */
  private final List<Step> steps = new ArrayList<>();

  private final Map<PlanNode, Map<Key, Slot>> copies = new HashMap<>();

  public SnapshotIsolation(Placement place, KeyIndex index) {
    parallel = place.node();
    deep = place.around().snapshots().size() >= MOST_LEVELS_WITH_SEPARATE_ASPECTS;
    int window = place.layout().cells(2);
    steps.add(new Window(window));
    List<Step> merges = new ArrayList<>();
    for (Sharing sharing : index.sharedUnder(parallel)) {
      if (!sharing.isConflict()) {
        continue;
      }
      Slot shared = place.slot(sharing.key());
      List<Slot> owns = buffer(place.layout(), sharing, shared, window);
      boolean fills = !sharing.writers().stream().allMatch(part -> isBlind(part, shared, index));
      PrivateSlots all =
          new PrivateSlots(shared, owns.get(0), owns.size(), fills, window, parallel);
      if (owns.size() == 1) {
        steps.add(all);
      } else {
        Merge merge = Merge.of(place, all);
        if (DoubleMerge.suits(merge)) {
          steps.add(DoubleMerge.step(merge, place.layout()));
        } else {
          merges.add(merge.step());
          steps.add(new Merge.Commit(merge));
        }
      }
    }
    steps.addAll(merges);
    snapshot = new Snapshot(parallel, steps, buffers);
  }

  public Snapshot snapshot() {
    return snapshot;
  }

  private List<Slot> buffer(Layout layout, Sharing sharing, Slot shared, int window) {
    Key key = sharing.key();
    List<Slot> owns =
        sharing.writers().stream().map(part -> layout.buffer(shared, part.child())).toList();
    layout.entries.addAll(owns);
    for (Slot own : owns) {
      PlanNode child = Objects.requireNonNull(own.seenBy());
      copies.computeIfAbsent(child, first -> new HashMap<>()).put(key, own);
      buffers.add(new Buffer(own, shared, layout.buffer(shared, child), window));
    }
    return owns;
  }

  /**
   * Whether a child cannot tell what the entry held. An output port depends only on its type, and a
   * script's assignment on its value too.
   */
  private static boolean isBlind(Sharing.Part part, Slot shared, KeyIndex index) {
    return !part.mayRead()
        && part.unknown().isEmpty()
        && index.keepsItsType(shared.key())
        && part.writes().stream()
            .map(write -> write.node().wire(write.via()))
            .allMatch(wire -> wire != null && wire.port().role() == PortModel.Role.VALUE);
  }

  public Map<Key, Slot> copiesOf(int child) {
    return copies.getOrDefault(parallel.children().get(child), Map.of());
  }

  public Node wrap(Node inner) {
    if (buffers.isEmpty()) {
      return inner;
    }
    if (deep || steps.size() > MOST_SEPARATE_ASPECTS) {
      return new WrappedNode(new All(snapshot), inner);
    }
    Node wrapped = inner;
    for (int i = steps.size() - 1; i >= 0; i--) {
      wrapped = new WrappedNode(steps.get(i), wrapped);
    }
    return wrapped;
  }

  private record All(Snapshot snapshot) implements Step {
    @Override
    public int enter(Context context) {
      snapshot.open(context);
      return PROCEED;
    }

    @Override
    public int exit(Context context, int outcome) {
      snapshot.commit(context, outcome);
      return outcome;
    }

    @Override
    public void halted(Context context) {
      snapshot.commitAfterHalt(context, Move.FAILURE);
    }
  }

  private record Window(int cell) implements Step {
    @Override
    public int enter(Context context) {
      context.state[cell] = context.version++;
      return PROCEED;
    }

    @Override
    public int exit(Context context, int outcome) {
      context.state[cell + 1] = context.version;
      return outcome;
    }
  }
}
