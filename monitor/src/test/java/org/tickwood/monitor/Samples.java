package org.tickwood.monitor;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.tickwood.Engine;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.source.Mode;
import org.tickwood.testkit.scenario.Playback;
import org.tickwood.testkit.scenario.Scenario;
import org.tickwood.testkit.scenario.ScenarioRunner;
import org.tickwood.xml.XmlReader;

/** The trees that the tests watch. */
public final class Samples {
  public static final Path TREES = Path.of("src/test/resources/trees");
  public static final Path VERSION_1 = Path.of("src/test/resources/traces/format-1.twtrace");

  /** Attaches a monitor. */
  public interface Attachment {
    Closeable to(Instance instance) throws IOException;
  }

  private Samples() {}

  /** Two sensors under a snapshot Parallel, whose battery fails in tick 4 of 5. */
  public static Playback survey() throws IOException {
    return new ScenarioRunner().start(Scenario.read(TREES.resolve("survey.json")));
  }

  @SuppressWarnings("try")
  public static void runSurvey(Attachment attachment) throws IOException {
    try (Playback playback = survey();
        Closeable monitor = attachment.to(playback.instance())) {
      for (int tick = 0; tick < 5; tick++) {
        playback.tick();
      }
    }
  }

  /**
   * Flee, node 4, takes the wheels from Patrol, node 5, in tick 2. Patrol has one second to stop,
   * and needs this many ticks of 400 ms.
   */
  public static Playback handOver(int ticksToStop) throws IOException {
    String scenario =
        """
        {"tree": "guard.xml", "ticks": 9, "period_ms": 400, "leaves": {
          "SeesDanger": {"by_tick": ["FAILURE", "SUCCESS"]},
          "Patrol": {"runs": [["RUNNING"]], "stops_in": %d},
          "Flee": {"runs": [["RUNNING"]]}}}
        """
            .formatted(ticksToStop);
    return new ScenarioRunner().start(Scenario.parse("../examples/handover/run.json", scenario));
  }

  /** A walk that never ends, through a door that is open while the supplier says so. */
  public static Instance door(BooleanSupplier isOpen) throws IOException {
    AtomicBoolean open = new AtomicBoolean();
    Nodes nodes =
        new Nodes().condition("IsOpen", ports -> view -> open.get()).longAction("Walk", Walk::new);
    Instance instance =
        loader(nodes).entry("speed", 2.5).load(TREES.resolve("door.xml")).newInstance();
    instance.observe(
        new Observer() {
          @Override
          public void tickStarted(long tick, long nanoTime) {
            open.set(isOpen.getAsBoolean());
          }
        });
    return instance;
  }

  /** Writes one key in node 2, and then runs in node 3. */
  public static Program writing(String key) {
    return load("<Sequence><Script code='" + key + " := 1'/><Sleep msec='600000'/></Sequence>");
  }

  /** Has more nodes and other keys than {@link #writing}, and runs in node 5. */
  public static Program edited() {
    return load(
        """
        <ReactiveSequence>
          <Script code="added := 2"/><Script code="also := 3"/><AlwaysSuccess/><Sleep msec="9000"/>
        </ReactiveSequence>
        """);
  }

  public static Program load(String xml) {
    return loader(new Nodes()).mode(Mode.COMPAT).load(XmlReader.read("tree.xml", xml));
  }

  /** Describes a tree as {@code view} does: it needs no code, and may have errors. */
  public static Outline outline(String xml) {
    return Outliner.of(loader(new Nodes()).plan(XmlReader.read("tree.xml", xml)), Mode.DEFAULT);
  }

  private static Loader loader(Nodes nodes) {
    return new Loader(nodes).engine(Engine.INTERPRETED);
  }

  private static final class Walk implements LongAction {
    Walk(Ports ports) {
      ports.inputDouble("pace");
    }

    @Override
    public Status start(Tick tick) {
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      return Status.RUNNING;
    }

    @Override
    public void halted(Tick tick) {}
  }
}
