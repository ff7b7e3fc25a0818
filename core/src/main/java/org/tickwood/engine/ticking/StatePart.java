package org.tickwood.engine.ticking;

import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.tickwood.node.SavedFields;
import org.tickwood.plan.PlanNode;

/**
 * Something that each agent keeps for one node, and that outlasts saving and reloading. Its names
 * and values are a stored format.
 */
public interface StatePart {
  /** How much a node's children differ after a reload, from least to most. */
  enum Edit {
    NONE,
    /** Each child still has its place, though it may have changed, and more may follow. */
    PLACES_KEPT,
    REARRANGED
  }

  /** It tells the parts of one node apart. */
  String name();

  /** The greatest edit after which it still means the same. */
  default Edit survives() {
    return Edit.REARRANGED;
  }

  /** Writes nothing if it is as in a new agent. */
  void save(Context context, SavedFields out);

  /**
   * Reads that into a new agent, whose entries have been filled in.
   *
   * @param earlierPlace gives the number that a child had when it was saved, or -1
   */
  void restore(Context context, SavedFields in, IntUnaryOperator earlierPlace);

  /**
   * A part as binding notes it. It is only made once an agent is saved or reloaded.
   *
   * @param create takes the name: the sort, with a number if the node has several of that sort
   */
  record Declared(PlanNode node, String sort, Function<String, StatePart> create) {}
}
