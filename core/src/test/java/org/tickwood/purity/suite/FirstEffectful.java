package org.tickwood.purity.suite;

import com.google.common.base.Stopwatch;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.RateLimiter;
import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.stream.Collectors;
import javax.vecmath.Vector3d;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.mutable.MutableInt;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.logging.log4j.LogManager;
import org.locationtech.jts.geom.Envelope;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.purity.suite.Robot.Pose;
import org.tickwood.purity.suite.Robot.Route;
import org.tickwood.purity.suite.Robot.Vec;

/** Conditions with side effects. They are verified, and never run. */
@SuppressWarnings("all")
public final class FirstEffectful {
  private static final Logger LOG = LoggerFactory.getLogger(FirstEffectful.class);
  private static final java.util.logging.Logger JUL = java.util.logging.Logger.getLogger("robot");
  private static final Vec SCRATCH = new Vec();
  private static int calls;

  public static Condition staticCounter() {
    return view -> ++calls > 3;
  }

  public static Condition fieldCounter() {
    return new Condition() {
      private int count;

      @Override
      public boolean test(View view) {
        return ++count % 10 == 0;
      }
    };
  }

  public static Condition remembersLastGoal(ConditionPorts ports) {
    Input<Pose> goal = ports.input("goal", Pose.class);
    return new Condition() {
      private Pose last;

      @Override
      public boolean test(View view) {
        boolean changed = !goal.get(view).equals(last);
        last = goal.get(view);
        return changed;
      }
    };
  }

  public static Condition arrayCounter() {
    int[] count = {0};
    return view -> count[0]++ > 3;
  }

  public static Condition atomicCounter() {
    AtomicInteger count = new AtomicInteger();
    return view -> count.incrementAndGet() > 3;
  }

  public static Condition consumesFlag() {
    AtomicBoolean bumped = new AtomicBoolean();
    return view -> bumped.getAndSet(false);
  }

  public static Condition firesOnce() {
    AtomicBoolean fired = new AtomicBoolean();
    return view -> fired.compareAndSet(false, true);
  }

  public static Condition countsChecks() {
    LongAdder checks = new LongAdder();
    return view -> {
      checks.increment();
      return true;
    };
  }

  public static Condition writesTimestamp() {
    AtomicReference<Instant> checked = new AtomicReference<>();
    return view -> {
      checked.set(Instant.now());
      return true;
    };
  }

  public static Condition writesBlackboard(ConditionPorts ports) {
    DoubleOutput stamp = (tick, value) -> {};
    return view -> {
      stamp.set((Tick) view, view.nanoTime());
      return true;
    };
  }

  public static Condition raisesEvent() {
    return view -> {
      ((Tick) view).raise("seen");
      return true;
    };
  }

  public static Condition keepsHistory(ConditionPorts ports) {
    DoubleInput level = ports.inputDouble("level");
    Deque<Double> window = new ArrayDeque<>();
    return view -> {
      window.addLast(level.get(view));
      return window.size() > 5;
    };
  }

  public static Condition seenBefore(ConditionPorts ports) {
    Input<String> tag = ports.input("tag", String.class);
    Set<String> seen = new HashSet<>();
    return view -> !seen.add(tag.get(view));
  }

  public static Condition talliesInMap() {
    Map<String, Integer> tally = new HashMap<>();
    return view -> tally.merge("checks", 1, Integer::sum) > 2;
  }

  public static Condition popsOrder() {
    return view -> view.agent(Robot.class).orders.poll() != null;
  }

  public static Condition clearsFaults() {
    return view -> {
      List<String> faults = view.agent(Robot.class).faults;
      boolean any = !faults.isEmpty();
      faults.clear();
      return any;
    };
  }

  public static Condition alertsAgent() {
    return view -> view.agent(Robot.class).alerts++ > 0;
  }

  public static Condition acquiresTarget() {
    Robot enemy = new Robot();
    return view -> {
      view.agent(Robot.class).target = enemy;
      return enemy.health > 0;
    };
  }

  public static Condition sortsInput(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> {
      List<Pose> poses = route.get(view).poses();
      poses.sort(Comparator.comparingDouble(Pose::x));
      return poses.get(0).x() > 0;
    };
  }

  public static Condition medianSortsInput(ConditionPorts ports) {
    Input<double[]> ranges = ports.input("ranges", double[].class);
    return view -> {
      double[] values = ranges.get(view);
      Arrays.sort(values);
      return values[values.length / 2] < 1;
    };
  }

  public static Condition clampsInput(ConditionPorts ports) {
    Input<float[]> ranges = ports.input("ranges", float[].class);
    return view -> {
      float[] values = ranges.get(view);
      for (int i = 0; i < values.length; i++) {
        values[i] = Math.min(values[i], 10);
      }
      return values[0] < 1;
    };
  }

  public static Condition prunesWithIterator(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> {
      for (Iterator<Pose> poses = route.get(view).poses().iterator(); poses.hasNext(); ) {
        if (poses.next().x() < 0) {
          poses.remove();
        }
      }
      return true;
    };
  }

  public static Condition prunesThroughSubList(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> {
      route.get(view).poses().subList(0, 1).clear();
      return true;
    };
  }

  public static Condition expiresThroughValues() {
    Map<String, Long> seen = new HashMap<>();
    return view -> seen.values().removeIf(time -> time < view.nanoTime());
  }

  public static Condition decaysThroughEntries() {
    Map<String, Double> threat = new HashMap<>();
    return view -> {
      for (Map.Entry<String, Double> entry : threat.entrySet()) {
        entry.setValue(entry.getValue() * 0.9);
      }
      return threat.isEmpty();
    };
  }

  public static Condition reversesThroughAsList(ConditionPorts ports) {
    Input<String[]> names = ports.input("names", String[].class);
    return view -> {
      Collections.reverse(Arrays.asList(names.get(view)));
      return true;
    };
  }

  public static Condition changesElementOfCopy() {
    List<Robot> squad = new ArrayList<>();
    return view -> {
      List<Robot> copy = new ArrayList<>(squad);
      copy.get(0).health--;
      return true;
    };
  }

  public static Condition changesInStream() {
    List<Robot> squad = new ArrayList<>();
    return view ->
        squad.stream().peek(member -> member.alerts++).anyMatch(member -> member.health < 10);
  }

  public static Condition collectsIntoShared() {
    List<Robot> squad = new ArrayList<>();
    List<Robot> hurt = new ArrayList<>();
    return view ->
        !squad.stream()
            .filter(member -> member.health < 50)
            .collect(Collectors.toCollection(() -> hurt))
            .isEmpty();
  }

  public static Condition addsByMethodReference() {
    List<String> log = new ArrayList<>();
    return view -> {
      view.agent(Robot.class).faults.forEach(log::add);
      return true;
    };
  }

  public static Condition changesInOptional() {
    return view -> {
      Optional.ofNullable(view.agent(Robot.class).target).ifPresent(target -> target.alerts = 1);
      return true;
    };
  }

  public static Condition subtractsInPlace(ConditionPorts ports) {
    Input<Vec> self = ports.input("self", Vec.class);
    Input<Vec> enemy = ports.input("enemy", Vec.class);
    return view -> enemy.get(view).sub(self.get(view)).length() < 5;
  }

  public static Condition usesStaticScratch(ConditionPorts ports) {
    Input<Vec> self = ports.input("self", Vec.class);
    return view -> SCRATCH.set(self.get(view)).length() < 5;
  }

  public static Condition fillsSharedBuffer(ConditionPorts ports) {
    Input<double[]> ranges = ports.input("ranges", double[].class);
    double[] previous = new double[360];
    return view -> {
      System.arraycopy(ranges.get(view), 0, previous, 0, 360);
      return true;
    };
  }

  public static Condition consumesByteBuffer(ConditionPorts ports) {
    Input<ByteBuffer> frame = ports.input("frame", ByteBuffer.class);
    return view -> frame.get(view).getInt() == 7;
  }

  public static Condition advancesSharedIterator() {
    Iterator<Integer> script = List.of(1, 2).iterator();
    return view -> script.next() == 1;
  }

  public static Condition marksVisitedBit() {
    BitSet visited = new BitSet();
    return view -> {
      visited.set(3);
      return visited.cardinality() > 2;
    };
  }

  public static Condition drawsFromSeededRandom() {
    Random dice = new Random(42);
    return view -> dice.nextDouble() < 0.3;
  }

  public static Condition appendsToSharedBuilder() {
    StringBuilder trail = new StringBuilder();
    return view -> trail.append('.').length() > 10;
  }

  public static Condition filteringSensor() {
    Robot.Sensor sensor = new Robot.AveragingSensor();
    return view -> sensor.read() > 0.5;
  }

  public static Condition readsAndResets() {
    Robot.Encoder encoder = new Robot.Encoder();
    return view -> encoder.count(true) > 100;
  }

  public static Condition marksWhileSearching() {
    Robot.Region world = new Robot.Region();
    return view -> world.markReachable() > 3;
  }

  public static Condition storesInCallback() {
    Robot.Localiser localiser = new Robot.Localiser();
    Pose[] last = new Pose[1];
    return view -> {
      localiser.ifKnown(pose -> last[0] = pose);
      return last[0] != null;
    };
  }

  public static Condition wrapsPlainLambda() {
    AtomicInteger count = new AtomicInteger();
    BooleanSupplier check = () -> count.getAndIncrement() > 1;
    return view -> check.getAsBoolean();
  }

  public static Condition postsEvent() {
    Robot.EventBus bus = new Robot.EventBus();
    return view -> {
      bus.post("checked");
      return true;
    };
  }

  public static Condition publishes() {
    Robot.Publisher debug = message -> {};
    return view -> {
      debug.publish("checking");
      return true;
    };
  }

  public static Condition commandsGripper() {
    Robot.Gripper gripper = new Robot.Gripper();
    return view -> {
      gripper.close();
      return gripper.isClosed();
    };
  }

  public static Condition prints() {
    return view -> {
      System.out.println("checking");
      return true;
    };
  }

  public static Condition printsStackTrace(ConditionPorts ports) {
    Input<String> text = ports.input("text", String.class);
    return view -> {
      try {
        return Integer.parseInt(text.get(view)) > 0;
      } catch (NumberFormatException e) {
        e.printStackTrace();
        return false;
      }
    };
  }

  public static Condition logsInfo() {
    return view -> {
      LOG.info("checking");
      return true;
    };
  }

  public static Condition warnsWhenLow(ConditionPorts ports) {
    DoubleInput level = ports.inputDouble("level");
    return view -> {
      if (level.get(view) < 20) {
        JUL.log(Level.WARNING, "battery low");
        return false;
      }
      return true;
    };
  }

  public static Condition logsErrorWithSystemLogger() {
    System.Logger log = System.getLogger("robot");
    return view -> {
      log.log(System.Logger.Level.ERROR, "no fix");
      return false;
    };
  }

  public static Condition warnsWithLog4j() {
    return view -> {
      LogManager.getLogger("robot").warn("no fix");
      return false;
    };
  }

  public static Condition appendsToFile() {
    return view -> {
      try (FileWriter out = new FileWriter("checks.log", true)) {
        out.write("checked");
        return true;
      } catch (IOException e) {
        return false;
      }
    };
  }

  public static Condition readsSysfs() {
    return view -> {
      try {
        return Files.readString(Path.of("capacity")).startsWith("9");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  public static Condition deletesTriggerFile() {
    return view -> new File("trigger").delete();
  }

  public static Condition opensSocket() {
    return view -> {
      try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), 9)) {
        return true;
      } catch (IOException e) {
        return false;
      }
    };
  }

  public static Condition runsProcess() {
    return view -> {
      try {
        return new ProcessBuilder("true").start().waitFor() == 0;
      } catch (IOException | InterruptedException e) {
        return false;
      }
    };
  }

  public static Condition sleeps() {
    return view -> {
      try {
        Thread.sleep(10);
        return true;
      } catch (InterruptedException e) {
        return false;
      }
    };
  }

  public static Condition parks() {
    return view -> {
      LockSupport.parkNanos(1000);
      return true;
    };
  }

  public static Condition awaitsLatch() {
    CountDownLatch ready = new CountDownLatch(1);
    return view -> {
      try {
        return ready.await(5, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        return false;
      }
    };
  }

  public static Condition waitsForReply() {
    CompletableFuture<Boolean> reply = new CompletableFuture<>();
    return view -> reply.join();
  }

  public static Condition offersToQueue() {
    BlockingQueue<String> outbox = new LinkedBlockingQueue<>();
    return view -> outbox.offer("ping");
  }

  public static Condition claimsPermit() {
    Semaphore dock = new Semaphore(1);
    return view -> dock.tryAcquire();
  }

  public static Condition claimsLock() {
    ReentrantLock arm = new ReentrantLock();
    return view -> arm.tryLock();
  }

  public static Condition startsThread() {
    return view -> {
      new Thread(() -> {}).start();
      return true;
    };
  }

  public static Condition submitsWork() {
    Executor pool = ForkJoinPool.commonPool();
    return view -> {
      pool.execute(() -> {});
      return true;
    };
  }

  public static Condition setsProperty() {
    return view -> System.setProperty("checked", "yes") == null;
  }

  public static Condition guavaRateLimiter() {
    RateLimiter limiter = RateLimiter.create(1);
    return view -> limiter.tryAcquire();
  }

  public static Condition guavaStopwatchRestart() {
    Stopwatch watch = Stopwatch.createStarted();
    return view -> watch.reset().start().isRunning();
  }

  public static Condition guavaMultiset() {
    Multiset<String> sightings = HashMultiset.create();
    return view -> sightings.add("enemy", 1) > 3;
  }

  public static Condition commonsRunningStatistics(ConditionPorts ports) {
    DoubleInput current = ports.inputDouble("current");
    DescriptiveStatistics window = new DescriptiveStatistics(10);
    return view -> {
      window.addValue(current.get(view));
      return window.getMean() > 3;
    };
  }

  public static Condition commonsMutableInt() {
    MutableInt count = new MutableInt();
    return view -> count.incrementAndGet() > 3;
  }

  public static Condition commonsReversesInput(ConditionPorts ports) {
    Input<int[]> cells = ports.input("cells", int[].class);
    return view -> {
      ArrayUtils.reverse(cells.get(view));
      return true;
    };
  }

  public static Condition vecmathNormalisesInput(ConditionPorts ports) {
    Input<Vector3d> heading = ports.input("heading", Vector3d.class);
    return view -> {
      Vector3d direction = heading.get(view);
      direction.normalize();
      return direction.x > 0.9;
    };
  }

  public static Condition jtsGrowsEnvelope(ConditionPorts ports) {
    Input<Pose> pose = ports.input("pose", Pose.class);
    Envelope explored = new Envelope();
    return view -> {
      explored.expandToInclude(pose.get(view).x(), pose.get(view).y());
      return explored.getArea() > 100;
    };
  }
}
