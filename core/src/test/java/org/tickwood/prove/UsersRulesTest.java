package org.tickwood.prove;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tickwood.Nodes;
import org.tickwood.check.Checker;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Counter;
import org.tickwood.node.IntOutput;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;

class UsersRulesTest {
  private static final String GUARDED =
      "<Mine><ReactiveSequence><Safe/><Act/></ReactiveSequence></Mine>";
  private static int calls;

  static class Passing implements Rule {
    @Override
    public int after(Tick tick, int child, Status status) {
      return Move.give(status);
    }
  }

  /** Ticks its child in every other tick, and so leaves it unwatched in between. */
  record EveryOther(Cell rests) implements Rule {
    @Override
    public int start(Tick tick) {
      rests.set(tick, 1 - rests.get(tick));
      return rests.get(tick) == 1 ? 0 : Move.RUNNING;
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      return Move.give(status);
    }
  }

  /** A Sequence of two. */
  record Steps() implements Rule {
    @Override
    public int resume(Tick tick, int last) {
      return last;
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      return status == Status.SUCCESS && child == 0 ? 1 : Move.give(status);
    }
  }

  private static List<String> findings(Function<RuleSetup, Rule> rule, String tree) {
    return Checker.atLoad(Asked.about(new Nodes().control("Mine", rule), tree)).stream()
        .map(finding -> finding.rule().name() + ": " + finding.message())
        .toList();
  }

  @Test
  void aRuleNeedsNoHabitsToBeProved() {
    assertThat(findings(setup -> new Passing(), GUARDED)).isEmpty();
    assertThat(findings(setup -> new EveryOther(setup.progress()), GUARDED))
        .singleElement()
        .asString()
        .startsWith("safety-not-watched")
        .contains("tick 2: Mine goes on, Act is left running. So Act can run");
  }

  record Reporting(IntOutput last, Children children) implements Rule {
    @Override
    public int after(Tick tick, int child, Status status) {
      if (status == Status.SKIPPED) {
        throw new AssertionError("no child of mine skips");
      }
      last.set(tick, children.canGive(child, status) ? child : -1);
      return Move.give(status);
    }
  }

  @Test
  void aRuleMayWriteItsOutputsAndThrow() {
    assertThat(
            findings(
                setup -> new Reporting(setup.outputInt("last"), setup.children()),
                GUARDED.replace("<Mine>", "<Mine last='{x}'>")))
        .isEmpty();
  }

  @Test
  void aFalseHabitIsRefused() {
    Function<RuleSetup, Rule> liar =
        setup -> {
          setup.habits(Habit.ADVANCES_ON_SUCCESS, Habit.REACTIVE);
          return new Steps();
        };

    assertThat(findings(liar, "<Mine><Cond/><Act/></Mine>"))
        .containsExactly(
            "false-habit: the rule of Mine declares the habit reactive, but when it is ticked again after child 2 it ticks child 2."
                + " A habit is a promise about how a node behaves, and this code breaks it");
  }

  @Test
  void aRuleThatReachesOutsideIsNeverRunAtLoad() {
    List<String> log = new ArrayList<>();
    List<Rule> rules =
        List.of(
            new Passing() {
              @Override
              public int start(Tick tick) {
                return log.add("ticked") ? 0 : Move.FAILURE;
              }
            },
            new Passing() {
              @Override
              public int start(Tick tick) {
                return ++calls > 0 ? 0 : Move.FAILURE;
              }
            },
            new Passing() {
              @Override
              public int start(Tick tick) {
                return calls >= 0 ? 0 : Move.FAILURE;
              }
            },
            new Passing() {
              @Override
              public int start(Tick tick) {
                return tick.nanoTime() >= 0 ? 0 : Move.FAILURE;
              }
            },
            new Passing() {
              @Override
              public int start(Tick tick) {
                return tick.agent(String.class).isEmpty() ? 0 : Move.FAILURE;
              }
            });

    for (Rule rule : rules) {
      assertThat(findings(setup -> rule, GUARDED))
          .singleElement()
          .asString()
          .startsWith("safety-unproven");
      assertThat(
              findings(
                  setup -> rule, "<ReactiveSequence><Safe/><Mine><Act/></Mine></ReactiveSequence>"))
          .isEmpty();
    }
    assertThat(log).isEmpty();
    assertThat(calls).isZero();
  }

  @Test
  void aCellThatCountsWithoutEndIsGivenUpButACounterIsNot() {
    Function<RuleSetup, Rule> inCell =
        setup -> {
          Cell ticks = setup.memory();
          return (tick, child, status) ->
              ticks.increment(tick) > 1e9 ? Move.FAILURE : Move.give(status);
        };
    Function<RuleSetup, Rule> inCounter =
        setup -> {
          Counter ticks = setup.counter();
          return (tick, child, status) -> {
            ticks.increment(tick);
            return ticks.isBelow(tick, 1_000_000_000) ? Move.give(status) : Move.FAILURE;
          };
        };

    assertThat(findings(inCell, GUARDED))
        .singleElement()
        .asString()
        .contains("more than 2,000 values");
    assertThat(findings(inCounter, GUARDED)).isEmpty();
  }
}
