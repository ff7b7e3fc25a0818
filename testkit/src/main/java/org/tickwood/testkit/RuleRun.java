package org.tickwood.testkit;

import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SKIPPED;
import static org.tickwood.model.Status.SUCCESS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.VirtualClock;
import org.tickwood.event.TickException;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Permit;
import org.tickwood.testkit.RuleBench.Interruption;

/** One agent's run of a rule over scripted children. It fails at once at a move that is wrong. */
final class RuleRun implements AutoCloseable {
  /** The first scripts are plain, so that the commonest faults get the simplest stories. */
  private static final List<List<Status>> PLAIN =
      List.of(List.of(RUNNING, SUCCESS), List.of(RUNNING, FAILURE));

  /** Each later script draws its answers from one of these. */
  private static final List<List<Status>> MIXES =
      List.of(
          List.of(SUCCESS, SUCCESS, RUNNING),
          List.of(FAILURE, FAILURE, RUNNING),
          List.of(SUCCESS, FAILURE, RUNNING, RUNNING),
          List.of(SUCCESS, FAILURE, RUNNING, SKIPPED));

  /** After so many calls in a tick the children give RUNNING, which ends any honest loop. */
  private static final int MOST_FINISHES_IN_A_TICK = 50;

  private static final int MOST_CALLS_IN_A_TICK = 1_000;
  private static final int MOST_CALLS_SHOWN = 12;
  private static final Duration LONG_WAIT = Duration.ofDays(365);

  private final RuleBench bench;
  private final int script;
  private final VirtualClock clock = new VirtualClock();
  private final Instance instance;
  private final RuntimeException planned = new IllegalStateException("a child throws on purpose");
  private final List<String> story = new ArrayList<>();
  private final List<String> calls = new ArrayList<>();
  private final BitSet running = new BitSet();
  private final BitSet ticked = new BitSet();
  private final Set<Permit> held = new HashSet<>();
  private final Random random = new Random(0);
  private Status latest = SUCCESS;
  private @Nullable String fault;
  private boolean ranBefore;
  private boolean isHalting;
  private boolean hasThrown;

  /** The child that has just given RUNNING; -1 if the latest call in this tick did not. */
  private int waitsFor = -1;

  // Each counts down to the call that throws.
  private int ticksUntilThrow;
  private int haltsUntilThrow;

  RuleRun(RuleBench bench, int script) {
    this.bench = bench;
    this.script = script;
    instance = bench.program.newInstance(bench.agents.get(), clock);
    rewind();
  }

  /** Waits until any timer has run out, and begins the script and the random numbers again. */
  void rewind() {
    clock.advance(LONG_WAIT);
    // Random's first numbers are alike for near seeds.
    random.setSeed(script * 0x9E3779B97F4A7C15L);
    instance.seed(script);
    story.clear();
    ticksUntilThrow = 0;
    haltsUntilThrow = 0;
    hasThrown = false;
  }

  List<String> story() {
    return List.copyOf(story);
  }

  List<String> play() {
    for (int tick = 0; tick < RuleBench.TICKS; tick++) {
      tick();
    }
    return story();
  }

  /** False if the interruption does not come about. */
  boolean playUntil(Interruption how, int at) {
    ticksUntilThrow = how == Interruption.THROW ? at : 0;
    haltsUntilThrow = how == Interruption.THROW_IN_HALT ? at : 0;
    int ticks = how == Interruption.HALT ? at : RuleBench.TICKS;
    for (int tick = 0; tick < ticks && !hasThrown; tick++) {
      tick();
    }
    if (!hasThrown) {
      halt();
    }
    return how == Interruption.HALT || hasThrown;
  }

  void tick() {
    ranBefore = !running.isEmpty();
    act("tick " + (story.size() + 1), this::tickAndJudge);
    clock.advance(Duration.ofMillis(script % 3 == 2 ? 700 : 100));
  }

  private void tickAndJudge() {
    instance.fireTimers();
    ranBefore &= !running.isEmpty();
    latest = instance.tick();
    calls.add("it gives " + latest);
    BitSet stalled = (BitSet) running.clone();
    stalled.andNot(ticked);
    if (ranBefore && ticked.isEmpty() && latest != RUNNING && !has(Habit.GIVES_UP)) {
      noteDefaultResume("gave up its running child");
    } else if (waitsFor >= 0 && latest != RUNNING && !mayOverlap() && !has(Habit.GIVES_UP)) {
      note(
          "gave %s when child %d gave RUNNING, which halts that child at once. Answer a child's"
                  .formatted(latest, waitsFor + 1)
              + " RUNNING with Move.RUNNING");
    } else if (!stalled.isEmpty() && !has(Habit.PIPELINED, Habit.BRANCHES)) {
      note(
          "left child %d running, but neither ticked nor halted it in that tick. To halt the other"
                  .formatted(stalled.nextSetBit(0) + 1)
              + " children when one gives RUNNING, answer with Move.RUNNING_ALONE");
    }
  }

  void haltIfRunning() {
    if (latest == RUNNING) {
      halt();
    }
  }

  private void halt() {
    isHalting = true;
    act("the tree is halted", instance::halt);
    isHalting = false;
    latest = FAILURE;
  }

  private void act(String what, Runnable step) {
    bench.current = this;
    calls.clear();
    ticked.clear();
    waitsFor = -1;
    Throwable cause = null;
    try {
      step.run();
    } catch (TickException failed) {
      cause =
          Stream.concat(Stream.of(failed), Stream.of(failed.getSuppressed()))
              .filter(each -> !planned.equals(each.getCause()))
              .findFirst()
              .orElse(null);
      if (cause != null) {
        String when = hasThrown ? " after a child had thrown" : isHalting ? " in a halt" : "";
        note("failed" + when + ": " + cause.getMessage());
      }
    }
    judgePermits();
    List<String> shown = calls.subList(0, Math.min(calls.size(), MOST_CALLS_IN_A_TICK / 10));
    story.add(what + (shown.isEmpty() ? "" : ": ") + String.join(", ", shown));
    if (fault != null) {
      throw failure(fault, cause);
    }
  }

  private void judgePermits() {
    boolean wasHalted = isHalting || hasThrown;
    if (!held.isEmpty() && (wasHalted || latest != RUNNING)) {
      note(
          "still holds its permit after it %s, so no other agent can have it. Release it"
                  .formatted(wasHalted ? "was halted" : "gave " + latest)
              + " whenever the rule finishes, and in Rule.halted");
    }
  }

  void permitIsHeld(Permit permit, boolean isHeld) {
    if (isHeld) {
      held.add(permit);
    } else {
      held.remove(permit);
    }
  }

  private AssertionError failure(String problem, @Nullable Throwable cause) {
    StringBuilder text = new StringBuilder(bench.root().model().id() + " " + problem + ".");
    for (String line : story) {
      List<String> parts = List.of(line.split(", ", MOST_CALLS_SHOWN + 1));
      text.append("\n  ")
          .append(
              parts.size() > MOST_CALLS_SHOWN
                  ? String.join(", ", parts.subList(0, MOST_CALLS_SHOWN)) + ", ..."
                  : line);
    }
    return new AssertionError(text.toString(), cause);
  }

  Status childIsTicked(int child) {
    if (!isHalting && !hasThrown) {
      judgeTurnTo(child);
    }
    ticked.set(child);
    if (--ticksUntilThrow == 0) {
      throw throwFrom(child);
    } else if (calls.size() > MOST_CALLS_IN_A_TICK) {
      note("never ends its tick, though its children give RUNNING");
      throw planned;
    }
    Status status = answer(child);
    calls.add("child " + (child + 1) + " gives " + status);
    running.set(child, status == RUNNING);
    waitsFor = status == RUNNING ? child : -1;
    return status;
  }

  private void judgeTurnTo(int child) {
    if (ranBefore && ticked.isEmpty() && !running.get(child)) {
      noteDefaultResume("started child " + (child + 1) + " although another child was running");
    } else if (waitsFor == child) {
      note(
          "ticked child %d again in the tick in which it gave RUNNING. Answer with Move.RUNNING,"
                  .formatted(child + 1)
              + " and come back to it in resume");
    } else if (waitsFor >= 0 && !mayOverlap()) {
      note(
          "went on to child %d when child %d gave RUNNING. Answer with Move.RUNNING or, if its"
                  .formatted(child + 1, waitsFor + 1)
              + " children are meant to run side by side, declare Habit.PARALLEL");
    }
  }

  private void noteDefaultResume(String deed) {
    if (!bench.overridesResume() && !has(Habit.REACTIVE) && !mayOverlap()) {
      note(
          deed
              + ". It does not override Rule.resume, which by default calls start again in each"
              + " tick. To go on with the running child, override it to return last. If starting"
              + " over is meant, declare Habit.REACTIVE");
    }
  }

  private Status answer(int child) {
    if (calls.size() > MOST_FINISHES_IN_A_TICK) {
      return RUNNING;
    } else if (script < PLAIN.size()) {
      return PLAIN.get(script).get(running.get(child) ? 1 : 0);
    }
    List<Status> mix = MIXES.get(script % MIXES.size());
    Status status = mix.get(random.nextInt(mix.size()));
    return status == SKIPPED && running.get(child) ? SUCCESS : status;
  }

  void childIsHalted(int child) {
    if (running.get(child)) {
      running.clear(child);
      calls.add("child " + (child + 1) + " is halted");
      if (--haltsUntilThrow == 0) {
        throw throwFrom(child);
      }
    }
  }

  private RuntimeException throwFrom(int child) {
    hasThrown = true;
    latest = FAILURE;
    calls.add("child " + (child + 1) + " throws");
    return planned;
  }

  private boolean mayOverlap() {
    return has(Habit.PARALLEL, Habit.PIPELINED);
  }

  private boolean has(Habit... habits) {
    return Stream.of(habits).anyMatch(bench.root()::has);
  }

  private void note(String problem) {
    fault = Objects.requireNonNullElse(fault, problem);
  }

  @Override
  public void close() {
    boolean hasFailed = fault != null;
    haltsUntilThrow = 0;
    ticksUntilThrow = 0;
    if (!hasFailed) {
      halt();
      instance.close();
    }
  }
}
