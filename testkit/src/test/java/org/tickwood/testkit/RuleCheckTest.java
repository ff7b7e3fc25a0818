package org.tickwood.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tickwood.model.Status.FAILURE;
import static org.tickwood.model.Status.RUNNING;
import static org.tickwood.model.Status.SUCCESS;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Nodes;
import org.tickwood.model.Habit;
import org.tickwood.model.Status;
import org.tickwood.node.Cell;
import org.tickwood.node.Children;
import org.tickwood.node.Move;
import org.tickwood.node.Permit;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.node.Tick;
import org.tickwood.tree.NodeBuilder;
import org.tickwood.tree.Trees;

class RuleCheckTest {
  /** A sequence of three that leaves {@code resume} to its default. */
  private static class StartingOver implements Rule {
    @Override
    public int after(Tick tick, int child, Status status) {
      return status == SUCCESS && child < 2 ? child + 1 : Move.give(status);
    }
  }

  private static class Sound extends StartingOver {
    @Override
    public int resume(Tick tick, int last) {
      return last;
    }
  }

  private static void check(Function<RuleSetup, Rule> factory) {
    RuleCheck.of(new Nodes().control("Mine", factory), "Mine").verify();
  }

  private static void assertFault(String message, Function<RuleSetup, Rule> factory) {
    assertThatThrownBy(() -> check(factory))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("Mine ")
        .hasMessageContaining(message);
  }

  @Test
  void aSoundRulePasses() {
    check(setup -> new Sound());
  }

  @Test
  void aSequenceWithoutResumeIsToldWhatItDoes() {
    assertThatThrownBy(() -> check(setup -> new StartingOver()))
        .hasMessage(
            """
            Mine started child 1 although another child was running. It does not override \
            Rule.resume, which by default calls start again in each tick. To go on with the \
            running child, override it to return last. If starting over is meant, declare \
            Habit.REACTIVE.
              tick 1: child 1 gives RUNNING, it gives RUNNING
              tick 2: child 1 gives SUCCESS, child 2 gives RUNNING, it gives RUNNING
              tick 3: child 1 gives RUNNING, it gives RUNNING""");
  }

  @Test
  void startingOverPassesIfItIsDeclaredAndHaltsTheOthers() {
    check(
        setup -> {
          setup.habits(Habit.REACTIVE);
          return new StartingOver() {
            @Override
            public int after(Tick tick, int child, Status status) {
              return status == RUNNING ? Move.RUNNING_ALONE : super.after(tick, child, status);
            }
          };
        });
  }

  @Test
  void aChildThatIsLeftRunningIsFound() {
    assertFault(
        "Move.RUNNING_ALONE",
        setup ->
            new Sound() {
              @Override
              public int resume(Tick tick, int last) {
                return 0;
              }
            });
  }

  @Test
  void takingRunningForAResultIsFound() {
    assertFault(
        "gave FAILURE when child 1 gave RUNNING",
        setup -> (tick, child, status) -> status == SUCCESS ? Move.SUCCESS : Move.FAILURE);
    assertFault(
        "went on to child 2 when child 1 gave RUNNING",
        setup ->
            (tick, child, status) ->
                status != FAILURE && child < 2 ? child + 1 : Move.give(status));
    assertFault(
        "ticked child 1 again",
        setup -> (tick, child, status) -> status == RUNNING ? child : Move.give(status));
  }

  @Test
  void runningOffTheEndIsFound() {
    assertFault(
        "asked for child 3",
        setup ->
            new Sound() {
              @Override
              public int after(Tick tick, int child, Status status) {
                return status == SUCCESS ? child + 1 : Move.give(status);
              }
            });
  }

  @Test
  void stateInAFieldIsFound() {
    assertFault(
        "not in fields",
        setup ->
            new Sound() {
              private int current;

              @Override
              public int resume(Tick tick, int last) {
                return current;
              }

              @Override
              public int after(Tick tick, int child, Status status) {
                current = child;
                return super.after(tick, child, status);
              }
            });
  }

  @Test
  void progressThatOutlastsAHaltIsFoundUnlessItIsMeant() {
    Function<RuleSetup, Rule> factory =
        setup -> {
          Cell next = setup.memory();
          return new Sound() {
            @Override
            public int start(Tick tick) {
              return (int) next.get(tick);
            }

            @Override
            public int after(Tick tick, int child, Status status) {
              next.set(tick, status == RUNNING ? child : 0);
              return super.after(tick, child, status);
            }
          };
        };

    assertFault("does not start afresh after a halt", factory);
    RuleCheck.of(new Nodes().control("Mine", factory), "Mine").remembers().verify();
  }

  @Test
  void aHaltHandlerThatExpectsARunningChildIsFoundWhenOneThrows() {
    assertFault(
        "failed after a child had thrown",
        setup -> {
          Cell waiting = setup.progress();
          Children children = setup.children();
          return new Sound() {
            @Override
            public int after(Tick tick, int child, Status status) {
              waiting.set(tick, child + 1L);
              return super.after(tick, child, status);
            }

            @Override
            public void halted(Tick tick, int last) {
              children.reset(tick, (int) waiting.get(tick) - 1);
            }
          };
        });
  }

  @Test
  void aRuleThatCannotTakeASkippedChildIsFound() {
    assertThatThrownBy(ofOurs("NonblockingSequence")::verify)
        .hasMessageContaining("child 1 gives SKIPPED");
  }

  @Test
  void aFalsePromiseToIgnoreTheTickIsFound() {
    assertFault(
        "ignoresTick",
        setup ->
            new Sound() {
              private int starts;

              @Override
              public int start(Tick tick) {
                return starts++ % 2;
              }

              @Override
              public boolean ignoresTick() {
                return true;
              }
            });
  }

  @Test
  void aFalseHabitIsFound() {
    assertFault(
        "false-habit",
        setup -> {
          setup.habits(Habit.NEVER_FAILS);
          return new Sound();
        });
  }

  /** A lock that releases its permit only on the given occasions. */
  private record Lock(Permit permit, String releasesOn) implements Rule {
    static RuleCheck check(int permits, String releasesOn) {
      Nodes nodes =
          new Nodes()
              .decorator(
                  "Mine", it -> new Lock(it.permit("lock", it.inputInt("permits")), releasesOn));
      return RuleCheck.of(nodes, Trees.node("Mine").port("lock", "door").port("permits", permits));
    }

    @Override
    public int start(Tick tick) {
      return permit.tryAcquire(tick) ? 0 : Move.FAILURE;
    }

    @Override
    public int after(Tick tick, int child, Status status) {
      if (releasesOn.contains(status.name())) {
        permit.release(tick);
      }
      return Move.give(status);
    }

    @Override
    public void halted(Tick tick, int last) {
      if (releasesOn.contains("halt")) {
        permit.release(tick);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 100})
  void aPermitThatIsKeptIsFoundWhateverTheLimit(int permits) {
    Lock.check(permits, "SUCCESS FAILURE SKIPPED halt").verify();
    assertThatThrownBy(Lock.check(permits, "SUCCESS SKIPPED halt")::verify)
        .hasMessageStartingWith("Mine still holds its permit after it gave FAILURE");
    assertThatThrownBy(Lock.check(permits, "SUCCESS FAILURE SKIPPED")::verify)
        .hasMessageStartingWith("Mine still holds its permit after it was halted");
  }

  @Test
  void progressThatOnlyAHaltOfTheWholeTreeClearsIsFound() {
    assertFault(
        "does not start afresh after a halt",
        setup -> {
          Cell next = setup.memoryUntilTreeHalts();
          return new Sound() {
            @Override
            public int start(Tick tick) {
              return (int) next.get(tick);
            }

            @Override
            public int after(Tick tick, int child, Status status) {
              next.set(tick, status == RUNNING ? child : 0);
              return super.after(tick, child, status);
            }
          };
        });
  }

  @Test
  void aLoadErrorNamesTheCallersLine() {
    Nodes nodes = new Nodes().gameNodes();
    assertThatThrownBy(RuleCheck.of(nodes, Trees.node("Chance").port("probability", 7))::verify)
        .hasMessageContaining("RuleCheckTest.java:")
        .hasMessageNotContaining("RuleCheck.java:");
  }

  private static RuleCheck ofOurs(String tag) {
    String[] words = tag.split("[ =]", -1);
    NodeBuilder node = Trees.node(words[0]);
    for (int i = 1; i < words.length; i += 2) {
      node = node.port(words[i], words[i + 1]);
    }
    return RuleCheck.of(new Nodes().gameNodes(), node).entry("x", 2.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sequence",
        "Fallback",
        "ReactiveSequence",
        "ReactiveFallback",
        "AsyncSequence",
        "AsyncFallback",
        "Parallel",
        "Parallel success_count=1",
        "ParallelAll",
        "IfThenElse",
        "WhileDoElse",
        "TryCatch",
        "TryCatch catch_on_halt=true",
        "Switch2 variable={x} case_1=1 case_2=2",
        "Inverter",
        "ForceSuccess",
        "ForceFailure",
        "KeepRunningUntilFailure",
        "Repeat num_cycles=3",
        "Repeat num_cycles=-1",
        "RetryUntilSuccessful num_attempts=2",
        "Precondition if=true",
        "Delay delay_msec=150",
        "Timeout msec=250",
        "LoopInt queue=1;2;3",
        "Sleep msec=150",
        "PipelineSequence",
        "RecoveryNode number_of_retries=2",
        "RateController hz=4",
        "SingleTrigger",
        "RandomFallback",
        "RandomSequence",
        "WeightedFallback weight_1={x} weight_3=0.5",
        "UtilityFallback score_1=1 score_2={x} score_3=1.5 hysteresis=0.75",
        "Chance probability=0.5",
        "Cooldown msec=250",
        "Cooldown msec=250 after_failure=true",
        "RandomWait max_msec=400",
        "Semaphore resource=door"
      })
  void ourOwnRulesPass(String tag) {
    ofOurs(tag).verify();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"SequenceWithMemory", "RoundRobin", "RunOnce", "SkipUnlessUpdated entry=x"})
  void thoseThatRememberPassOnlyIfThatIsSaid(String tag) {
    ofOurs(tag).remembers().verify();
    assertThatThrownBy(ofOurs(tag)::verify).hasMessageContaining("call remembers()");
  }
}
