package org.tickwood.engine.binding;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.SharedPermit;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.node.Cell;
import org.tickwood.node.Resumable;
import org.tickwood.node.SavedFields;
import org.tickwood.wiring.Wiring;

/** How the state behind a rule's handles is saved. */
final class RuleParts {
  private RuleParts() {}

  /** The number may be that of a child, which nothing tells. */
  record OfCell(String name, Cell cell) implements StatePart {
    @Override
    public StatePart.Edit survives() {
      return StatePart.Edit.PLACES_KEPT;
    }

    @Override
    public void save(Context context, SavedFields out) {
      if (cell.get(context) != 0) {
        out.put(name, cell.get(context));
      }
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      if (in.has(name)) {
        cell.set(context, in.getLong(name));
      }
    }
  }

  /** The numbers of the children whose flags are set, from 1. */
  record OfFlags(String name, RuleState.Bits flags) implements StatePart {
    @Override
    public void save(Context context, SavedFields out) {
      List<Integer> set = null;
      for (int child = 0; child < flags.count(); child++) {
        if (flags.isSet(context, child)) {
          set = set != null ? set : new ArrayList<>();
          set.add(child + 1);
        }
      }
      out.put(name, set == null ? null : List.copyOf(set));
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      if (in.has(name)) {
        List<?> listed = in.get(name, List.class);
        Set<?> set = new HashSet<>(listed);
        for (int child = 0; child < flags.count(); child++) {
          if (set.contains(earlierPlace.applyAsInt(child) + 1)) {
            flags.set(context, child);
          }
        }
      }
    }
  }

  record OfDeadline(String name, String lengthName, RuleState.Deadline deadline)
      implements StatePart {
    OfDeadline(String name, RuleState.Deadline deadline) {
      this(name + "_start", name + "_length", deadline);
    }

    @Override
    public void save(Context context, SavedFields out) {
      if (deadline.span().get(context) != 0) {
        out.putTime(name, deadline.since().get(context));
        out.put(lengthName, deadline.span().get(context) - 1);
      }
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      if (in.has(name)) {
        deadline.since().set(context, in.getTime(name));
        deadline.span().set(context, in.getLong(lengthName) + 1);
      }
    }
  }

  /**
   * How often an entry has been written, and how often it had been when the node last looked.
   *
   * @param shared the entry's own slot, from which a snapshot's private ones are filled
   */
  record OfUpdates(String name, String seenName, Slot shared, Cell seen) implements StatePart {
    OfUpdates(String name, Slot shared, Cell seen) {
      this(name, name + "_seen", shared, seen);
    }

    @Override
    public void save(Context context, SavedFields out) {
      long writes = context.state[shared.history() + 1];
      if (writes != 0 || seen.get(context) != 0) {
        out.put(name, writes).put(seenName, seen.get(context));
      }
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      if (in.has(name)) {
        context.state[shared.history() + 1] = in.getLong(name);
        seen.set(context, in.getLong(seenName));
      }
    }
  }

  /** A built-in node's own object, which names its values itself. */
  record OfLocal(String name, Wiring.Local<?> local) implements StatePart {
    @Override
    public void save(Context context, SavedFields out) {
      ((Resumable) local.get(context)).save(out);
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      ((Resumable) local.get(context)).restore(in);
    }
  }

  /** Restoring only notes the permit. It is taken when the agent moves into the context. */
  record OfPermit(String name, SharedPermit permit) implements StatePart {
    @Override
    public void save(Context context, SavedFields out) {
      if (permit.isHeld(context)) {
        out.put(name, permit.semaphore());
      }
    }

    @Override
    public void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace) {
      context.memory[permit.cell()] = in.has(name) ? 1 : 0;
    }
  }
}
