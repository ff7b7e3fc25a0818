package org.tickwood.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tickwood.model.PortModel;
import org.tickwood.node.Move;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.KeyIndex;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Sharing;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;

/**
 * Snapshot isolation for one Parallel.
 *
 * <p>Nothing is saved or restored. Each child that writes a key in conflict is bound to a private
 * slot for it, so the shared slot stands still while the children are ticked. Aspects around the
 * Parallel fill the private slots on entry, where a child could tell, and publish those that were
 * written on exit. A nested Parallel's shared slot is simply its enclosing child's private one.
 */
final class Snapshot {
  /** Past this many, the aspects become one loop, so that nesting stays shallow. */
  private static final int MOST_SEPARATE_ASPECTS = 48;

  /** A private slot, and where a halt handler's write to it is kept in case the tick fails. */
  record Buffer(Slot own, Slot kept) {}

  final List<Buffer> buffers = new ArrayList<>();
  final boolean outermost;

  /** Holds the version at the last entry; the next cell holds that at the last commit. */
  final int window;

  /** Outermost first. Merges are innermost, so that one that fails has published nothing. */
  private final List<Aspect> aspects = new ArrayList<>();

  private final List<Map<Key, Slot>> copies = new ArrayList<>();

  Snapshot(Placement place, KeyIndex index) {
    outermost = place.around().snapshots().isEmpty();
    window = place.layout().cells(2);
    place.node().children().forEach(child -> copies.add(new HashMap<>()));
    aspects.add(new Window(window));
    List<Aspect> merges = new ArrayList<>();
    for (Sharing sharing : index.sharedUnder(place.node())) {
      if (!sharing.isConflict()) {
        continue;
      }
      Slot shared = place.slot(sharing.key());
      List<Slot> owns = buffer(place, sharing, shared);
      Slot result = owns.get(0);
      if (sharing.isWriteWrite()) {
        Merge merge = Merge.of(place, sharing, owns, window);
        merges.add(merge);
        result = merge.result();
      }
      aspects.add(new Publish(result, shared, window, place.node()));
    }
    aspects.addAll(merges);
  }

  private List<Slot> buffer(Placement place, Sharing sharing, Slot shared) {
    Set<Integer> looking = new HashSet<>();
    sharing.uses().stream()
        .filter(use -> !isBlindWrite(use.access()))
        .forEach(use -> looking.add(use.child()));
    List<Slot> owns = new ArrayList<>();
    for (Sharing.Part part : sharing.writers()) {
      PlanNode branch = part.child();
      int child = branch.position();
      Slot own = place.layout().entry(sharing.key(), true, branch);
      copies.get(child).put(sharing.key(), own);
      buffers.add(new Buffer(own, place.layout().slot(sharing.key(), true, branch)));
      owns.add(own);
      if (looking.contains(child)
          || branch.subtreeAccesses().stream().anyMatch(access -> access.key() == null)) {
        aspects.add(new Fill(shared, own));
      }
    }
    return owns;
  }

  /** An output port does not care what the entry held. A script's assignment does. */
  private static boolean isBlindWrite(Access access) {
    Wire wire = access.node().wire(access.via());
    return access.writes() && wire != null && wire.port().role() == PortModel.Role.VALUE;
  }

  Map<Key, Slot> copiesOf(int child) {
    return copies.get(child);
  }

  Node wrap(Node parallel) {
    if (aspects.size() > MOST_SEPARATE_ASPECTS) {
      return new WrappedNode(new All(this), parallel);
    }
    Node wrapped = parallel;
    for (int i = aspects.size() - 1; i >= 0; i--) {
      wrapped = new WrappedNode(aspects.get(i), wrapped);
    }
    return wrapped;
  }

  void open(Context context) {
    for (int i = 0; i < aspects.size(); i++) {
      aspects.get(i).enter(context);
    }
  }

  void commit(Context context) {
    close(context, Move.RUNNING);
  }

  private void close(Context context, int outcome) {
    for (int i = aspects.size() - 1; i >= 0; i--) {
      aspects.get(i).exit(context, outcome);
    }
  }

  /** A halt is one more pass through the Parallel, and its last. */
  interface Step extends Aspect {
    @Override
    default void halting(Context context) {
      enter(context);
    }

    @Override
    default void halted(Context context) {
      exit(context, Move.FAILURE);
    }
  }

  private record All(Snapshot snapshot) implements Step {
    @Override
    public int enter(Context context) {
      snapshot.open(context);
      return PROCEED;
    }

    @Override
    public int exit(Context context, int outcome) {
      snapshot.close(context, outcome);
      return outcome;
    }
  }

  private record Window(int cell) implements Step {
    @Override
    public int enter(Context context) {
      context.state[cell] = context.version;
      return PROCEED;
    }

    @Override
    public int exit(Context context, int outcome) {
      context.state[cell + 1] = context.version;
      return outcome;
    }
  }

  private record Fill(Slot shared, Slot own) implements Step {
    @Override
    public int enter(Context context) {
      context.copy(shared.index(), own.index());
      if (shared.history() != Slot.UNTRACKED) {
        context.state[own.history()] = context.state[shared.history()];
        context.state[own.history() + 1] = context.state[shared.history() + 1];
      }
      return PROCEED;
    }
  }

  private record Publish(Slot own, Slot shared, int window, PlanNode parallel) implements Step {
    @Override
    public int exit(Context context, int outcome) {
      if (context.state[own.history()] > context.state[window]) {
        if (!context.copyNumber(own.index(), shared)) {
          publishOther(context);
        }
        if (shared.history() != Slot.UNTRACKED) {
          keepCount(context);
        }
      }
      return outcome;
    }

    private void publishOther(Context context) {
      Object stored = context.stored(own.index());
      ValueType written = context.type(own.index());
      ValueType declared = context.type(shared.index());
      if (stored == null) {
        context.remove(shared, parallel);
      } else if (declared.equals(written)
          || declared.equals(ValueType.ANY)
          || written.equals(ValueType.ANY)) {
        context.store(shared, written.equals(ValueType.ANY) ? declared : written, stored, parallel);
      } else {
        context.store(
            shared, declared, Outlet.fit(stored, written, declared, shared.key()), parallel);
      }
    }

    /** A child that has seen its own writes must not take their commit for a new one. */
    private void keepCount(Context context) {
      int count = shared.history() + 1;
      context.state[count] = Math.max(context.state[count], context.state[own.history() + 1]);
    }
  }
}
