package org.tickwood.parallel;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

/** Runs a {@link Spec} on the engine. */
final class SpecAgent {
  static final Nodes NODES =
      new Nodes()
          .longAction("Work", Work::new)
          .merge("sum", double.class, values -> NaiveModel.merge("sum", values));

  final VirtualClock clock = new VirtualClock();
  final Instance instance;
  final List<String> log = new ArrayList<>();

  /** For each key, the last value that a halt handler gave it. */
  final Map<Integer, Double> haltWrites = new HashMap<>();

  /** How many more calls of a Work go well before one throws. */
  int callsBeforeFault = Integer.MAX_VALUE;

  private final Map<Integer, Spec> specs;
  private final Map<Integer, Integer> calls = new HashMap<>();

  SpecAgent(Spec root, Program program) {
    specs = root.andBelow().collect(Collectors.toMap(Spec::id, spec -> spec));
    instance = program.newInstance(this, clock);
  }

  static Loader loader() {
    Loader loader = new Loader(NODES).quiet();
    IntStream.range(0, Spec.KEYS).forEach(key -> loader.entry("k" + key, 0.0));
    return loader;
  }

  Spec spec(int id) {
    return Objects.requireNonNull(specs.get(id));
  }

  double[] entries() {
    return IntStream.range(0, Spec.KEYS)
        .mapToDouble(key -> (Double) Objects.requireNonNull(instance.get("k" + key)))
        .toArray();
  }

  void advance(long millis) {
    clock.advance(Duration.ofMillis(millis));
    instance.fireTimers();
  }

  private static final class Work implements LongAction {
    private final IntInput id;
    private final DoubleInput in;
    private final DoubleOutput out;
    private final DoubleOutput haltOut;

    Work(Ports ports) {
      id = ports.inputInt("id");
      in = ports.inputDouble("in");
      out = ports.outputDouble("out");
      haltOut = ports.outputDouble("halt_out");
    }

    @Override
    public Status start(Tick tick) {
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      SpecAgent agent = tick.agent(SpecAgent.class);
      Spec spec = agent.spec(id.get(tick));
      int call = agent.calls.merge(spec.id(), 1, Integer::sum);
      out.set(tick, spec.value(read(tick, agent), call));
      if (agent.callsBeforeFault-- == 0) {
        throw new IllegalStateException("a planned fault");
      }
      return spec.status(call);
    }

    @Override
    public void halted(Tick tick) {
      SpecAgent agent = tick.agent(SpecAgent.class);
      Spec spec = agent.spec(id.get(tick));
      double value = spec.value(read(tick, agent), agent.calls.merge(spec.id(), 1, Integer::sum));
      haltOut.set(tick, value);
      agent.haltWrites.put(spec.haltOut(), value);
    }

    private double read(Tick tick, SpecAgent agent) {
      agent.log.add(id.get(tick) + " reads " + in.get(tick));
      return in.get(tick);
    }
  }
}
