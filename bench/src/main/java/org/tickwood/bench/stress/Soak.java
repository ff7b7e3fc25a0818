package org.tickwood.bench.stress;

import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.Entry;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Mailbox;
import org.tickwood.Nodes;
import org.tickwood.VirtualClock;
import org.tickwood.event.TickException;
import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.xml.XmlReader;

/**
 * Ticks one tree with an outside writer, halts and throwing leaves, and in step with it that of
 * {@link ClaimHolders}: {@code Soak [TICKS]}.
 */
public final class Soak {
  private static final long MOST_HEAP_GROWTH = 1 << 20;
  private static final String TREE =
      """
      <ReactiveSequence>
        <Audit a="{a}" b="{b}"/>
        <ForceSuccess><IsOdd value="{a}" _cache_ms="5" _cache_on="changed"/></ForceSuccess>
        <Parallel _isolation="snapshot" _merge="level:max" success_count="1" failure_count="3">
          <Timeout msec="7"><Job _onHalted="level := 1"/></Timeout>
          <RetryUntilSuccessful num_attempts="3"><Job _post="level := 2"/></RetryUntilSuccessful>
          <TryCatch catch_on_halt="true"><Job/><Job/></TryCatch>
        </Parallel>
      </ReactiveSequence>
      """;

  private final SplittableRandom random = new SplittableRandom(1);
  private final ClaimHolders holders = new ClaimHolders();
  private volatile long posted;
  private volatile long seen;
  private volatile boolean done;
  private long starts;
  private long ends;
  private long failures;
  private long faults;

  private Soak() {}

  public static void main(String[] arguments) throws InterruptedException {
    System.exit(
        new Soak().run(arguments.length > 0 ? Long.parseLong(arguments[0]) : 100_000_000) ? 0 : 1);
  }

  private boolean run(long ticks) throws InterruptedException {
    Nodes nodes = new Nodes().scan(this).longAction("Job", ports -> new Job());
    VirtualClock clock = new VirtualClock();
    Instance instance =
        new Loader(nodes)
            .entry("a", 0L)
            .entry("b", 0L)
            .load(XmlReader.read("soak.xml", TREE))
            .newInstance(null, clock);
    Thread writer = new Thread(() -> write(instance.mailbox()));
    writer.start();
    tick(instance, clock, ticks / 10);
    long heapBefore = usedHeap();
    int threadsBefore = ManagementFactory.getThreadMXBean().getThreadCount();
    tick(instance, clock, ticks - ticks / 10);
    long heapGrowth = usedHeap() - heapBefore;
    int threadGrowth = ManagementFactory.getThreadMXBean().getThreadCount() - threadsBefore;
    done = true;
    writer.join();
    tick(instance, clock, 1);
    step(instance::halt);
    System.out.printf(
        "%,d ticks, %,d failed; %,d batches posted, the last seen was %,d; %,d starts, %,d finishes"
            + " or halts; %d torn, lost or unbalanced; heap %+,d bytes, threads %+d%n",
        ticks, failures, posted, seen, starts, ends, faults, heapGrowth, threadGrowth);
    return holders.report()
        && posted == seen
        && starts == ends
        && faults == 0
        && heapGrowth < MOST_HEAP_GROWTH
        && threadGrowth <= 0;
  }

  /** Each batch waits until the one before has been seen, so a lost write would stall or show. */
  private void write(Mailbox mailbox) {
    while (!done) {
      if (seen == posted) {
        long next = posted + 1;
        mailbox.setAll(Map.of("a", next, "b", -next), "changed");
        posted = next;
      }
      LockSupport.parkNanos(10_000);
    }
  }

  private void tick(Instance instance, VirtualClock clock, long times) {
    Entry a = instance.program().entry("a");
    for (long i = 0; i < times; i++) {
      long due = posted;
      long failedBefore = failures;
      step(instance::tick);
      // A timer's halt handler can fail a tick after its mail has come and before Audit is asked.
      faults += (failures == failedBefore ? seen : instance.getDouble(a)) < due ? 1 : 0;
      clock.park(1_000_000);
      holders.tick();
      if (random.nextInt(100) == 0) {
        step(instance::halt);
      }
    }
  }

  private void step(Runnable step) {
    try {
      step.run();
    } catch (TickException expected) {
      failures++;
      faults += starts == ends ? 0 : 1;
    }
  }

  @AsAction
  void audit(long a, long b) {
    faults += a == -b && a >= seen ? 0 : 1;
    seen = a;
  }

  @AsCondition
  static boolean isOdd(long value) {
    return value % 2 == 1;
  }

  static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private final class Job implements LongAction {
    private boolean active;

    @Override
    public Status start(Tick tick) {
      setActive(true);
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      mayThrow();
      if (random.nextInt(8) != 0) {
        return Status.RUNNING;
      }
      setActive(false);
      return Status.of(random.nextInt(3) == 0);
    }

    @Override
    public void halted(Tick tick) {
      setActive(false);
      mayThrow();
    }

    private void setActive(boolean now) {
      faults += active == now ? 1 : 0;
      active = now;
      starts += now ? 1 : 0;
      ends += now ? 0 : 1;
    }

    private void mayThrow() {
      if (random.nextInt(2_000) == 0) {
        throw new IllegalStateException("an injected fault");
      }
    }
  }
}
