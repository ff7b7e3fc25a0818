package org.tickwood.prove;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.formula.Calculator;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.HandOvers;
import org.tickwood.source.Mode;

/** Answers questions about all runs of one plan. It keeps what it learns, and is for one thread. */
public final class Prover {
  /**
   * The work that one question may take: steps, and words of memory for the states that it keeps.
   */
  static final long MOST_WORK = 25_000_000;

  final Plan plan;
  final Rules rules;
  private final Mode mode;
  private final Evidence evidence = new Evidence();

  /** A picker follows each of up to this many children from the start. Tests lower it. */
  int narrowPicker = 5;

  // Each is made on first use, so that a tree which asks nothing pays nothing.
  private @Nullable Facts facts;
  private @Nullable Facts typicalFacts;
  private @Nullable Shapes shapes;
  private @Nullable KeyUses keyUses;
  private @Nullable Facts runFacts;
  private @Nullable GuardReader guardReader;
  private @Nullable Guards guards;
  private @Nullable Takeovers takeovers;
  private @Nullable NodeNames names;

  public Prover(Plan plan, Mode mode) {
    this.plan = plan;
    this.mode = mode;
    this.rules = new Rules(plan.vocabulary());
  }

  public Plan plan() {
    return plan;
  }

  public Mode mode() {
    return mode;
  }

  /** The runs behind the findings that have been made with this prover. */
  public Evidence evidence() {
    return evidence;
  }

  /** What the rules alone imply. */
  public Facts facts() {
    if (facts == null) {
      facts = new Facts(this, false, null);
    }
    return facts;
  }

  /**
   * The facts if no long action ends in the tick in which it starts. They serve advice, never a
   * proof.
   */
  public Facts typicalFacts() {
    if (typicalFacts == null) {
      typicalFacts = new Facts(this, true, null);
    }
    return typicalFacts;
  }

  /** The facts that allow for handing over too, as the stubs of a search must. */
  Facts runFacts() {
    if (runFacts == null) {
      runFacts =
          keepsPromises() && !takeovers().isEmpty() ? new Facts(this, false, takeovers()) : facts();
    }
    return runFacts;
  }

  /** What each action would halt first and wait for, be that in compat mode or not. */
  public Takeovers takeovers() {
    if (takeovers == null) {
      takeovers = new Takeovers(this);
    }
    return takeovers;
  }

  /** How the engine is to hand over in this plan's mode. */
  public HandOvers handOvers() {
    boolean applies =
        keepsPromises()
            && (hasGuards() || plan.nodes().stream().anyMatch(node -> node.has(Habit.LONG)));
    return applies ? takeovers() : HandOvers.NONE;
  }

  /** Looks for a shortest run in which two of some actions are at work together. */
  public Result searchClash(List<PlanNode> actions) {
    Detail detail = new Detail(Detail.ANY_PERIOD);
    return decide(detail, new ClashGoal(actions, detail), new Budget(MOST_WORK));
  }

  GuardReader guardReader() {
    if (guardReader == null) {
      guardReader = new GuardReader(this);
    }
    return guardReader;
  }

  /** Whether the plan has a safety or live condition. */
  public boolean hasGuards() {
    for (PlanNode node : plan.nodes()) {
      if (node.mustWatch()) {
        return true;
      }
    }
    return false;
  }

  /**
   * The nodes, by uid, on whose state it depends whether a safety or live condition is asked in
   * time: from its parent up to the node that also holds what it guards.
   */
  public BitSet watchers() {
    BitSet watchers = new BitSet();
    for (Standing standing : hasGuards() ? guards().standings() : List.<Standing>of()) {
      PlanNode top = standing.guard().top();
      for (PlanNode node = standing.guard().asker().parent();
          node != null && top.contains(node);
          node = node.parent()) {
        watchers.set(node.uid());
      }
    }
    return watchers;
  }

  /** The safety and live conditions, and what they guard. */
  public Guards guards() {
    if (guards == null) {
      guards = new Guards(this);
    }
    return guards;
  }

  /**
   * Looks for a shortest run that violates a claim or, for {@code possible}, that shows it.
   *
   * @throws Claim.IllTyped if it cannot be evaluated in some run
   */
  public Result search(Claim claim, Duration period) {
    Budget budget = new Budget(MOST_WORK);
    if (budget.lend(MOST_WORK / 100, part -> isRuledOutLocally(claim, part))) {
      return new Result.None();
    }
    Detail detail = new Detail(Math.max(period.toNanos(), 1));
    return decide(detail, new ClaimGoal(this, claim, detail, false), budget);
  }

  /**
   * The quick proof: no run of the smallest subtree that holds the named nodes settles the claim,
   * whatever the rest of the tree does to that subtree.
   */
  private boolean isRuledOutLocally(Claim claim, Budget budget) {
    PlanNode top = claim.top();
    if (top == null
        || top.parent() == null
        || !claim.keys.isEmpty()
        || claim.assertion.form() == Assertion.Form.EVENTUALLY
        || runFacts().takeovers != null
        || !shapes().standsAlone(top)) {
      return false;
    }
    Detail detail = new Detail(Detail.ANY_PERIOD);
    return Search.rulesOut(
        runFacts(), top, detail, new ClaimGoal(this, claim, detail, true), budget);
  }

  /** Why a question is not decided, as a clause to follow "since". */
  public String explain(Result.Undecided doubt) {
    PlanNode node = doubt.node();
    if (node != null) {
      return "the rule of " + node + " cannot be followed: " + facts().whyUnknown(node);
    }
    return doubt.reason() == Result.Reason.LIMIT
        ? "the search is past its limit (the tree has too many states to try them all)"
        : "the run that was found rests on values that could not be confirmed";
  }

  Result decide(Detail detail, Goal goal, Budget budget) {
    return new Refinement(this, budget).decide(plan.root(), detail, goal);
  }

  boolean keepsPromises() {
    return mode == Mode.DEFAULT;
  }

  Calculator calculator(Map<String, Long> constants) {
    return new Calculator(mode, constants);
  }

  Shapes shapes() {
    if (shapes == null) {
      shapes = new Shapes(this);
    }
    return shapes;
  }

  KeyUses keyUses() {
    if (keyUses == null) {
      keyUses = new KeyUses(plan);
    }
    return keyUses;
  }

  NodeNames names() {
    if (names == null) {
      names = new NodeNames(plan);
    }
    return names;
  }
}
