package org.tickwood.bench.saving;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.Saver;
import org.tickwood.VirtualClock;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;
import org.tickwood.node.Resumable;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;
import org.tickwood.xml.XmlReader;

/**
 * Saves and restores agents in mid-run, beside Jackson's data binding for the same values: {@code
 * ManyAgents [AGENTS]}. Jackson gets them ready-made, once as maps and once as records. All write
 * to memory, the ways take turns, and the median round counts.
 */
public final class ManyAgents {
  private static final int WARM_UP_ROUNDS = 5;
  private static final int ROUNDS = 11;
  private static final String TREE =
      """
      <ReactiveFallback>
        <Sequence>
          <ScriptCondition code="health &lt; 10"/>
          <Walk to="{home}" speed="{speed}" at="{at}"/>
        </Sequence>
        <Repeat num_cycles="-1">
          <Sequence>
            <Timeout msec="60000"><Walk to="{post}" speed="{speed}" at="{at}"/></Timeout>
            <RandomWait max_msec="2000"/>
            <Script code="rounds += 1; mood := 'bored'"/>
          </Sequence>
        </Repeat>
      </ReactiveFallback>
      """;

  public record Spot(double x, double y) {}

  // The same values as records, with a component for each name that occurs.
  public record Board(
      int health, int rounds, double speed, String mood, Spot home, Spot post, Spot at) {}

  public record Steps(long steps_left) {}

  public record NodeValues(
      boolean running,
      int last_child,
      long timer,
      long count,
      long progress,
      long progress_2,
      long deadline_start,
      long deadline_length,
      Steps action) {}

  public record AgentValues(
      long tick, String random, Board blackboard, Map<String, NodeValues> nodes) {}

  public record AllValues(List<AgentValues> instances) {}

  private static final class Walk implements LongAction, Resumable {
    private final Input<Spot> to;
    private final DoubleInput speed;
    private final Output<Spot> at;
    private int stepsLeft;

    Walk(Ports ports) {
      to = ports.input("to", Spot.class);
      speed = ports.inputDouble("speed");
      at = ports.output("at", Spot.class);
    }

    @Override
    public Status start(Tick tick) {
      stepsLeft = (int) (20 / speed.get(tick));
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      at.set(tick, new Spot(to.get(tick).x() - stepsLeft * speed.get(tick), to.get(tick).y()));
      return stepsLeft-- > 0 ? Status.RUNNING : Status.SUCCESS;
    }

    @Override
    public void save(SavedFields state) {
      state.put("steps_left", stepsLeft);
    }

    @Override
    public void restore(SavedFields state) {
      stepsLeft = state.getInt("steps_left");
    }
  }

  private ManyAgents() {}

  public static void main(String[] arguments) throws Exception {
    int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100_000;
    Loader loader =
        new Loader(new Nodes().gameNodes().longAction("Walk", Walk::new))
            .entry("health", 100)
            .entry("rounds", 0)
            .entry("mood", "keen");
    Program program = loader.load(XmlReader.read("guard.xml", TREE));
    Program edited = loader.load(XmlReader.read("guard.xml", TREE.replace("bored", "sleepy")));
    List<Instance> agents = inMidRun(program, count);
    Saver saver = new Saver().register(Spot.class);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    saver.save(agents, out);
    byte[] saved = out.toByteArray();

    ObjectMapper jackson =
        new ObjectMapper(
                JsonFactory.builder()
                    .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                    .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                    .build())
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_DEFAULT)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    Object maps = jackson.readValue(saved, Object.class);
    AllValues records = jackson.readValue(saved, AllValues.class);
    byte[] ofRecords = jackson.writeValueAsBytes(records);

    Map<String, Runner.Task> ways = new LinkedHashMap<>();
    ways.put("Tickwood saves", () -> saver.save(agents, out));
    ways.put("Tickwood restores", () -> saver.restore(agents, new ByteArrayInputStream(saved)));
    ways.put("Jackson writes maps", () -> jackson.writeValue(out, maps));
    ways.put("Jackson reads maps", () -> jackson.readValue(saved, Object.class));
    ways.put("Jackson writes records", () -> jackson.writeValue(out, records));
    ways.put("Jackson reads records", () -> jackson.readValue(ofRecords, AllValues.class));
    double[] millis = measure(ways, out);
    System.out.printf(
        "%,d agents, %d bytes each (as records %d). Tickwood takes %.2f times as long as maps, and"
            + " %.2f times as long as records.%n",
        count,
        saved.length / count,
        ofRecords.length / count,
        (millis[0] + millis[1]) / (millis[2] + millis[3]),
        (millis[0] + millis[1]) / (millis[4] + millis[5]));
    measure(
        Map.of(
            "Tickwood reloads",
            () -> {
              Program next = agents.get(0).program().equals(program) ? edited : program;
              agents.forEach(agent -> agent.reload(next));
            }),
        out);
  }

  private static List<Instance> inMidRun(Program program, int count) {
    Random random = new Random(1);
    VirtualClock clock = new VirtualClock();
    List<Instance> agents = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Instance agent = program.newInstance(null, clock);
      agent.set("health", random.nextInt(100));
      agent.set("speed", 0.5 + 3 * random.nextDouble());
      agent.set("home", new Spot(random.nextInt(1000), random.nextInt(1000)));
      agent.set("post", new Spot(1000 * random.nextDouble(), 1000 * random.nextDouble()));
      agents.add(agent);
    }
    for (int frame = 0; frame < 40; frame++) {
      agents.forEach(Instance::tick);
      clock.advance(Duration.ofMillis(100));
    }
    return agents;
  }

  private static double[] measure(Map<String, Runner.Task> ways, ByteArrayOutputStream out)
      throws Exception {
    List<String> names = List.copyOf(ways.keySet());
    long[][] nanos = new long[names.size()][ROUNDS];
    for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      for (int way = 0; way < names.size(); way++) {
        out.reset();
        // No way is to pay for another's garbage.
        System.gc();
        long start = System.nanoTime();
        Objects.requireNonNull(ways.get(names.get(way))).run();
        nanos[way][Math.max(round, 0)] = System.nanoTime() - start;
      }
    }
    double[] millis = new double[names.size()];
    for (int way = 0; way < millis.length; way++) {
      Arrays.sort(nanos[way]);
      millis[way] = nanos[way][ROUNDS / 2] / 1e6;
      System.out.printf("%-24s %7.1f ms%n", names.get(way), millis[way]);
    }
    return millis;
  }
}
