package org.tickwood.bench.stress;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.Main;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Mode;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.Signal;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.model.Status;
import org.tickwood.xml.XmlReader;

/** Races between the tick thread and others, for jcstress. An outcome that is not listed fails. */
public final class Races {
  /** The outside state of a condition, and the job that an executor was handed. */
  static final class World {
    volatile boolean open;
    volatile @Nullable Runnable job;
  }

  private static final ThreadLocal<World> LAUNCHING = new ThreadLocal<>();

  private static final Program SUM = load("<Script code='seen := a + b'/>");
  private static final Program STOPS = load("<Script code='seen := seen || stop'/>");
  private static final Program CACHED = load("<IsOpen _cache_on='changed'/>");
  private static final Program ASYNC = load("<IsOpen _async_ms='9000000' _if_stale='FAILURE'/>");
  private static final Program WAITING =
      load("<WaitValueUpdate entry='go'><AlwaysSuccess/></WaitValueUpdate>");

  private Races() {}

  public static void main(String[] arguments) throws Exception {
    Path reports = Files.createTempDirectory("tickwood-races");
    Main.main(
        new String[] {
          "-sc",
          "false",
          "-f",
          "1",
          "-fsm",
          "1",
          "-iters",
          "4",
          "-time",
          "700",
          "-jvmArgs",
          "-Xmx1g",
          "-af",
          "NONE",
          "-v",
          "-r",
          reports.toString()
        });
  }

  private static Program load(String xml) {
    Nodes nodes = new Nodes().condition("IsOpen", ports -> view -> view.agent(World.class).open);
    return new Loader(nodes)
        .entry("a", 0)
        .entry("b", 0)
        .entry("seen", 0)
        .entry("stop", false)
        .executor(job -> LAUNCHING.get().job = job)
        .load(XmlReader.read("race.xml", xml));
  }

  /** A tick sees all of a batch or none, and the next tick sees all. */
  @JCStressTest
  @State
  @Outcome(
      id = {"0, 2", "2, 2"},
      expect = ACCEPTABLE)
  public static class Batch {
    private final Instance instance = SUM.newInstance();

    @Actor
    public void post() {
      instance.mailbox().setAll(Map.of("a", 1, "b", 1));
    }

    @Actor
    public void tick(LL_Result result) {
      instance.tick();
      result.r1 = instance.get("seen");
    }

    @Arbiter
    public void tickAgain(LL_Result result) {
      instance.tick();
      result.r2 = instance.get("seen");
    }
  }

  /** Some tick sees a pulse, and it then ends. */
  @JCStressTest
  @State
  @Outcome(id = "1, false", expect = ACCEPTABLE)
  public static class Pulse {
    private final Instance instance = STOPS.newInstance();

    @Actor
    public void pulse() {
      instance.mailbox().signal("stop", true);
      instance.mailbox().signal("stop", false);
    }

    @Actor
    public void tick() {
      instance.tick();
    }

    @Arbiter
    public void tickTwice(LL_Result result) {
      instance.tick();
      instance.tick();
      result.r1 = instance.get("seen");
      result.r2 = instance.get("stop");
    }
  }

  /** An invalidation that arrives during an evaluation is not lost. */
  @JCStressTest
  @State
  @Outcome(
      id = {"FAILURE, SUCCESS", "SUCCESS, SUCCESS"},
      expect = ACCEPTABLE)
  public static class Invalidation {
    private final World world = new World();
    private final Instance instance = CACHED.newInstance(world);

    @Actor
    public void change() {
      world.open = true;
      instance.mailbox().invalidate("IsOpen");
    }

    @Actor
    public void tick(LL_Result result) {
      result.r1 = instance.tick();
    }

    @Arbiter
    public void tickAgain(LL_Result result) {
      result.r2 = instance.tick();
    }
  }

  /** Starts with a job that has been launched, has not run, and will succeed. */
  abstract static class Launched {
    final World world = new World();
    final Instance instance = ASYNC.newInstance(world);
    final Runnable job;

    Launched() {
      world.open = true;
      LAUNCHING.set(world);
      instance.tick();
      job = Objects.requireNonNull(world.job);
    }

    final Status tickOnce() {
      LAUNCHING.set(world);
      return instance.tick();
    }
  }

  /** An async result lands in this tick or the next. */
  @JCStressTest
  @State
  @Outcome(
      id = {"FAILURE, SUCCESS", "SUCCESS, SUCCESS"},
      expect = ACCEPTABLE)
  public static class Landing extends Launched {
    @Actor
    public void work() {
      job.run();
    }

    @Actor
    public void tick(LL_Result result) {
      result.r1 = tickOnce();
    }

    @Arbiter
    public void tickAgain(LL_Result result) {
      result.r2 = tickOnce();
    }
  }

  /** The result of a job from before a halt is never used. */
  @JCStressTest
  @State
  @Outcome(id = "FAILURE, FAILURE", expect = ACCEPTABLE)
  public static class HaltedJob extends Launched {
    @Actor
    public void work() {
      job.run();
      // An executor clears the interrupt of a cancelled job in the same way.
      Thread.interrupted();
    }

    @Actor
    public void haltAndTick(LL_Result result) {
      instance.halt();
      result.r1 = tickOnce();
    }

    @Arbiter
    public void tickAgain(LL_Result result) {
      result.r2 = tickOnce();
    }
  }

  /** A sleeping runner never misses its cancellation. */
  @JCStressTest(Mode.Termination)
  @State
  @Outcome(id = "TERMINATED", expect = ACCEPTABLE)
  public static class Cancellation {
    private final Runner runner = new Runner(WAITING.newInstance(), Duration.ofDays(1));

    @Actor
    public void run() {
      runner.run();
    }

    @Signal
    public void cancel() {
      runner.cancel();
    }
  }

  /** Nor its mail. */
  @JCStressTest(Mode.Termination)
  @State
  @Outcome(id = "TERMINATED", expect = ACCEPTABLE)
  public static class WakeUp {
    private final Instance instance = WAITING.newInstance();

    @Actor
    public void run() {
      new Runner(instance, Duration.ofDays(1)).run();
    }

    @Signal
    public void post() {
      instance.mailbox().set("go", true);
    }
  }
}
