package org.tickwood.engine.reload;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.NodeState;
import org.tickwood.engine.state.TreeState;
import org.tickwood.engine.ticking.Frame;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.model.Habit;
import org.tickwood.plan.PlanNode;

/**
 * Says which nodes of an edited tree are those of the earlier one. Two nodes are a pair if they are
 * written alike, whatever their children are, and their parents are a pair. A reactive control
 * keeps nothing, so one may also have been put round a node, or in the place of another control.
 */
final class NodePairs {
  static final int NONE = -1;

  /**
   * An earlier node and the one that it has become.
   *
   * @param places for each earlier child, the number of the child that is in its place, or NONE
   * @param earlierPlaces the reverse
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Pair(NodeState next, int[] places, int[] earlierPlaces, StatePart.Edit edit) {}

  private final TreeState earlier;
  private final TreeState next;
  private final NodeShapes earlierShapes;
  private final NodeShapes nextShapes;

  /** By the earlier node's uid. */
  private final @Nullable Pair[] pairs;

  NodePairs(TreeState earlier, TreeState next) {
    this.earlier = earlier;
    this.next = next;
    Map<List<?>, Integer> numbers = new HashMap<>();
    earlierShapes = new NodeShapes(earlier.plan(), numbers);
    nextShapes = new NodeShapes(next.plan(), numbers);
    pairs = new Pair[earlier.plan().nodes().size() + 1];
    // One mode's proofs say nothing of the states that the other reaches.
    if (earlier.machine().isCompat() == next.machine().isCompat()) {
      pair(earlier.plan().root(), next.plan().root());
    }
  }

  @Nullable Pair of(PlanNode old) {
    return pairs[old.uid()];
  }

  boolean areWrittenAlike(PlanNode old, PlanNode edited) {
    return earlierShapes.own(old) == nextShapes.own(edited);
  }

  private void pair(PlanNode old, PlanNode edited) {
    if (areWrittenAlike(old, edited)) {
      int[] places = pairChildren(old, edited);
      pairs[old.uid()] =
          new Pair(
              next.of(edited),
              places,
              reverse(places, edited.children().size()),
              editOf(old, edited, places));
      return;
    }
    PlanNode wrapped = wrapped(old, edited);
    if (wrapped != null) {
      pair(old, wrapped);
    } else if (isPlain(earlier.of(old)) && isReactive(next.of(edited))) {
      pairChildren(old, edited);
    } else if (isPlain(earlier.of(old))) {
      old.children().stream()
          .filter(child -> areWrittenAlike(child, edited))
          .findFirst()
          .ifPresent(child -> pair(child, edited));
    }
  }

  /** The node that new reactive controls have been put round. One that is unchanged comes first. */
  private @Nullable PlanNode wrapped(PlanNode old, PlanNode edited) {
    if (!isReactive(next.of(edited))) {
      return areWrittenAlike(old, edited) ? edited : null;
    }
    PlanNode first = null;
    for (PlanNode child : edited.children()) {
      PlanNode found = areWrittenAlike(old, child) ? child : wrapped(old, child);
      if (found != null && earlierShapes.whole(old) == nextShapes.whole(found)) {
        return found;
      }
      first = first == null ? found : first;
    }
    return first;
  }

  /** Whether it is a built-in control or decorator that knows only which child it ticked last. */
  static boolean isPlain(NodeState node) {
    PlanNode planned = node.planned();
    return keepsOnlyItsStatus(node)
        && planned.origin() == PlanNode.Origin.BUILT_IN
        && planned.hooks().isEmpty()
        && !planned.written().isSubTree();
  }

  /** Whether it starts from its first child in each tick, so that its past does not matter. */
  static boolean isReactive(NodeState node) {
    return isPlain(node) && node.planned().has(Habit.REACTIVE);
  }

  static boolean keepsOnlyItsStatus(NodeState node) {
    Frame frame = node.frame();
    return frame != null && frame.keepsOnlyItsStatus() && node.parts().isEmpty();
  }

  /** Unchanged children are matched first, then those written alike, and then the rest by place. */
  private int[] pairChildren(PlanNode old, PlanNode edited) {
    int[] places = new int[old.children().size()];
    Arrays.fill(places, NONE);
    BitSet taken = new BitSet();
    match(old, edited, places, taken, NodeShapes::whole);
    match(old, edited, places, taken, NodeShapes::own);
    for (int child = 0; child < places.length; child++) {
      int place = child == 0 ? 0 : places[child - 1] + 1;
      boolean follows = child == 0 || places[child - 1] != NONE;
      if (places[child] == NONE
          && follows
          && place < edited.children().size()
          && !taken.get(place)) {
        places[child] = place;
        taken.set(place);
      }
      if (places[child] != NONE) {
        pair(old.children().get(child), edited.children().get(places[child]));
      }
    }
    return places;
  }

  /** Equal children are matched in their order, unless each has kept its number. */
  private void match(
      PlanNode old,
      PlanNode edited,
      int[] places,
      BitSet taken,
      ToIntBiFunction<NodeShapes, PlanNode> shape) {
    Map<Integer, Deque<Integer>> free = new HashMap<>();
    for (PlanNode child : edited.children()) {
      int place = child.position();
      int own = shape.applyAsInt(nextShapes, child);
      if (taken.get(place)) {
        continue;
      }
      if (places.length == edited.children().size()
          && places[place] == NONE
          && own == shape.applyAsInt(earlierShapes, old.children().get(place))) {
        places[place] = place;
        taken.set(place);
      } else {
        free.computeIfAbsent(own, first -> new ArrayDeque<>()).add(place);
      }
    }
    for (PlanNode child : old.children()) {
      Deque<Integer> alike = free.get(shape.applyAsInt(earlierShapes, child));
      if (places[child.position()] == NONE && alike != null && !alike.isEmpty()) {
        places[child.position()] = alike.remove();
        taken.set(places[child.position()]);
      }
    }
  }

  private StatePart.Edit editOf(PlanNode old, PlanNode edited, int[] places) {
    if (earlierShapes.whole(old) == nextShapes.whole(edited)) {
      return StatePart.Edit.NONE;
    }
    return IntStream.range(0, places.length).allMatch(child -> places[child] == child)
        ? StatePart.Edit.PLACES_KEPT
        : StatePart.Edit.REARRANGED;
  }

  private static int[] reverse(int[] places, int count) {
    int[] earlierPlaces = new int[count];
    Arrays.fill(earlierPlaces, NONE);
    for (int child = 0; child < places.length; child++) {
      if (places[child] != NONE) {
        earlierPlaces[places[child]] = child;
      }
    }
    return earlierPlaces;
  }
}
