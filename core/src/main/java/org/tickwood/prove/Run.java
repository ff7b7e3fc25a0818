package org.tickwood.prove;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/**
 * One run of a tree: what its leaves answer, and what the host does.
 *
 * @param ticksBeforeLoop for an endless run, the ticks that lead to those which repeat; else -1
 * @param calls for each leaf of the user's that is ticked, a list of calls for each of its starts
 * @param draws for each node that draws at random or asks for a permit, the outcomes in order
 * @param steps its story, told of the nodes that matter and of whole subtrees for the rest
 * @param visits the same story for an observer, with the controls above those nodes
 */
public record Run(
    int ticks,
    int ticksBeforeLoop,
    Map<PlanNode, List<List<Call>>> calls,
    Map<PlanNode, List<Draw>> draws,
    List<HostAction> hostActions,
    List<Step> steps,
    Visits visits) {
  /** One call of a leaf, with the values that it writes by port. */
  public record Call(Status status, Map<String, Object> writes) {}

  /** One draw, with its outcome as {@code Loader.Draws} gives it. */
  public record Draw(Kind kind, long outcome) {
    /** What is drawn. */
    public enum Kind {
      NUMBER,
      CHILD,
      MILLISECONDS,
      CHANCE,
      PERMIT
    }

    public boolean isYesOrNo() {
      return kind == Kind.CHANCE || kind == Kind.PERMIT;
    }

    /** What the node does, such as "picks child 2". */
    @Override
    public String toString() {
      return switch (kind) {
        case NUMBER -> "draws " + outcome;
        case CHILD -> "picks child " + outcome;
        case MILLISECONDS -> "draws " + outcome + " ms";
        case CHANCE -> "draws " + (outcome != 0);
        case PERMIT -> outcome != 0 ? "gets a permit" : "is refused a permit";
      };
    }
  }

  /**
   * What the host does before a tick.
   *
   * @param key the root entry that it sets; null if it raises the event that {@code value} names
   */
  public record HostAction(int tick, @Nullable Key key, Object value) {}

  /** What a node does, or has done to it. */
  public enum Deed {
    STARTS,
    GOES_ON,
    SUCCEEDS,
    FAILS,
    IS_SKIPPED,
    /** A pre-condition or a kept result answers in its place. */
    IS_PASSED_OVER,
    IS_HALTED,
    IS_LEFT_RUNNING,
    IS_STILL_RUNNING,
    WRITES;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** One step of the story. Only a write has a key. */
  public record Step(int tick, PlanNode node, Deed deed, @Nullable Key key) {
    @Override
    public String toString() {
      return node.label() + " " + deed + (key == null ? "" : " {" + key.name() + "}");
    }
  }

  /** A leaf's calls, whichever start they belong to. */
  public List<Call> callsInOrder(PlanNode leaf) {
    return calls.getOrDefault(leaf, List.of()).stream().flatMap(List::stream).toList();
  }

  public boolean isEndless() {
    return ticksBeforeLoop >= 0;
  }
}
