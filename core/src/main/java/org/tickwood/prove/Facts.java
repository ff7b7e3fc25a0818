package org.tickwood.prove;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.internal.Reuse;

/**
 * What each node of a plan can do, found bottom-up by running its rule over stubs for its children.
 * Nodes with one rule, the same literals and like children share one search.
 */
public final class Facts {
  /** The work that one node may take. Past it, the node is taken to do anything. */
  private static final long MOST_WORK = 2_000_000;

  final Prover prover;

  /** Whether a long action is taken to give RUNNING when it starts, as it does as a rule. */
  private final boolean isTypical;

  /** Null if nothing is halted first. */
  final @Nullable Takeovers takeovers;

  private final @Nullable Survey[] surveys;
  private final @Nullable Answers[] answers;
  private final Map<List<Object>, Survey> surveysBySignature = new HashMap<>();
  private final Map<PlanNode, Conduct> conducts = new HashMap<>();
  private final Map<List<Object>, Conduct> conductsBySignature = new HashMap<>();
  private final Map<PlanNode, Boolean> ending = new HashMap<>();
  private final Map<List<Object>, Boolean> endingBySignature = new HashMap<>();

  Facts(Prover prover, boolean isTypical, @Nullable Takeovers takeovers) {
    this.takeovers = takeovers;
    this.prover = prover;
    this.isTypical = isTypical;
    this.surveys = new Survey[prover.plan.nodes().size() + 1];
    this.answers = new Answers[surveys.length];
  }

  /** The statuses that a node can ever give. */
  public Set<Status> statuses(PlanNode node) {
    return Statuses.setOf(answers(node).ever());
  }

  public boolean canGive(PlanNode node, Status status) {
    return answers(node).canGive(Move.give(status));
  }

  /** Whether a node's parent ever ticks it. */
  public boolean isEverTicked(PlanNode child) {
    PlanNode parent = child.parent();
    return parent == null || survey(parent).ticked.get(child.position());
  }

  /** Whether a node's parent may go on to another child while it runs, and leave both running. */
  boolean overlapsSiblings(PlanNode child) {
    PlanNode parent = child.parent();
    return parent != null && survey(parent).overlapped.get(child.position());
  }

  /** The later siblings that a node's result leads to, directly or through others. */
  public List<PlanNode> enteredOn(PlanNode child, Status result) {
    PlanNode parent = child.parent();
    return parent == null
        ? List.of()
        : childrenOf(parent, conduct(parent).enteredOn(child.position(), Move.give(result)));
  }

  /** Whether a node's parent ever ticks it while it is running. */
  public boolean isEverResumed(PlanNode child) {
    PlanNode parent = child.parent();
    return parent == null || survey(parent).resumedChildren.get(child.position());
  }

  /** Whether a node's parent may tick another child right after this one has given RUNNING. */
  public boolean goesOnWhileRunning(PlanNode child) {
    PlanNode parent = child.parent();
    return parent != null && conduct(parent).goesOnAfterRunning(child.position());
  }

  /** The siblings that a node's parent halts whenever the node gives RUNNING. */
  public List<PlanNode> haltedByRunning(PlanNode child) {
    PlanNode parent = child.parent();
    return parent == null
        ? List.of()
        : childrenOf(parent, conduct(parent).haltedByRunning(child.position()));
  }

  /**
   * Whether a control asks its first child again in each tick, and goes no further while that runs.
   */
  public boolean startsOver(PlanNode node) {
    return conduct(node).startsOver();
  }

  /**
   * Whether a node's parent resets all its siblings, finished ones too, whenever it gives RUNNING.
   */
  public boolean resetsSiblingsByRunning(PlanNode child) {
    PlanNode parent = child.parent();
    return parent != null && conduct(parent).leavesRunningAlone(child.position());
  }

  /** Whether a node's own rule may give SKIPPED without ticking a child. */
  public boolean skipsByItself(PlanNode node) {
    return whyUnknown(node) == null && conduct(node).skipsAtStart();
  }

  /** Whether a node's rule ever asks for the next tick to come at once. */
  public boolean yields(PlanNode node) {
    return survey(node).yields;
  }

  /** Whether a node's rule has a permit, which other agents may keep from it. */
  public boolean takesPermit(PlanNode node) {
    return survey(node).takesPermit;
  }

  /** Whether a node's rule may draw at random, or ask for a permit. */
  public boolean mayDraw(PlanNode node) {
    return survey(node).draws || survey(node).isIncomplete;
  }

  /** Whether a node swaps its one child's SUCCESS and FAILURE. */
  public boolean inverts(PlanNode node) {
    return node.children().size() == 1 && conduct(node).inverts();
  }

  /** Why the prover cannot follow a control's or decorator's own rule; null if it can. */
  public @Nullable String whyUnknown(PlanNode node) {
    if (prover.rules.isUsers(node)) {
      answers(node);
    }
    return prover.rules.whyUnknown(node);
  }

  /**
   * Why a rule's moves may change although its cells, ports and timers do not; null if they cannot.
   */
  public @Nullable String whyUnsteady(PlanNode node) {
    Survey survey = survey(node);
    if (whyUnknown(node) != null || survey.isIncomplete) {
      return "Tickwood cannot tell what it does: "
          + Objects.requireNonNullElse(whyUnknown(node), "the search is past its limit");
    }
    return survey.keepsBaseline
        ? "it compares with a value that it stored earlier, and the result can change"
            + " with time"
        : null;
  }

  /** In words, how a node's Java rule breaks a habit that it declares; null if none is seen to. */
  public @Nullable String falseHabit(PlanNode node) {
    Conduct.Breach breach =
        node.children().isEmpty() || whyUnknown(node) != null ? null : conduct(node).breach;
    return breach == null ? null : Habits.describe(breach);
  }

  static List<PlanNode> childrenOf(PlanNode parent, BitSet positions) {
    return positions.stream().mapToObj(parent.children()::get).toList();
  }

  /** Where the rest of its parent's tick can lead once a node has given one of some statuses. */
  Conduct.Reach after(PlanNode child, int statuses) {
    PlanNode parent = Objects.requireNonNull(child.parent());
    return conduct(parent)
        .after(child.position(), statuses, other -> answers(parent.children().get(other)).ever());
  }

  Answers answers(PlanNode node) {
    Answers known = answers[node.uid()];
    if (known == null) {
      known = isUsersLeaf(node) && node.hooks().isEmpty() ? ofLeaf(node) : survey(node).answers();
      answers[node.uid()] = known;
    }
    return known;
  }

  boolean isUsersLeaf(PlanNode node) {
    return prover.rules.isUsersLeaf(node);
  }

  /** What the code of a leaf of the user's may give. */
  Answers ofLeaf(PlanNode leaf) {
    boolean isMember = leaf.mayBeCondition() && Reuse.aggregateOf(leaf) != null;
    if (!leaf.written().isSubTree()
        && (isMember || leaf.isCondition() || leaf.has(Habit.INSTANT))) {
      return Answers.INSTANT;
    }
    return isTypical && leaf.has(Habit.LONG) ? Answers.OF_SLOW_ACTION : Answers.OF_ACTION;
  }

  /**
   * Whether an ancestor up to {@code top} may leave a node running, and neither tick nor halt it.
   */
  boolean mayStall(PlanNode node, PlanNode top) {
    for (PlanNode child = node;
        !child.equals(top);
        child = Objects.requireNonNull(child.parent())) {
      if (survey(Objects.requireNonNull(child.parent())).stalled.get(child.position())) {
        return true;
      }
    }
    return false;
  }

  Survey survey(PlanNode node) {
    Survey survey = surveys[node.uid()];
    if (survey == null) {
      List<Object> signature = Shapes.signature(prover, node);
      for (PlanNode child : node.children()) {
        signature.add(answers(child));
      }
      if (takeovers != null) {
        HandOverModel.addToSignature(node, takeovers, signature);
      }
      survey = surveysBySignature.get(signature);
      if (survey == null) {
        survey = explore(node);
        surveysBySignature.put(signature, survey);
      }
      if (survey.unexplorable != null) {
        prover.rules.giveUp(node, survey.unexplorable);
      }
      surveys[node.uid()] = survey;
    }
    return survey;
  }

  private Survey explore(PlanNode node) {
    Survey tried = new Survey();
    Survey survey = tried;
    try {
      if (doesAnything(node)) {
        survey = Survey.anything(node);
      } else {
        search(node, this::answers, survey, new Detail(Detail.ANY_PERIOD));
        // A node that cannot run has findings of its own, and should cause none in its neighbours.
        survey = survey.alwaysFails() ? Survey.anything(node) : survey;
      }
    } catch (Unexplorable outside) {
      survey = Survey.anything(node);
      survey.unexplorable = outside.getMessage();
    } catch (Budget.Exhausted tooLarge) {
      survey = Survey.anything(node);
    }
    survey.takesPermit = tried.takesPermit;
    if (node.children().stream().anyMatch(child -> answers(child).ticksWhileHalting())) {
      survey.tickedWhileHalting();
    }
    return survey;
  }

  /** Whether a node has neither a rule that can be followed, nor habits. */
  boolean doesAnything(PlanNode node) {
    return prover.rules.whyUnknown(node) != null && prover.rules.habitsOfStandIn(node).isEmpty();
  }

  private @Nullable Trace search(
      PlanNode node, Function<PlanNode, Answers> stubs, Goal goal, Detail detail) {
    Budget budget = new Budget(MOST_WORK + 100L * node.children().size());
    return new Search(new Stepper(this, node, stubs, detail, goal, budget)).run();
  }

  Conduct conduct(PlanNode node) {
    Conduct conduct = takeovers != null ? prover.facts().conduct(node) : conducts.get(node);
    if (conduct == null) {
      List<Object> signature = Shapes.signature(prover, node);
      signature.add(node.children().size());
      signature.add(whyUnknown(node) == null);
      conduct = conductsBySignature.computeIfAbsent(signature, first -> exploreConduct(node));
      conducts.put(node, conduct);
    }
    return conduct;
  }

  private Conduct exploreConduct(PlanNode node) {
    int children = node.children().size();
    Conduct conduct = new Conduct(children, prover.rules.habitsToCheck(node));
    try {
      if (!doesAnything(node)) {
        search(node, child -> Answers.ANY, conduct, new Detail(Detail.ANY_PERIOD));
        return conduct;
      }
    } catch (Unexplorable | Budget.Exhausted limit) {
      return Conduct.anything(node);
    }
    return Conduct.anything(node);
  }

  /** Whether a subtree that is ticked in every tick is known to end, if its actions do. */
  boolean ends(PlanNode node) {
    Boolean ends =
        (isUsersLeaf(node) || !answers(node).canGive(Move.RUNNING))
            ? Boolean.TRUE
            : ending.get(node);
    if (ends == null) {
      List<Object> signature = new ArrayList<>(List.of(survey(node)));
      node.children().forEach(child -> signature.add(isUsersLeaf(child) ? "" : ends(child)));
      ends = endingBySignature.get(signature);
      if (ends == null) {
        ends = !doesAnything(node) && !mayRunForEver(node);
        endingBySignature.put(signature, ends);
      }
      ending.put(node, ends);
    }
    return ends;
  }

  private boolean mayRunForEver(PlanNode node) {
    Detail detail = new Detail(Detail.ANY_PERIOD);
    detail.exactNodes.add(node);
    Goal runsOn =
        new Goal() {
          @Override
          boolean haltsTop() {
            return true;
          }

          @Override
          boolean wantsEndlessRun() {
            return true;
          }

          @Override
          boolean pending(Stepper stepper) {
            return stepper.isRunning(stepper.slice.top);
          }
        };
    try {
      return search(node, this::answers, runsOn, detail) != null;
    } catch (Unexplorable | Budget.Exhausted limit) {
      return true;
    }
  }

  /** Sets up a search, once it is known which of the user's rules in it can be followed. */
  Stepper stepper(PlanNode top, Detail detail, Goal goal, Budget budget) {
    whyUnknown(top);
    detail.opened.forEach(this::whyUnknown);
    return new Stepper(this, top, this::answers, detail, goal, budget);
  }
}
