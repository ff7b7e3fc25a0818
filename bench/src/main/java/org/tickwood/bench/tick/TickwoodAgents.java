package org.tickwood.bench.tick;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tickwood.Engine;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Status;

/** The workload on Tickwood's public API. */
public final class TickwoodAgents extends Workload {
  private static final Nodes METHODS = Leaves.methods();

  private final Program program;
  private final Instance[] instances;
  private final Entry[] sensors;

  public TickwoodAgents(Path tree, int agents, Engine engine) throws IOException {
    this(tree, agents, engine, METHODS);
  }

  TickwoodAgents(Path tree, int agents, Engine engine, Nodes nodes) throws IOException {
    super(agents);
    Loader loader = new Loader(nodes).engine(engine);
    IntStream.range(0, SENSORS).forEach(i -> loader.entry("s" + i, FIRST_READING));
    program = loader.load(tree);
    sensors =
        IntStream.range(0, SENSORS).mapToObj(i -> program.entry("s" + i)).toArray(Entry[]::new);
    instances = Stream.generate(program::newInstance).limit(agents).toArray(Instance[]::new);
  }

  public Instance instance(int agent) {
    return instances[agent];
  }

  @Override
  boolean step(int agent, int sensor, double value) {
    Instance instance = instances[agent];
    instance.set(sensors[sensor], value);
    return instance.tick() == Status.SUCCESS;
  }

  @Override
  Object spawn() {
    return program.newInstance();
  }
}
