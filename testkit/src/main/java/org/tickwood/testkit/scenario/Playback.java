package org.tickwood.testkit.scenario;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;

/** One run of a scenario, a tick at a time. */
public final class Playback implements AutoCloseable {
  private final Scenario scenario;
  private final Program program;
  private final Calls calls;
  private final List<Finding> warnings;
  private final VirtualClock clock = new VirtualClock();
  private final Instance instance;
  private TickTrace latest = new TickTrace(Status.RUNNING, List.of(), Map.of());

  Playback(
      Scenario scenario,
      Program program,
      @Nullable Object agent,
      Calls calls,
      List<Finding> warnings) {
    this.scenario = scenario;
    this.program = program;
    this.calls = calls;
    this.warnings = warnings;
    calls.letStopsTakeTime(program.mode() == Mode.DEFAULT);
    instance = program.newInstance(agent, clock);
    if (!scenario.stubsJavaLeaves && program.plan().nodes().stream().anyMatch(Calls::isJavaLeaf)) {
      instance.observe(calls.ofJavaLeaves());
    }
  }

  public Program program() {
    return program;
  }

  /** For observers and for reading entries. It is {@link #tick} that ticks it. */
  public Instance instance() {
    return instance;
  }

  /** Parts of the scenario that have no effect. */
  public List<Finding> warnings() {
    return warnings;
  }

  /**
   * Moves the clock to the next tick, fires due timers, applies the tick's events, and ticks. It
   * may go on past the scenario's last tick.
   *
   * @throws TickException if any of those fails
   */
  public TickTrace tick() {
    int number = calls.ticksDone() + 1;
    if (number > 1) {
      clock.advance(scenario.period());
    }
    instance.fireTimers();
    scenario.events.getOrDefault(number, List.of()).forEach(event -> event.applyTo(instance));
    Status status = instance.tick();
    Map<String, Object> now = new TreeMap<>();
    instance.entries().forEach((key, value) -> now.put(key, OutcomeJson.plain(value)));
    // Most ticks change nothing, and a long trace holds them all.
    Map<String, Object> entries =
        now.equals(latest.blackboard()) ? latest.blackboard() : Collections.unmodifiableMap(now);
    TickTrace trace = new TickTrace(status, calls.endTick(), entries);
    latest = trace.equals(latest) ? latest : trace;
    return latest;
  }

  /** Halts what still runs. */
  @Override
  public void close() {
    calls.letStopsTakeTime(false);
    instance.close();
  }
}
