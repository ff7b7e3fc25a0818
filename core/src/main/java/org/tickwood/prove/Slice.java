package org.tickwood.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;

/** The parts of one search, and the cells that they keep their state in. */
final class Slice {
  /** What a cell is for. */
  enum Use {
    STATUS,
    /** Cleared when its node finishes or is halted, as are the three after it. */
    PROGRESS,
    /** How far a {@link PickerModel} is in its round. */
    ROUND,
    TIMER,
    DEADLINE,
    MEMORY,
    LASTING_DEADLINE
  }

  /** The cells before this one belong to the stepper and the goal. */
  static final int FIRST_CELL = 4;

  /** Fewer stubs than this in a row cost less than it would to count them. */
  private static final int SMALLEST_GROUP = 7;

  private static final int MOST_SINGLES = 4;

  final Part top;
  final List<Part> snapshots = new ArrayList<>();
  boolean hasTimers;

  private final Stepper stepper;
  private final Function<PlanNode, Answers> answers;
  private @Nullable Part[] owners = new Part[16];
  private Use[] uses = new Use[16];
  private int cells = FIRST_CELL;

  Slice(Stepper stepper, PlanNode top, Function<PlanNode, Answers> answers) {
    this.stepper = stepper;
    this.answers = answers;
    this.top = build(top, null);
  }

  private Part build(PlanNode node, @Nullable Part parent) {
    stepper.budget.spend(2);
    Part part =
        new Part(node, parent, parent == null || stepper.detail.opened.contains(node), cells);
    cell(part, Use.STATUS);
    int margin = -1;
    if (part.isOpen) {
      RuleHandles setup = new RuleHandles(stepper, this, part, answers);
      part.isSnapshot = stepper.prover.keepsPromises() && node.isolation().isSnapshot();
      part.rule = stepper.prover.rules.setUp(node, setup);
      part.answers = stepper.facts.ofLeaf(node);
      part.lingers = setup.lingers();
      part.cache = CacheModel.of(stepper, this, part);
      margin = setup.margin();
    } else {
      part.answers = answers.apply(node);
    }
    part.ownCellsEnd = cells;
    if (part.isOpen && !node.children().isEmpty()) {
      part.children = new Part[node.children().size()];
      for (PlanNode child : node.children()) {
        part.children[child.position()] = build(child, part);
      }
      if (margin >= 0) {
        group(part.children, margin);
      }
    }
    if (part.isSnapshot) {
      snapshots.add(part);
    }
    part.cellsEnd = cells;
    return part;
  }

  private boolean mustStayApart(PlanNode node) {
    Takeovers takeovers = stepper.facts.takeovers;
    return stepper.detail.singled.contains(node)
        || (takeovers != null && takeovers.isHaltedFromAfar(node));
  }

  /** Finds the rows of stubs under a rule that only counts their results. */
  private void group(Part[] children, int margin) {
    int from = 0;
    for (int i = 0; i <= children.length; i++) {
      if (i == children.length || children[i].isOpen || mustStayApart(children[i].node)) {
        if (i - from >= SMALLEST_GROUP) {
          group(Arrays.asList(children).subList(from, i), margin);
        }
        from = i + 1;
      }
    }
  }

  /**
   * Lets blocks of a row answer in step. The rule acts only when a count passes a threshold, so a
   * few single stubs and one block of the rest can make it do so at any moment at which the whole
   * row could. Far from both ends, blocks of 1, 2, 4 and so on add up to any count.
   */
  private static void group(List<Part> row, int margin) {
    int any = row.stream().mapToInt(part -> part.answers.ever()).reduce(0, (a, b) -> a | b);
    if ((any & ~Statuses.FINISHED) == 0) {
      return;
    }
    any |= Statuses.of(Move.RUNNING);
    Answers shared = new Answers(any, any, false);
    List<PlanNode> members = row.stream().map(part -> part.node).toList();
    for (int i = 0; i < row.size(); i++) {
      boolean leads = margin <= MOST_SINGLES ? i <= margin : Integer.bitCount(i + 1) == 1;
      row.get(i).follows = !leads;
      row.get(i).answers = shared;
      row.get(i).members = members;
    }
  }

  int cell(@Nullable Part owner, Use use) {
    if (cells >= uses.length) {
      owners = Arrays.copyOf(owners, 2 * cells);
      uses = Arrays.copyOf(uses, 2 * cells);
    }
    hasTimers |= use == Use.TIMER || use == Use.DEADLINE || use == Use.LASTING_DEADLINE;
    owners[cells] = owner;
    uses[cells] = use;
    return cells++;
  }

  /** A cell outside every part, which may be taken during the search. */
  int spareCell() {
    return cell(null, Use.MEMORY);
  }

  Use use(int cell) {
    return cell < FIRST_CELL ? Use.MEMORY : uses[cell];
  }

  Part owner(int cell) {
    return Objects.requireNonNull(owners[cell]);
  }
}
