package org.tickwood.ros2;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Runner;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.Condition;
import org.tickwood.node.Declarations;
import org.tickwood.node.LongAction;
import org.tickwood.node.Tick;
import org.tickwood.ros2.PeerTypes.Everything;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.transport.FastDdsTransport;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.ros2.transport.Transport;
import org.tickwood.xml.XmlReader;

/**
 * Measures, against the echo of the Cyclone DDS peer, how soon a message halts an action, and
 * whether a fast topic makes memory grow. The script {@code ros2/benchmark} runs it.
 */
final class Ros2Benchmark {
  private static final int WARM_UP = 20_000;
  private static final int SAMPLES = 10_000;
  private static final long MILLISECOND = 1_000_000;
  private static final String TREE =
      """
      <Fallback>
        <ReactiveSequence><IsClear topic="{topic}"/><Work/></ReactiveSequence>
        <Resume topic="{topic}"/>
      </Fallback>
      """;

  private static final byte[] CLEAR = Codec.of(Everything.class).encode(PeerTypes.numbered(0, 0));
  private static final byte[] STOP = Codec.of(Everything.class).encode(PeerTypes.numbered(1, 0));

  private final BlockingQueue<Long> starts = new LinkedBlockingQueue<>();
  private final BlockingQueue<Long> halts = new LinkedBlockingQueue<>();
  private final Transport dds =
      new FastDdsTransport(Peer.settings().domainId(), true, List.of(), 4 << 20);
  private final Transport.Writer echo =
      dds.writer(endpoint("/echo_in"), new Transport.Listener() {});
  private final AtomicLong arrivals = new AtomicLong();
  private volatile long arrivedAt;

  /** Stamps each message at the first moment that Java has its bytes. */
  private final class Stamping implements Transport {
    @Override
    public Reader reader(Endpoint endpoint, Listener listener) {
      return dds.reader(
          endpoint,
          new Listener() {
            @Override
            public void received(Sample sample) {
              arrivedAt = System.nanoTime();
              arrivals.incrementAndGet();
              listener.received(sample);
            }
          });
    }

    @Override
    public Writer writer(Endpoint endpoint, Listener listener) {
      return dds.writer(endpoint, listener);
    }

    @Override
    public Duration discoveryLag() {
      return dds.discoveryLag();
    }

    @Override
    public void close() {
      dds.close();
    }
  }

  public static void main(String[] arguments) throws Exception {
    Optional<String> lacks = Interop.lacks();
    if (lacks.isPresent()) {
      System.err.println(lacks.get());
      System.exit(2);
    }
    try (Peer peer = new Peer(Peer.Kind.CYCLONE_DDS)) {
      new Ros2Benchmark().run(arguments.length == 0 ? 60 : Integer.parseInt(arguments[0]));
      peer.leave();
    }
  }

  private static Transport.Endpoint endpoint(String topic) {
    return Names.topic(topic, TypeDescription.of(Everything.class), Qos.RELIABLE.withDepth(256));
  }

  private void run(int seconds) throws InterruptedException {
    try (Ros2 ros = new Ros2(Peer.settings(), new Stamping(), Ros2::log)) {
      Instance robot = new Loader(nodes()).load(XmlReader.read("tree", TREE)).newInstance();
      ros.feed("echo_out", Everything.class, Qos.RELIABLE).into("topic").start(robot.mailbox());
      Runner runner = new Runner(robot, Duration.ofMillis(100));
      Thread ticking = new Thread(runner::runUntilCancelled);
      ticking.start();
      try {
        Thread.sleep(2 * dds.discoveryLag().toMillis());
        measureDelays();
        measureMemory(seconds);
      } finally {
        runner.cancel();
        ticking.join();
      }
    }
  }

  private Nodes nodes() {
    return new Nodes()
        .condition("IsClear", Kind.SAFETY, Ros2Benchmark::isClear)
        .longAction("Work", ports -> new Work())
        .longAction("Resume", ports -> new Resume(isClear(ports)));
  }

  private static Condition isClear(Declarations ports) {
    var topic = new TopicInput<>(ports, "topic", Everything.class);
    return view -> {
      Everything message = topic.fresh(view, 60_000);
      return message != null && message.i32() == 0;
    };
  }

  private final class Work implements LongAction {
    @Override
    public Status start(Tick tick) {
      starts.add(System.nanoTime());
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      return Status.RUNNING;
    }

    @Override
    public void halted(Tick tick) {
      halts.add(System.nanoTime());
    }
  }

  private record Resume(Condition isClear) implements LongAction {
    @Override
    public Status start(Tick tick) {
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      if (!isClear.test(tick)) {
        return Status.RUNNING;
      }
      tick.wake();
      return Status.SUCCESS;
    }
  }

  /** The round trip is that of the very message that halts, so both meet the same machine. */
  private void measureDelays() throws InterruptedException {
    long[] roundTrips = new long[SAMPLES];
    long[] delays = new long[SAMPLES];
    for (int i = -WARM_UP; i < SAMPLES; i++) {
      echo.write(CLEAR);
      next(starts);
      // Lets the runner fall asleep, as it is when a real message comes.
      LockSupport.parkNanos(i < 0 ? 0 : MILLISECOND);
      long sentAt = System.nanoTime();
      echo.write(STOP);
      long haltedAt = next(halts);
      roundTrips[Math.max(i, 0)] = arrivedAt - sentAt;
      delays[Math.max(i, 0)] = haltedAt - arrivedAt;
    }
    Arrays.sort(roundTrips);
    Arrays.sort(delays);
    for (int percent : new int[] {50, 99}) {
      int at = SAMPLES * percent / 100;
      System.out.printf(
          "p%d of %d: round trip %.0f us, arrival to halt %.0f us, ratio %.2f (target: at most"
              + " 2)%n",
          percent,
          SAMPLES,
          roundTrips[at] / 1e3,
          delays[at] / 1e3,
          (double) delays[at] / roundTrips[at]);
    }
  }

  private static long next(BlockingQueue<Long> times) throws InterruptedException {
    return Objects.requireNonNull(times.poll(10, TimeUnit.SECONDS), "the tree did not react");
  }

  private void measureMemory(int seconds) {
    int steps = 6;
    long before = arrivals.get();
    long sent = 0;
    for (int step = 0; step <= steps; step++) {
      System.gc();
      System.out.printf(
          "1 kHz, %2d s: %6d sent, %6d received, live heap %d KB, resident %s%n",
          sent / 1000,
          sent,
          arrivals.get() - before,
          ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024,
          resident());
      long due = System.nanoTime();
      for (int i = 0; step < steps && i < seconds * 1000 / steps; i++, sent++) {
        echo.write(CLEAR);
        due += MILLISECOND;
        LockSupport.parkNanos(due - System.nanoTime());
      }
    }
  }

  /** Native memory is where a leak in the binding would show. */
  private static String resident() {
    try {
      String status = Files.readString(Path.of("/proc/self/status"));
      return status.replaceFirst("(?s).*VmRSS:\\s*(\\d+) kB.*", "$1 KB");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
