package org.tickwood.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.plan.Hook;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.wiring.Fault;

/**
 * Does for a search what the interpreter does for an agent: it keeps each node's status, applies
 * pre- and post-conditions, and carries out the moves of rules.
 *
 * <p>A tick is cut into steps, each of which ends just before a part is ticked. Runs that have come
 * to the same place in the same state then meet, even in the middle of a tick.
 */
final class Stepper implements Tick {
  /** The cell that says where the next step starts: at a part's status cell, or one of these. */
  private static final int PLACE = 0;

  private static final int BETWEEN_TICKS = 0;
  private static final int FIRING_TIMERS = 1;

  private static final int PAUSED = 0;
  private static final long LINGERING = -1;

  /** A running rule's status is the child that it ticked last, plus this. */
  private static final int LAST_OFFSET = 2;

  final Prover prover;
  final Facts facts;
  final Detail detail;
  final Goal goal;
  final Budget budget;
  final State state = new State();
  final Choices choices = new Choices();
  final TimerModel timers = new TimerModel(this);
  final List<PermitModel> permits = new ArrayList<>(0);
  final Slice slice;

  /** Set while a run that has been found is gone through again. */
  @Nullable Trace trace;

  boolean hasReached;

  /** Tells one step from the next. */
  long steps;

  private @Nullable Entries entries;
  private int latestAnswer;
  private int haltsUnderWay;

  Stepper(
      Facts facts,
      PlanNode top,
      Function<PlanNode, Answers> stubs,
      Detail detail,
      Goal goal,
      Budget budget) {
    this.prover = facts.prover;
    this.facts = facts;
    this.detail = detail;
    this.goal = goal;
    this.budget = budget;
    this.slice = new Slice(this, top, stubs);
  }

  boolean isBetweenTicks() {
    return state.get(PLACE) == BETWEEN_TICKS;
  }

  /** Takes the state one step on. False if the tick fails there, which ends that run. */
  boolean step() {
    steps++;
    hasReached = false;
    haltsUnderWay = 0;
    try {
      advance();
      if (entries != null) {
        entries.endStep(isBetweenTicks());
      }
      return true;
    } catch (Fault failed) {
      return hasReached;
    } catch (Budget.Exhausted | Unexplorable limit) {
      throw limit;
    } catch (RuntimeException | AssertionError thrown) {
      if (isOurs(thrown)) {
        throw thrown;
      }
      return hasReached;
    }
  }

  /** A rule that throws fails its tick, but a fault in the prover must never pass for that. */
  private static boolean isOurs(Throwable thrown) {
    return Stream.of(thrown.getStackTrace())
        .map(StackTraceElement::getClassName)
        .filter(name -> !name.startsWith("java.") && !name.startsWith("jdk."))
        .findFirst()
        .map(name -> name.startsWith(Stepper.class.getPackageName() + "."))
        .orElse(true);
  }

  private void advance() {
    int place = (int) state.get(PLACE);
    if (place == BETWEEN_TICKS && slice.hasTimers) {
      timers.passTime();
    }
    if (place >= Slice.FIRST_CELL) {
      if (descend(slice.owner(place), slice.top, true) == PAUSED) {
        return;
      }
    } else if (slice.hasTimers && timers.fireOne()) {
      state.set(PLACE, FIRING_TIMERS);
      return;
    }
    Goal.Order order = goal.next(this);
    for (; order == Goal.Order.HALT; order = goal.next(this)) {
      reset(slice.top);
    }
    if (order == Goal.Order.END_TICK) {
      goal.tickEnded(this);
      trace(Trace::endTick);
    }
    state.set(PLACE, order == Goal.Order.TICK ? slice.top.statusCell : BETWEEN_TICKS);
  }

  /**
   * Ticks a part, and goes on until {@code floor} has answered or, if it pauses, to the next part.
   */
  private int descend(Part first, Part floor, boolean pauses) {
    Part part = first;
    while (true) {
      budget.spend(1);
      int move = enter(part);
      while (move < 0) {
        if (part == floor) {
          return move;
        }
        Part parent = Objects.requireNonNull(part.parent);
        int child = part.node.position();
        move =
            carryOut(parent, child, move, ruleOf(parent).after(this, child, Statuses.status(move)));
        part = parent;
      }
      part = part.children[move];
      if (pauses && !part.follows) {
        state.set(PLACE, part.statusCell);
        return PAUSED;
      }
    }
  }

  /** Returns the child to tick, or the part's status if it is done. */
  private int enter(Part part) {
    if (trace != null) {
      trace.visits.entered(part.node);
    }
    if (part.follows) {
      recordAnswer(part, latestAnswer);
      goal.ticked(this, part, false);
      return give(part, latestAnswer, true);
    }
    int instead = part.isOpen ? answerInstead(part) : 0;
    if (instead != 0) {
      trace(trace -> trace.passedOver(part));
      return leave(part, instead, false);
    }
    Takeovers takeovers = facts.takeovers;
    if (takeovers != null && haltsUnderWay == 0 && !HandOverModel.admits(this, takeovers, part)) {
      return leave(part, Move.FAILURE, false);
    }
    long status = state.get(part.statusCell);
    goal.ticked(this, part, status > 0);
    Rule rule = part.rule;
    if (rule == null) {
      return leave(part, answerFreely(part, status > 0), true);
    }
    if (status <= 0) {
      return carryOut(part, -1, Turn.START, rule.start(this));
    }
    // Where it resumed no longer matters, and would keep runs apart that are otherwise the same.
    state.set(part.statusCell, LAST_OFFSET - 1);
    int last = (int) status - LAST_OFFSET;
    return carryOut(part, last, Turn.RESUME, rule.resume(this, last));
  }

  private int answerFreely(Part part, boolean isRunning) {
    int mask = isRunning ? part.answers.resumed() : part.answers.atStart();
    if (mask == 0) {
      throw new Fault("every tick of it fails");
    }
    latestAnswer = Statuses.nth(mask, choose(Integer.bitCount(mask)));
    state.set(part.statusCell, latestAnswer == Move.RUNNING ? 1 : 0);
    recordAnswer(part, latestAnswer);
    if (part.isOpen && !part.node.accesses().isEmpty()) {
      entries().leafWrites(part);
    }
    return latestAnswer;
  }

  private void recordAnswer(Part part, int outcome) {
    if (trace != null) {
      trace.answered(part, outcome);
    }
  }

  /** What a pre-condition or a cache gives in the part's place; 0 if none does. */
  private int answerInstead(Part part) {
    if (!part.node.hooks().isEmpty()) {
      boolean isRunning = isRunning(part);
      for (Hook hook : part.node.hooks().keySet()) {
        if (hook == Hook.WHILE
            ? !runHook(part, hook)
            : hook.isPrecondition() && !isRunning && runHook(part, hook)) {
          if (isRunning) {
            reset(part);
          }
          return answerOf(hook);
        }
      }
    }
    return part.cache == null ? 0 : part.cache.kept();
  }

  static int answerOf(Hook precondition) {
    return precondition == Hook.FAILURE_IF
        ? Move.FAILURE
        : precondition == Hook.SUCCESS_IF ? Move.SUCCESS : Move.SKIPPED;
  }

  /** Runs a hook if the part has it, and gives the truth of a pre-condition. */
  private boolean runHook(Part part, Hook hook) {
    PlannedScript script = part.node.hooks().get(hook);
    if (script == null) {
      return false;
    }
    ScriptModel model = new ScriptModel(this, part, part.node.scope(), script.constants(), true);
    Object value = model.run(script.script());
    return hook.isPrecondition() && model.truth(value);
  }

  private int carryOut(Part part, int child, int occasion, int move) {
    if (move >= part.children.length || move < Move.RUNNING_ALONE) {
      throw new Fault("its rule made no legal move");
    }
    goal.moved(this, part, new Turn(child, occasion), move);
    if (move >= 0) {
      return move;
    }
    int last = occasion < 0 ? child : -1;
    if (trace != null && (last < 0 || part.node.isCondition())) {
      trace.tellAnswer(
          part.node, move == Move.RUNNING_ALONE ? Move.RUNNING : move, isRunning(part));
    }
    if (move != Move.RUNNING) {
      resetChildren(part, move == Move.RUNNING_ALONE ? last : -1);
    }
    if (move == Move.RUNNING || move == Move.RUNNING_ALONE) {
      state.set(part.statusCell, (long) last + LAST_OFFSET);
      return leave(part, Move.RUNNING, true);
    }
    if (part.lingers && move != Move.SKIPPED) {
      state.set(part.statusCell, LINGERING);
    } else {
      clear(part);
    }
    return leave(part, move, true);
  }

  private int leave(Part part, int outcome, boolean wasTicked) {
    if (part.isOpen) {
      if (wasTicked) {
        close(part, outcome != Move.RUNNING);
        if (part.cache != null) {
          part.cache.keep(outcome);
        }
      }
      if (Statuses.isFinished(outcome) && !part.node.hooks().isEmpty()) {
        runHook(part, outcome == Move.SUCCESS ? Hook.ON_SUCCESS : Hook.ON_FAILURE);
        runHook(part, Hook.POST);
      }
    }
    return give(part, outcome, wasTicked);
  }

  private int give(Part part, int outcome, boolean wasTicked) {
    if (trace != null) {
      trace.visits.returned(part.node, Statuses.status(outcome));
    }
    goal.returned(this, part, outcome, wasTicked);
    return outcome;
  }

  private void close(Part part, boolean hasEnded) {
    if (part.isSnapshot && entries != null) {
      entries.publish(part);
    }
    for (int i = 0; hasEnded && i < part.invariants.size(); i++) {
      part.invariants.get(i).forget();
    }
  }

  /** Halts a part if it is running, and makes it idle. */
  void reset(Part part) {
    if (trace != null) {
      trace.reset(part);
    }
    long status = state.get(part.statusCell);
    if (status == 0) {
      return;
    }
    haltsUnderWay++;
    if (status > 0 && part.rule != null) {
      part.rule.halted(this, (int) status - LAST_OFFSET);
    } else if (status > 0 && part.isOpen && !part.node.accesses().isEmpty()) {
      entries().leafHalts(part);
    }
    resetChildren(part, -1);
    clear(part);
    if (status > 0 && part.isOpen) {
      close(part, true);
      runHook(part, Hook.ON_HALTED);
    }
    if (status > 0) {
      if (trace != null) {
        trace.visits.halted(part.node);
      }
      goal.halted(this, part);
    }
    haltsUnderWay--;
  }

  private void resetChildren(Part part, int spared) {
    for (int cell = state.next(part.ownCellsEnd);
        cell < part.cellsEnd;
        cell = state.next(cell + 1)) {
      Part below = slice.owner(cell);
      if (below.parent == part && cell == below.statusCell && below.node.position() != spared) {
        reset(below);
      }
    }
    if (trace != null) {
      trace.resetChildren(part, spared);
    }
  }

  private void clear(Part part) {
    for (int cell = state.next(part.statusCell);
        cell < part.ownCellsEnd;
        cell = state.next(cell + 1)) {
      if (slice.use(cell).compareTo(Slice.Use.MEMORY) < 0) {
        state.set(cell, 0);
      }
    }
  }

  Status tickWhileHalting(Part child) {
    if (haltsUnderWay == 0) {
      throw new Fault("its rule called tickWhileHalting outside a halt");
    }
    goal.tickedWhileHalting();
    return Statuses.status(descend(child, child, false));
  }

  boolean isRunning(Part part) {
    return state.get(part.statusCell) > 0;
  }

  /** The child that a running part ticked last; -1 if it ticked none. */
  int lastChild(Part part) {
    return (int) state.get(part.statusCell) - LAST_OFFSET;
  }

  /** The parts that are running, from the top down. */
  List<Part> running() {
    List<Part> running = new ArrayList<>();
    for (int cell = state.next(Slice.FIRST_CELL);
        cell < slice.top.cellsEnd;
        cell = state.next(cell + 1)) {
      if (slice.use(cell) == Slice.Use.STATUS && state.get(cell) > 0) {
        running.add(slice.owner(cell));
      }
    }
    return running;
  }

  static Rule ruleOf(Part part) {
    return Objects.requireNonNull(part.rule);
  }

  int choose(int count) {
    return choices.choose(count);
  }

  /** The run so far is one that the goal wants. */
  void reach() {
    hasReached = true;
  }

  void trace(Consumer<Trace> event) {
    if (trace != null) {
      event.accept(trace);
    }
  }

  void drew(Part part, Run.Draw.Kind kind, long outcome) {
    goal.drew();
    if (trace != null) {
      trace.drew(part, new Run.Draw(kind, outcome));
    }
  }

  /** This step rests on values of these keys that it does not know; with none, that it cannot. */
  void guessed(Set<Key> keys) {
    if (trace != null) {
      trace.guessed(keys);
    }
  }

  Entries entries() {
    if (entries == null) {
      entries = new Entries(this);
    }
    return entries;
  }

  Samples samples() {
    return detail.samples(prover.plan);
  }

  @Override
  public long nanoTime() {
    throw new Unexplorable("it reads the clock");
  }

  @Override
  public <T> T agent(Class<T> type) {
    throw new Unexplorable("it reads the agent");
  }

  @Override
  public void wake() {
    goal.woke();
  }

  @Override
  public Runnable waker() {
    return () -> {};
  }

  /** A cache that waits for an event may end at any time anyway, since the host may raise it. */
  @Override
  public void raise(String event) {}
}
