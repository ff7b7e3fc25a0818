package org.tickwood.check;

import java.util.List;
import java.util.Objects;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Reuse;
import org.tickwood.plan.Wire;

/** Which statuses each node of a plan may give, as far as habits show. A set of them is a mask. */
final class Answers {
  static final int SUCCESS = 1;
  static final int FAILURE = 2;
  static final int RUNNING = 4;
  static final int SKIPPED = 8;
  static final int FINISHED = SUCCESS | FAILURE;
  private static final int ANY = FINISHED | RUNNING | SKIPPED;

  /** What is asked of each node. */
  enum Outlook {
    /** All that it can ever give. */
    EVER,
    /** All that it can give in the tick in which it starts. */
    AT_START,
    /** What it gives in that tick if all goes well: actions succeed, or run if they may. */
    INTENDED,
    /** All that it can end with, and RUNNING if it may go on for ever although its actions end. */
    AT_END
  }

  private final Outlook outlook;
  private final byte[] own;
  private final byte[] before;
  private final byte[] after;

  Answers(Plan plan, Outlook outlook) {
    this.outlook = outlook;
    int count = plan.nodes().size();
    own = new byte[count + 1];
    before = new byte[count + 1];
    after = new byte[count + 1];
    for (int uid = count; uid > 0; uid--) {
      PlanNode node = plan.node(uid);
      int answers = node.children().isEmpty() ? ofLeaf(node) : ofBranch(node);
      own[uid] = (byte) (within(node, answers) | ofPreconditions(node));
    }
  }

  int of(PlanNode node) {
    return own[node.uid()];
  }

  boolean mayGive(PlanNode node, int answers) {
    return (of(node) & answers) != 0;
  }

  /** What the earlier children of an ordered node may end it with. */
  int before(PlanNode child) {
    return before[child.uid()];
  }

  /** What an ordered node gives once it has moved on from a child. */
  int after(PlanNode child) {
    return after[child.uid()];
  }

  /** The result on which a node moves to its next child; 0 if it is not ordered. */
  static int advance(PlanNode node) {
    return node.has(Habit.ADVANCES_ON_SUCCESS)
        ? SUCCESS
        : node.has(Habit.ADVANCES_ON_FAILURE) ? FAILURE : 0;
  }

  /** Whether a node's habits say how it turns the one child that it ticks into its result. */
  static boolean maps(PlanNode node) {
    return node.has(Habit.PASSES_RESULT)
        || (node.children().size() == 1
            && (node.has(Habit.INVERTS)
                || node.has(Habit.MASKS_FAILURE)
                || node.has(Habit.MASKS_SUCCESS)));
  }

  /** An action that is not known to be instant, or a subtree that is not known at all. */
  static boolean isWork(PlanNode node) {
    if (!node.children().isEmpty() || node.isCondition()) {
      return false;
    }
    boolean member = node.mayBeCondition() && Reuse.aggregateOf(node) != null;
    return node.written().isSubTree() || !(member || node.has(Habit.INSTANT));
  }

  /** What a parent gives in a tick in which it has had these answers from a child. */
  int lift(PlanNode parent, PlanNode child, int answers) {
    int moves = advance(parent) | SKIPPED;
    int lifted = answers;
    if (moves != SKIPPED) {
      lifted = (answers & moves) == 0 ? answers : (answers & ~moves) | after(child);
    } else if (parent.has(Habit.BRANCHES) && child.position() == 0) {
      lifted = answers & ~FINISHED;
      lifted |= (answers & SUCCESS) == 0 ? 0 : ofChild(parent, 1);
      lifted |= (answers & FAILURE) == 0 ? 0 : ofChild(parent, 2);
    } else if (maps(parent)) {
      lifted =
          (answers & ~FINISHED)
              | mapped(parent, answers & SUCCESS)
              | mapped(parent, answers & FAILURE);
    }
    return within(parent, lifted);
  }

  private int ofChild(PlanNode parent, int position) {
    return position < parent.children().size() ? of(parent.children().get(position)) : FAILURE;
  }

  private int mapped(PlanNode decorator, int result) {
    if (result == 0) {
      return 0;
    } else if (decorator.has(Habit.INVERTS)) {
      return FINISHED ^ result;
    } else if (!decorator.has(result == SUCCESS ? Habit.MASKS_SUCCESS : Habit.MASKS_FAILURE)) {
      return result;
    }
    return !decorator.has(Habit.REPEATS)
        ? FINISHED
        : ignoresPause(decorator) ? result : result | RUNNING;
  }

  private boolean ignoresPause(PlanNode node) {
    return outlook == Outlook.AT_END && ImplicitPorts.onlyPauses(node);
  }

  private static int within(PlanNode node, int answers) {
    return answers
        & ~ImplicitPorts.endlessOn(node)
        & ~(node.has(Habit.NEVER_FAILS) ? FAILURE : 0)
        & ~(node.has(Habit.NEVER_SUCCEEDS) ? SUCCESS : 0);
  }

  /** What a node's pre-conditions may answer in its place. */
  static int ofPreconditions(PlanNode node) {
    int answers = 0;
    for (Hook hook : node.hooks().keySet()) {
      answers |=
          switch (hook) {
            case FAILURE_IF -> FAILURE;
            case SUCCESS_IF -> SUCCESS;
            case SKIP_IF, WHILE -> SKIPPED;
            default -> 0;
          };
    }
    return answers;
  }

  /** What a node may answer without ticking a child. */
  static int ofGate(PlanNode node) {
    if (!node.has(Habit.GATES)) {
      return 0;
    }
    Wire otherwise = node.wire("else");
    Object literal = otherwise == null ? null : otherwise.literal();
    if (otherwise != null
        && literal != null
        && otherwise.type().toJava(literal) instanceof Status status) {
      return switch (status) {
        case SUCCESS -> SUCCESS;
        case FAILURE -> FAILURE;
        case RUNNING -> RUNNING;
        case SKIPPED -> SKIPPED;
      };
    }
    return node.has(Habit.INSTANT) ? ANY & ~RUNNING : ANY;
  }

  /** Whether a parallel node has this literal on one of its two thresholds. */
  static boolean counts(PlanNode parallel, String port, long count) {
    Wire wire = parallel.has(Habit.COUNTS_RESULTS) ? parallel.wire(port) : null;
    return wire != null && Objects.equals(wire.literal(), count);
  }

  private int ofLeaf(PlanNode leaf) {
    if (isWork(leaf)) {
      return switch (outlook) {
        case EVER -> FINISHED | RUNNING;
        case AT_START -> leaf.has(Habit.LONG) ? RUNNING : FINISHED | RUNNING;
        case INTENDED -> RUNNING;
        case AT_END -> within(leaf, FINISHED) == 0 ? RUNNING : FINISHED;
      };
    }
    boolean succeeds =
        outlook == Outlook.INTENDED && !leaf.mayBeCondition() && !leaf.has(Habit.NEVER_SUCCEEDS);
    return succeeds ? SUCCESS : FINISHED;
  }

  private int ofBranch(PlanNode node) {
    if (ImplicitPorts.hasNoRounds(node)) {
      return ImplicitPorts.repeatsOn(node);
    }
    PlanNode first = node.children().get(0);
    int some = 0;
    boolean oneRuns = false;
    for (PlanNode child : node.children()) {
      some |= of(child);
      oneRuns |= of(child) == RUNNING;
    }
    int gate = ownAnswers(node, some);
    if (advance(node) != 0) {
      return ofOrdered(node) | gate;
    } else if (node.has(Habit.BRANCHES)) {
      return lift(node, first, of(first)) | gate;
    } else if (maps(node)) {
      return lift(node, first, some) | gate;
    } else if (node.has(Habit.PARALLEL)) {
      boolean waits = some == RUNNING || (oneRuns && counts(node, "success_count", -1));
      return waits
          ? some & (RUNNING | FAILURE)
          : some | SUCCESS | ((some & SKIPPED) == 0 ? 0 : RUNNING);
    } else if (outlook == Outlook.INTENDED && of(first) == RUNNING) {
      return RUNNING;
    }
    return some | FINISHED | (node.has(Habit.INSTANT) ? 0 : RUNNING) | gate;
  }

  /** What a node may give that none of its children did. */
  private int ownAnswers(PlanNode node, int ofChildren) {
    int gate = ignoresPause(node) ? 0 : ofGate(node);
    if (outlook == Outlook.INTENDED) {
      return Integer.bitCount(gate) == 1 ? gate : gate & RUNNING;
    }
    boolean givesUp =
        node.has(Habit.GIVES_UP)
            && (outlook == Outlook.AT_END
                || (outlook == Outlook.EVER && (ofChildren & RUNNING) != 0));
    return givesUp ? gate | FAILURE : gate;
  }

  private int ofOrdered(PlanNode node) {
    List<PlanNode> children = node.children();
    int moves = advance(node) | SKIPPED;
    int earlier = 0;
    int allSkip = SKIPPED;
    for (PlanNode child : children) {
      before[child.uid()] = (byte) earlier;
      earlier |= (of(child) & ~moves) | (node.has(Habit.INSTANT) ? 0 : RUNNING);
      allSkip &= of(child);
    }
    int rest = advance(node);
    for (int i = children.size() - 1; i >= 0; i--) {
      PlanNode child = children.get(i);
      boolean yields = !node.has(Habit.INSTANT) && !ignoresPause(node) && i + 1 < children.size();
      after[child.uid()] = (byte) (yields ? rest | RUNNING : rest);
      rest = lift(node, child, of(child));
    }
    return rest | allSkip;
  }
}
