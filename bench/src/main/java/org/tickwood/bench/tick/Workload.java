package org.tickwood.bench.tick;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.tickwood.Engine;

/** Agents of one engine that take turns: before each tick, one sensor entry is written. */
public abstract class Workload {
  static final int SENSORS = 32;
  static final double FIRST_READING = 50;
  static final int CHECKED_TICKS = 2_000;

  /** What the leaves have done. It proves that every engine did the same work. */
  static long checksum;

  private final int agents;
  private int random = 1;
  private int agent;

  Workload(int agents) {
    this.agents = agents;
  }

  /** Empty if the engine has no counterpart for a node of this tree. */
  public static Optional<Workload> of(String engine, Path tree, int agents) throws IOException {
    return switch (engine) {
      case "tickwood" -> Optional.of(new TickwoodAgents(tree, agents, Engine.AUTO));
      case "tickwood-interpreted" ->
          Optional.of(new TickwoodAgents(tree, agents, Engine.INTERPRETED));
      case "tickwood-lambdas" ->
          Optional.of(new TickwoodAgents(tree, agents, Engine.AUTO, Leaves.lambdas()));
      case "tickwood-generated" -> Optional.of(new TickwoodAgents(tree, agents, Engine.GENERATED));
      case "tickwood-lambdas-generated" ->
          Optional.of(new TickwoodAgents(tree, agents, Engine.GENERATED, Leaves.lambdas()));
      case "gdx-ai" -> GdxAgents.of(tree, agents);
      default -> throw new IllegalArgumentException("there is no engine '" + engine + "'");
    };
  }

  /** Writes a sensor, ticks, and says whether the root succeeded. */
  abstract boolean step(int agent, int sensor, double value);

  /** Makes one more agent, which is not ticked. */
  abstract Object spawn();

  public final void tick() {
    random = random * 1664525 + 1013904223;
    if (step(agent, random >>> 27, ((random >>> 8) & 0xFFFF) % 100)) {
      checksum += 7;
    }
    if (++agent == agents) {
      agent = 0;
    }
  }

  public final void tick(int times) {
    for (int i = 0; i < times; i++) {
      tick();
    }
  }
}
