package org.tickwood;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

class EnginePropertiesTest {
  private static final Logger LOG = Logger.getLogger("org.tickwood");

  @Property(tries = 500, seed = "1", shrinking = ShrinkingMode.OFF)
  void everyStartGetsExactlyOneFinishOrHalt(
      @ForAll long seed, @ForAll @IntRange(max = 200) int faults) {
    Program program =
        new RandomTree(seed)
            .load(ChaoticAgent.NODES, seed % 4 == 0 ? Engine.GENERATED : Engine.INTERPRETED);
    ChaoticAgent agent = new ChaoticAgent(seed, faults);
    agent.live(program);
    assertThat(agent.violations).isEmpty();
  }

  @Property(tries = 300, seed = "2", shrinking = ShrinkingMode.OFF)
  void generatedCodeGivesTheInterpretersTrace(
      @ForAll long seed, @ForAll @IntRange(max = 30) int faults) {
    assertThat(trace(seed, faults, Engine.GENERATED))
        .isEqualTo(trace(seed, faults, Engine.INTERPRETED));
  }

  @Property(tries = 100, seed = "3", shrinking = ShrinkingMode.OFF)
  void observersSeeTheSameOnBothEnginesAndChangeNothing(
      @ForAll long seed, @ForAll @IntRange(max = 30) int faults) {
    Recorder interpreted = new Recorder(Integer.MAX_VALUE);
    Recorder generated = new Recorder(Integer.MAX_VALUE);
    List<String> unobserved = trace(seed, faults, Engine.INTERPRETED);
    assertThat(trace(seed, faults, Engine.INTERPRETED, interpreted)).isEqualTo(unobserved);
    assertThat(trace(seed, faults, Engine.GENERATED, generated)).isEqualTo(unobserved);
    assertThat(generated.events).isNotEmpty().isEqualTo(interpreted.events);
  }

  @Property(tries = 100, seed = "4", shrinking = ShrinkingMode.OFF)
  void anObserverThatThrowsChangesNothing(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 25) int throwsAt) {
    LOG.setLevel(Level.OFF);
    try {
      Recorder faulty = new Recorder(throwsAt);
      assertThat(trace(seed, 10, Engine.INTERPRETED, faulty))
          .isEqualTo(trace(seed, 10, Engine.INTERPRETED));
      assertThat(faulty.events).hasSize(throwsAt);
    } finally {
      LOG.setLevel(null);
    }
  }

  private static List<String> trace(long seed, int faults, Engine engine, Observer... observers) {
    ChaoticAgent agent = new ChaoticAgent(seed, faults);
    agent.live(new RandomTree(seed).load(ChaoticAgent.NODES, engine), observers);
    return agent.log;
  }

  private static final class Recorder implements Observer {
    final List<String> events = new ArrayList<>();
    private final int throwsAt;

    Recorder(int throwsAt) {
      this.throwsAt = throwsAt;
    }

    private void add(String event) {
      events.add(event);
      if (events.size() == throwsAt) {
        throw new IllegalStateException("a faulty observer");
      }
    }

    @Override
    public void entered(PlanNode node) {
      add("in " + node.uid());
    }

    @Override
    public void returned(PlanNode node, Status status) {
      add(status + " " + node.uid());
    }

    @Override
    public void halted(PlanNode node, Cause cause, PlanNode by) {
      add(cause + " " + node.uid() + " by " + by);
    }

    @Override
    public void wrote(Key key, Object value, PlanNode writer, PlanNode seenBy) {
      add(key + "=" + value + " by " + writer);
    }
  }
}
