package org.tickwood.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tickwood.model.PortModel;
import org.tickwood.node.Move;
import org.tickwood.plan.Key;
import org.tickwood.plan.KeyIndex;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Sharing;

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
final class Snapshot {
  // Separate aspects fold into generated code, but each costs the interpreter a stack frame. Past
  // these limits they become one loop.
  private static final int MOST_SEPARATE_ASPECTS = 48;
  private static final int MOST_LEVELS_WITH_SEPARATE_ASPECTS = 4;

  /**
   * One child's private slot for one key.
   *
   * @param kept holds a halt handler's write to it, in case the tick fails
   * @param window the cell with the version at the last entry; the next has that at the last commit
   */
  record Buffer(Slot own, Slot shared, Slot kept, int window) {}

  final List<Buffer> buffers = new ArrayList<>();

  private final PlanNode parallel;
  private final boolean deep;

  /**
   * Outermost first. Merges that may fail are innermost, so that nothing is published before them.
   */
  private final List<Step> steps = new ArrayList<>();

  private final Map<PlanNode, Map<Key, Slot>> copies = new HashMap<>();

  Snapshot(Placement place, KeyIndex index) {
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
      Copies all = new Copies(shared, owns.get(0), owns.size(), fills, window, parallel);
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

  Map<Key, Slot> copiesOf(int child) {
    return copies.getOrDefault(parallel.children().get(child), Map.of());
  }

  Node wrap(Node inner) {
    if (buffers.isEmpty()) {
      return inner;
    }
    if (deep || steps.size() > MOST_SEPARATE_ASPECTS) {
      return new WrappedNode(new All(this), inner);
    }
    Node wrapped = inner;
    for (int i = steps.size() - 1; i >= 0; i--) {
      wrapped = new WrappedNode(steps.get(i), wrapped);
    }
    return wrapped;
  }

  /**
   * For work outside a tick of the Parallel: commits the snapshots that are open and no longer
   * wanted, and opens those that are wanted. Both lists are outermost first.
   */
  static void move(Context context, List<Snapshot> open, List<Snapshot> wanted) {
    int common = 0;
    while (common < Math.min(open.size(), wanted.size())
        && open.get(common).equals(wanted.get(common))) {
      common++;
    }
    for (int i = open.size() - 1; i >= common; i--) {
      open.get(i).commit(context, Move.RUNNING);
    }
    for (int i = common; i < wanted.size(); i++) {
      wanted.get(i).open(context);
    }
  }

  void open(Context context) {
    for (int i = 0; i < steps.size(); i++) {
      steps.get(i).enter(context);
    }
  }

  private void commit(Context context, int outcome) {
    try {
      for (int i = steps.size() - 1; i >= 0; i--) {
        steps.get(i).exit(context, outcome);
      }
    } catch (RuntimeException thrown) {
      throw Located.at(parallel, thrown);
    }
  }

  /** A merge that fails must not cost the halt handlers their other writes. */
  void commitAfterHalt(Context context, int outcome) {
    for (int i = steps.size() - 1; i >= 0; i--) {
      try {
        steps.get(i).exit(context, outcome);
      } catch (Throwable thrown) {
        Halting.note(context, parallel, thrown);
      }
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
