package org.tickwood.purity.suite;

import com.google.common.base.Preconditions;
import com.google.common.base.Stopwatch;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Range;
import com.google.common.math.DoubleMath;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.vecmath.Point3d;
import javax.vecmath.Vector3d;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.logging.log4j.LogManager;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.Mark;
import org.tickwood.node.View;
import org.tickwood.purity.suite.Robot.Mode;
import org.tickwood.purity.suite.Robot.Pose;
import org.tickwood.purity.suite.Robot.Route;
import org.tickwood.purity.suite.Robot.Vec;

/** Conditions that only read. They are verified, and never run. */
@SuppressWarnings("all")
public final class FirstHarmless {
  private static final Logger LOG = LoggerFactory.getLogger(FirstHarmless.class);
  private static final java.util.logging.Logger JUL = java.util.logging.Logger.getLogger("robot");
  private static final Set<String> DOCKS = Set.of("north", "south");
  private static final Pattern TAG = Pattern.compile("tag-(\\d+)");
  private static final Comparator<Pose> BY_X = Comparator.comparingDouble(Pose::x);
  private static volatile boolean emergencyStop;

  public static Condition threshold(ConditionPorts ports) {
    DoubleInput level = ports.inputDouble("level");
    return view -> level.orElse(view, 0) > 20;
  }

  public static Condition thresholdWithDebugLog(ConditionPorts ports) {
    DoubleInput level = ports.inputDouble("level");
    return view -> {
      LOG.debug("battery at {}", level.get(view));
      return level.get(view) > 20;
    };
  }

  public static Condition guardedTraceLog(ConditionPorts ports) {
    Input<Pose> pose = ports.input("pose", Pose.class);
    return view -> {
      if (LOG.isTraceEnabled()) {
        LOG.trace("at " + pose.get(view));
      }
      return pose.isPresent(view);
    };
  }

  public static Condition fluentDebugLog() {
    return view -> {
      LOG.atDebug().addKeyValue("node", "ready").log("checking");
      return true;
    };
  }

  public static Condition fineLog(ConditionPorts ports) {
    DoubleInput level = ports.inputDouble("level");
    return view -> {
      JUL.fine(() -> "level " + level.get(view));
      JUL.log(Level.FINEST, "checked");
      return true;
    };
  }

  public static Condition systemLoggerDebug() {
    System.Logger log = System.getLogger("robot");
    return view -> {
      log.log(System.Logger.Level.DEBUG, "checking {0}", 1);
      return true;
    };
  }

  public static Condition log4jDebug() {
    return view -> {
      LogManager.getLogger("robot").debug("checking");
      return true;
    };
  }

  public static Condition goalReached(ConditionPorts ports) {
    Input<Pose> pose = ports.input("pose", Pose.class);
    Input<Pose> goal = ports.input("goal", Pose.class);
    return view -> pose.get(view).distanceTo(goal.get(view)) < 0.25;
  }

  public static Condition facingGoal(ConditionPorts ports) {
    Input<Pose> pose = ports.input("pose", Pose.class);
    return view ->
        Math.abs(
                Math.IEEEremainder(
                    Math.atan2(pose.get(view).y(), pose.get(view).x()) - pose.get(view).yaw(),
                    2 * Math.PI))
            < 0.1;
  }

  public static Condition goalUpdated(ConditionPorts ports) {
    Input<Pose> goal = ports.input("goal", Pose.class);
    Input<Pose> before = ports.mark().remember(goal);
    return view -> !Objects.equals(goal.get(view), before.get(view));
  }

  public static Condition timeExpired(ConditionPorts ports) {
    Mark mark = ports.mark();
    return view -> mark.elapsedSeconds(view) > 1;
  }

  public static Condition buildsRecord(ConditionPorts ports) {
    DoubleInput x = ports.inputDouble("x");
    return view -> new Pose(x.get(view), 0, 0).equals(new Pose(1, 0, 0));
  }

  public static Condition sealedShape(ConditionPorts ports) {
    Input<Robot.Shape> shape = ports.input("shape", Robot.Shape.class);
    return view -> shape.get(view).area() < 2;
  }

  public static Condition patternMatch(ConditionPorts ports) {
    Input<Object> shape = ports.input("shape", Object.class);
    return view -> shape.get(view) instanceof Robot.Circle circle && circle.radius() > 1;
  }

  public static Condition enumSwitch(ConditionPorts ports) {
    Input<Mode> mode = ports.input("mode", Mode.class);
    return view ->
        switch (mode.get(view)) {
          case IDLE, DOCKED -> true;
          case DRIVING -> false;
        };
  }

  public static Condition enumSet(ConditionPorts ports) {
    Input<Mode> mode = ports.input("mode", Mode.class);
    return view -> EnumSet.of(Mode.IDLE, Mode.DOCKED).contains(mode.get(view));
  }

  public static Condition stringSwitch(ConditionPorts ports) {
    Input<String> state = ports.input("state", String.class);
    return view ->
        switch (state.get(view).toLowerCase(Locale.ROOT)) {
          case "ok", "ready" -> true;
          default -> false;
        };
  }

  public static Condition constantSet(ConditionPorts ports) {
    Input<String> dock = ports.input("dock", String.class);
    return view -> DOCKS.contains(dock.get(view));
  }

  public static Condition regex(ConditionPorts ports) {
    Input<String> tag = ports.input("tag", String.class);
    return view -> {
      var matcher = TAG.matcher(tag.get(view));
      return matcher.matches() && Integer.parseInt(matcher.group(1)) > 3;
    };
  }

  public static Condition formats(ConditionPorts ports) {
    Input<Pose> pose = ports.input("pose", Pose.class);
    return view -> String.format("%.1f %s", pose.get(view).x(), pose.get(view)).startsWith("0.0");
  }

  public static Condition localBuilder(ConditionPorts ports) {
    Input<String> code = ports.input("code", String.class);
    return view ->
        new StringBuilder(code.get(view)).reverse().append('!').toString().startsWith("1");
  }

  public static Condition splitsText(ConditionPorts ports) {
    Input<String> list = ports.input("list", String.class);
    return view ->
        Arrays.stream(list.get(view).split(";")).map(String::trim).anyMatch("dock"::equals);
  }

  public static Condition catchesParseFailure(ConditionPorts ports) {
    Input<String> text = ports.input("text", String.class);
    return view -> {
      try {
        return Double.parseDouble(text.get(view)) > 0;
      } catch (NumberFormatException e) {
        LOG.debug("bad number", e);
        return false;
      }
    };
  }

  public static Condition throwsOnBadInput(ConditionPorts ports) {
    DoubleInput level = ports.inputDouble("level");
    return view -> {
      if (level.get(view) < 0) {
        throw new IllegalStateException("level " + level.get(view));
      }
      return true;
    };
  }

  public static Condition scansRanges(ConditionPorts ports) {
    Input<float[]> ranges = ports.input("ranges", float[].class);
    return view -> {
      for (float range : ranges.get(view)) {
        if (range < 0.3f) {
          return true;
        }
      }
      return false;
    };
  }

  public static Condition medianOfClone(ConditionPorts ports) {
    Input<double[]> ranges = ports.input("ranges", double[].class);
    return view -> {
      double[] sorted = ranges.get(view).clone();
      Arrays.sort(sorted);
      return sorted[sorted.length / 2] < 1;
    };
  }

  public static Condition localHistogram(ConditionPorts ports) {
    Input<int[]> cells = ports.input("cells", int[].class);
    return view -> {
      int[][] bins = new int[4][4];
      for (int cell : cells.get(view)) {
        bins[cell / 4][cell % 4]++;
      }
      return bins[0][0] > 2;
    };
  }

  public static Condition sortsCopy(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> {
      List<Pose> poses = new ArrayList<>(route.get(view).poses());
      poses.sort(Comparator.comparingDouble(Pose::y).reversed());
      poses.remove(0);
      return poses.isEmpty();
    };
  }

  public static Condition staticComparator(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> route.get(view).poses().stream().max(BY_X).map(Pose::x).orElse(0.0) > 3;
  }

  public static Condition pathLength(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> {
      List<Pose> poses = route.get(view).poses();
      return IntStream.range(1, poses.size())
              .mapToDouble(i -> poses.get(i).distanceTo(poses.get(i - 1)))
              .sum()
          < 50;
    };
  }

  public static Condition hasDuplicates(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> {
      Set<Pose> seen = new HashSet<>();
      return !route.get(view).poses().stream().allMatch(seen::add);
    };
  }

  public static Condition groupsLocally() {
    List<Robot> squad = new ArrayList<>();
    return view -> {
      Map<Mode, List<Robot>> groups = new HashMap<>();
      for (Robot member : squad) {
        groups.computeIfAbsent(member.mode, mode -> new ArrayList<>()).add(member);
      }
      return groups.size() > 1;
    };
  }

  public static Condition groupsWithCollector() {
    List<Robot> squad = new ArrayList<>();
    return view ->
        squad.stream()
                .collect(Collectors.groupingBy(member -> member.mode, Collectors.counting()))
                .getOrDefault(Mode.IDLE, 0L)
            > 2;
  }

  public static Condition changesCollectedList() {
    return view -> {
      List<String> faults =
          view.agent(Robot.class).faults.stream().distinct().collect(Collectors.toList());
      faults.remove("minor");
      return faults.isEmpty();
    };
  }

  public static Condition localAccumulator(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> {
      double[] sum = {0};
      route.get(view).poses().forEach(pose -> sum[0] += pose.x());
      return sum[0] > 0;
    };
  }

  public static Condition breadthFirstSearch() {
    Robot.Region start = new Robot.Region();
    return view -> {
      Set<Robot.Region> seen = new HashSet<>();
      Deque<Robot.Region> open = new ArrayDeque<>(List.of(start));
      while (!open.isEmpty()) {
        Robot.Region region = open.poll();
        if (seen.add(region) && !region.blocked) {
          open.addAll(region.parts);
        }
      }
      return seen.size() > 3;
    };
  }

  public static Condition nearestByPriorityQueue(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> {
      PriorityQueue<Pose> nearest = new PriorityQueue<>((a, b) -> Double.compare(a.x(), b.x()));
      nearest.addAll(route.get(view).poses());
      return nearest.poll() != null;
    };
  }

  public static Condition recursiveSearch() {
    Robot.Region world = new Robot.Region();
    return view -> world.anyBlocked();
  }

  public static Condition subtractsFromCopy(ConditionPorts ports) {
    Input<Vec> self = ports.input("self", Vec.class);
    Input<Vec> enemy = ports.input("enemy", Vec.class);
    return view -> enemy.get(view).copy().sub(self.get(view)).length() < 5;
  }

  public static Condition changesCopiesInStream() {
    List<Vec> enemies = new ArrayList<>();
    Vec self = new Vec();
    return view -> enemies.stream().map(Vec::copy).anyMatch(enemy -> enemy.sub(self).length() < 5);
  }

  public static Condition combinesPredicates(ConditionPorts ports) {
    Input<Pose> pose = ports.input("pose", Pose.class);
    return view -> {
      Predicate<Pose> east = p -> p.x() > 0;
      return east.and(p -> p.y() > 0).negate().test(pose.get(view));
    };
  }

  public static Condition absoluteBufferRead(ConditionPorts ports) {
    Input<ByteBuffer> frame = ports.input("frame", ByteBuffer.class);
    return view -> frame.get(view).getInt(0) == 7;
  }

  public static Condition wrapsBytes(ConditionPorts ports) {
    Input<byte[]> frame = ports.input("frame", byte[].class);
    return view -> ByteBuffer.wrap(frame.get(view)).getShort() == 7;
  }

  public static Condition durationValues(ConditionPorts ports) {
    Input<Duration> age = ports.input("age", Duration.class);
    return view -> age.get(view).plusMillis(50).compareTo(Duration.ofSeconds(1)) < 0;
  }

  public static Condition heartbeatFresh() {
    AtomicReference<Instant> last = new AtomicReference<>();
    return view -> Duration.between(last.get(), Instant.now()).toMillis() < 500;
  }

  public static Condition workingHours() {
    Clock clock = Clock.systemUTC();
    return view -> LocalTime.now(clock).isBefore(LocalTime.of(18, 0));
  }

  public static Condition deadline() {
    long start = System.nanoTime();
    return view -> TimeUnit.NANOSECONDS.toSeconds(view.nanoTime() - start) > 5;
  }

  public static Condition staticVolatile() {
    return view -> !emergencyStop;
  }

  public static Condition atomicFlag() {
    AtomicBoolean bumped = new AtomicBoolean();
    return view -> bumped.get();
  }

  public static Condition sensorObject() {
    Robot.Sensor battery = new Robot.Battery();
    return view -> battery.read() > 20;
  }

  public static Condition sensorSupplier() {
    DoubleSupplier voltage = new Robot.Battery()::read;
    return view -> voltage.getAsDouble() > 11;
  }

  public static Condition readsWithoutReset() {
    Robot.Encoder encoder = new Robot.Encoder();
    return view -> encoder.count(false) > 100;
  }

  public static Condition nativeSensor() {
    Robot.Encoder encoder = new Robot.Encoder();
    return view -> encoder.readRegister() > 100;
  }

  public static Condition queriesActuator() {
    Robot.Gripper gripper = new Robot.Gripper();
    return view -> gripper.isClosed();
  }

  public static Condition agentHealth() {
    return view -> view.agent(Robot.class).health < 30;
  }

  public static Condition agentBattery() {
    return view -> view.agent(Robot.class).battery.read() > 20;
  }

  public static Condition peeksOrder() {
    return view -> "dock".equals(view.agent(Robot.class).orders.peek());
  }

  public static Condition underReadLock() {
    Robot.Costmap costmap = new Robot.Costmap();
    return view -> costmap.cost(1, 2) < 200;
  }

  public static Condition underTryLock() {
    Robot.Localiser localiser = new Robot.Localiser();
    return view -> {
      if (!localiser.lock.tryLock()) {
        return false;
      }
      try {
        return localiser.latest != null;
      } finally {
        localiser.lock.unlock();
      }
    };
  }

  public static Condition synchronizedOptional() {
    Robot.Localiser localiser = new Robot.Localiser();
    return view -> localiser.pose().filter(pose -> pose.x() > 0).isPresent();
  }

  public static Condition concurrentMap() {
    Map<String, Double> readings = new ConcurrentHashMap<>();
    return view -> readings.entrySet().stream().noneMatch(entry -> entry.getValue() > 80);
  }

  public static Condition futureDone() {
    CompletableFuture<Boolean> reply = new CompletableFuture<>();
    return view -> reply.isDone() && reply.getNow(false);
  }

  public static Condition chance() {
    return view -> ThreadLocalRandom.current().nextDouble() < 0.3;
  }

  public static Condition methodReference() {
    return FirstHarmless::isLate;
  }

  private static boolean isLate(View view) {
    return view.nanoTime() > 1_000_000;
  }

  public static Condition recordClass(ConditionPorts ports) {
    record Above(DoubleInput value, double limit) implements Condition {
      @Override
      public boolean test(View view) {
        return value.get(view) > limit;
      }
    }
    return new Above(ports.inputDouble("value"), 3);
  }

  public static Condition composed(ConditionPorts ports) {
    Condition first = threshold(ports);
    Condition second = goalReached(ports);
    return view -> first.test(view) && !second.test(view);
  }

  public static Condition guavaImmutableSet(ConditionPorts ports) {
    Input<String> zone = ports.input("zone", String.class);
    ImmutableSet<String> allowed = ImmutableSet.of("a", "b");
    return view -> allowed.contains(zone.get(view));
  }

  public static Condition guavaCopy(ConditionPorts ports) {
    Input<Route> route = ports.input("route", Route.class);
    return view -> ImmutableList.copyOf(route.get(view).poses()).reverse().get(0).x() > 0;
  }

  public static Condition guavaRange(ConditionPorts ports) {
    DoubleInput heat = ports.inputDouble("heat");
    Range<Double> safe = Range.closed(0.0, 60.0);
    return view -> safe.contains(heat.get(view));
  }

  public static Condition guavaFuzzyEquals(ConditionPorts ports) {
    DoubleInput speed = ports.inputDouble("speed");
    return view -> {
      Preconditions.checkArgument(speed.get(view) >= 0, "negative speed");
      return DoubleMath.fuzzyEquals(speed.get(view), 0, 0.01);
    };
  }

  public static Condition guavaStopwatch() {
    Stopwatch watch = Stopwatch.createStarted();
    return view -> watch.elapsed(TimeUnit.SECONDS) > 3;
  }

  public static Condition commonsVector(ConditionPorts ports) {
    DoubleInput x = ports.inputDouble("x");
    Vector3D home = new Vector3D(1, 2, 0);
    return view -> new Vector3D(x.get(view), 0, 0).subtract(home).getNorm() < 1;
  }

  public static Condition commonsLocalStatistics(ConditionPorts ports) {
    Input<double[]> samples = ports.input("samples", double[].class);
    return view -> new DescriptiveStatistics(samples.get(view)).getMean() > 3;
  }

  public static Condition commonsBlank(ConditionPorts ports) {
    Input<String> name = ports.input("name", String.class);
    return view -> StringUtils.isNotBlank(name.get(view));
  }

  public static Condition vecmathLocalVector(ConditionPorts ports) {
    Input<Point3d> target = ports.input("target", Point3d.class);
    return view -> {
      Vector3d direction = new Vector3d(target.get(view));
      direction.normalize();
      return direction.dot(new Vector3d(1, 0, 0)) > 0.9;
    };
  }

  public static Condition jtsGeofence(ConditionPorts ports) {
    Input<Pose> pose = ports.input("pose", Pose.class);
    Envelope fence = new Envelope(0, 10, 0, 10);
    return view -> fence.contains(new Coordinate(pose.get(view).x(), pose.get(view).y()));
  }

  public static Condition memoises(ConditionPorts ports) {
    Input<Pose> pose = ports.input("pose", Pose.class);
    Robot.Costmap costmap = new Robot.Costmap();
    return view -> costmap.memoisedCost(pose.get(view)) < 200;
  }
}
