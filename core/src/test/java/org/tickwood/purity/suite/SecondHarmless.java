package org.tickwood.purity.suite;

import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.math.Stats;
import com.google.common.primitives.Doubles;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ref.WeakReference;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import java.util.zip.CRC32;
import javax.vecmath.Matrix3d;
import javax.vecmath.Quat4d;
import javax.vecmath.Vector3d;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.Validate;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.tuple.Pair;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.FastMath;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.slf4j.LoggerFactory;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.View;
import org.tickwood.purity.suite.Game.Hit;
import org.tickwood.purity.suite.Game.Item;
import org.tickwood.purity.suite.Game.Tile;
import org.tickwood.purity.suite.Game.Unit;

/** More conditions that only read, written once the first suite passed. They are never run. */
@SuppressWarnings("all")
public final class SecondHarmless {
  private static final Map<Item, Integer> PRICES = Map.of(Item.SWORD, 10, Item.BOW, 7);
  private static final int[][] STEPS = {{1, 0}, {0, 1}};
  private static final DateTimeFormatter HOUR =
      DateTimeFormatter.ofPattern("HH").withZone(ZoneOffset.UTC);

  public static Condition cooldownReady() {
    return view -> view.agent(Unit.class).attack.isReady(view.nanoTime());
  }

  public static Condition getterOnAgent() {
    return view -> view.agent(Unit.class).getHealth() < 30;
  }

  public static Condition abstractInput(ConditionPorts ports) {
    Input<Game.Entity> target = ports.input("target", Game.Entity.class);
    return view -> target.get(view).isAlive();
  }

  public static Condition singletonRead() {
    return view -> Game.get().frame % 2 == 0;
  }

  public static Condition enumMapRead() {
    return view -> Game.get().stock.getOrDefault(Item.BOW, 0) > 0;
  }

  public static Condition enumWithBodies(ConditionPorts ports) {
    Input<Item> weapon = ports.input("weapon", Item.class);
    return view -> weapon.get(view).damage() > 6;
  }

  public static Condition enumByName(ConditionPorts ports) {
    Input<String> name = ports.input("name", String.class);
    return view -> Item.valueOf(name.get(view)).ordinal() == 0;
  }

  public static Condition priceTable(ConditionPorts ports) {
    IntInput gold = ports.inputInt("gold");
    return view ->
        Arrays.stream(Item.values()).anyMatch(item -> PRICES.get(item) <= gold.get(view));
  }

  public static Condition customIterable() {
    return view -> {
      for (Item item : view.agent(Unit.class).inventory) {
        if (item == Item.BOW) {
          return true;
        }
      }
      return false;
    };
  }

  public static Condition streamsCustomIterable() {
    return view ->
        StreamSupport.stream(view.agent(Unit.class).inventory.spliterator(), false)
            .anyMatch(Item.BOW::equals);
  }

  public static Condition lineOfSight(ConditionPorts ports) {
    Input<Tile> to = ports.input("to", Tile.class);
    return view -> {
      Tile end = to.get(view);
      for (int x = 0; x < end.x(); x++) {
        if (Game.get().walls[x][x * end.y() / end.x()]) {
          return false;
        }
      }
      return true;
    };
  }

  public static Condition stepTable(ConditionPorts ports) {
    Input<Tile> at = ports.input("at", Tile.class);
    return view -> Stream.of(STEPS).anyMatch(step -> at.get(view).x() + step[0] > 15);
  }

  public static Condition shortestPath(ConditionPorts ports) {
    Input<Tile> goal = ports.input("goal", Tile.class);
    class Step {
      Tile tile;
      Step parent;
      int cost;
      boolean closed;
    }
    return view -> {
      Map<Tile, Step> steps = new HashMap<>();
      PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingInt(step -> step.cost));
      Step first = new Step();
      first.tile = view.agent(Unit.class).tile();
      open.add(first);
      while (!open.isEmpty()) {
        Step step = open.remove();
        step.closed = true;
        if (step.tile.equals(goal.get(view))) {
          return true;
        }
        for (Tile tile : step.tile.neighbours()) {
          Step next = steps.computeIfAbsent(tile, key -> new Step());
          if (!next.closed && step.cost < 20) {
            next.tile = tile;
            next.parent = step;
            next.cost = step.cost + 1;
            open.add(next);
          }
        }
      }
      return false;
    };
  }

  public static Condition floodFillOnDeepCopy() {
    return view -> {
      boolean[][] seen =
          Arrays.stream(Game.get().walls).map(boolean[]::clone).toArray(boolean[][]::new);
      return fill(seen, 0, 0) > 20;
    };
  }

  private static int fill(boolean[][] seen, int x, int y) {
    if (x >= seen.length || y >= seen.length || seen[x][y]) {
      return 0;
    }
    seen[x][y] = true;
    return 1 + fill(seen, x + 1, y) + fill(seen, x, y + 1);
  }

  public static Condition raycastsIntoLocal() {
    Game.Physics world = new Game.Physics();
    return view -> {
      Hit hit = new Hit();
      return world.raycast(new Tile(0, 0), hit) && hit.distance < 3;
    };
  }

  public static Condition raycastsWithoutResult() {
    Game.Physics world = new Game.Physics();
    return view -> world.raycast(new Tile(0, 0), null);
  }

  public static Condition localPool() {
    return view -> {
      Hit hit = new Game.Pool<>(Hit::new).obtain();
      hit.distance = 2;
      return hit.distance > 1;
    };
  }

  public static Condition fluentQuery() {
    return view ->
        Game.get().units.stream().anyMatch(new Game.Query().within(5).with(Item.BOW)::matches);
  }

  public static Condition optimisticRead() {
    Game.Odometry odometry = new Game.Odometry();
    return view -> odometry.x() > 3;
  }

  public static Condition cachedHashCode() {
    Set<Game.Waypoint> visited = new HashSet<>();
    Game.Waypoint dock = new Game.Waypoint("dock");
    return view -> visited.contains(dock);
  }

  public static Condition motorSpeed() {
    Game.Motor motor = new Game.Wheel();
    return view -> Math.abs(motor.speed()) < 0.01;
  }

  public static Condition serviceInterface(ConditionPorts ports) {
    Input<Game.Radio> radio = ports.input("radio", Game.Radio.class);
    return view -> radio.get(view).signal() > -80;
  }

  public static Condition templateMethod(ConditionPorts ports) {
    abstract class Threshold implements Condition {
      private final DoubleInput value = ports.inputDouble("value");

      @Override
      public final boolean test(View view) {
        return accepts(value.get(view));
      }

      abstract boolean accepts(double value);
    }
    return new Threshold() {
      @Override
      boolean accepts(double value) {
        return value > 1;
      }
    };
  }

  public static Condition listOfChecks(ConditionPorts ports) {
    DoubleInput fuel = ports.inputDouble("fuel");
    List<Condition> checks = List.of(view -> fuel.get(view) > 0, view -> fuel.get(view) < 100);
    return view -> checks.stream().allMatch(check -> check.test(view));
  }

  public static Condition capturedComposedPredicate(ConditionPorts ports) {
    Input<Tile> tile = ports.input("tile", Tile.class);
    Predicate<Tile> edge = at -> at.x() == 0;
    Predicate<Tile> inner = edge.negate();
    return view -> inner.test(tile.get(view));
  }

  public static Condition chainsFunctions(ConditionPorts ports) {
    Input<Tile> tile = ports.input("tile", Tile.class);
    return view -> {
      Function<Tile, List<Tile>> around = at -> new ArrayList<>(at.neighbours());
      return around.andThen(tiles -> tiles.remove(0)).apply(tile.get(view)).x() > 0;
    };
  }

  public static Condition localCounter() {
    return view -> {
      AtomicInteger near = new AtomicInteger();
      Game.get()
          .units
          .forEach(
              unit -> {
                if (unit.tile().x() < 3) {
                  near.incrementAndGet();
                }
              });
      return near.get() > 2;
    };
  }

  public static Condition reassignsToCopy() {
    return view -> {
      List<Unit> units = Game.get().units;
      units = new LinkedList<>(units);
      units.removeIf(unit -> unit.tile() == null);
      return units.isEmpty();
    };
  }

  public static Condition intersectsCopies() {
    Set<Tile> mined = new HashSet<>();
    return view -> {
      Set<Tile> near = new TreeSet<>(new Tile(1, 1).neighbours());
      near.retainAll(mined);
      return near.isEmpty();
    };
  }

  public static Condition sortsGroups() {
    return view -> {
      Map<Integer, List<Unit>> rows =
          Game.get().units.stream()
              .collect(
                  Collectors.groupingBy(
                      unit -> unit.tile().y(), TreeMap::new, Collectors.toList()));
      rows.values().forEach(Collections::reverse);
      return rows.size() > 1;
    };
  }

  public static Condition mostCommon() {
    return view ->
        Game.get().units.stream()
                .map(Unit::tile)
                .collect(
                    Collectors.toMap(
                        Function.identity(), tile -> 1, Integer::sum, LinkedHashMap::new))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getValue)
                .orElse(0)
            > 1;
  }

  public static Condition reducesIntoLocal() {
    return view ->
        Game.get().units.stream()
                .map(Unit::tile)
                .flatMap(tile -> tile.neighbours().stream())
                .collect(HashSet::new, Set::add, Set::addAll)
                .size()
            > 9;
  }

  public static Condition optionalChain() {
    return view ->
        Optional.of(view.agent(Unit.class))
            .map(Unit::tile)
            .map(tile -> new ArrayList<>(tile.neighbours()))
            .orElseGet(ArrayList::new)
            .add(null);
  }

  public static Condition summaryStatistics(ConditionPorts ports) {
    Input<double[]> cells = ports.input("cells", double[].class);
    return view -> {
      var volts = DoubleStream.of(cells.get(view)).summaryStatistics();
      return volts.getMax() - volts.getMin() < 0.1;
    };
  }

  public static Condition interpolatesTable(ConditionPorts ports) {
    DoubleInput range = ports.inputDouble("range");
    NavigableMap<Double, Double> table = new TreeMap<>();
    return view -> table.floorEntry(range.get(view)).getValue() < 3000;
  }

  public static Condition orderedMapLookup() {
    Map<String, Double> limits = new LinkedHashMap<>();
    return view -> limits.get("speed") > 1;
  }

  public static Condition unmodifiableView() {
    List<Unit> units = Collections.unmodifiableList(new ArrayList<>());
    return view -> Collections.max(units, Comparator.comparing(Unit::tile)) != null;
  }

  public static Condition queueHasRoom() {
    BlockingQueue<String> outbox = new ArrayBlockingQueue<>(4);
    return view -> outbox.remainingCapacity() > 0;
  }

  public static Condition latchOpen() {
    CountDownLatch ready = new CountDownLatch(1);
    return view -> ready.getCount() == 0;
  }

  public static Condition workerAlive() {
    Thread worker = new Thread(() -> {});
    return view -> worker.isAlive();
  }

  public static Condition weakTarget() {
    WeakReference<Unit> target = new WeakReference<>(new Unit());
    return view -> target.get() != null;
  }

  public static Condition setting() {
    Properties settings = new Properties();
    return view ->
        Boolean.parseBoolean(settings.getProperty("cheats", "false"))
            || Boolean.getBoolean("cheats");
  }

  public static Condition memoryLeft() {
    return view -> Runtime.getRuntime().freeMemory() > 1 << 20;
  }

  public static Condition localSeededRandom(ConditionPorts ports) {
    Input<Tile> tile = ports.input("tile", Tile.class);
    return view -> new Random(tile.get(view).hashCode()).nextInt(10) == 0;
  }

  public static Condition coinFlip() {
    return view -> Math.random() < 0.5;
  }

  public static Condition faultBits(ConditionPorts ports) {
    Input<BitSet> faults = ports.input("faults", BitSet.class);
    return view -> {
      BitSet severe = (BitSet) faults.get(view).clone();
      severe.clear(0, 4);
      return severe.isEmpty();
    };
  }

  public static Condition checksum(ConditionPorts ports) {
    Input<String> sentence = ports.input("sentence", String.class);
    return view -> {
      CRC32 crc = new CRC32();
      crc.update(sentence.get(view).getBytes(StandardCharsets.US_ASCII));
      return crc.getValue() == 0;
    };
  }

  public static Condition decodesPacket(ConditionPorts ports) {
    Input<byte[]> packet = ports.input("packet", byte[].class);
    return view -> {
      try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(packet.get(view)))) {
        return in.readShort() == 7;
      } catch (IOException e) {
        return false;
      }
    };
  }

  public static Condition readsDuplicateBuffer(ConditionPorts ports) {
    Input<ByteBuffer> frame = ports.input("frame", ByteBuffer.class);
    return view ->
        frame.get(view).duplicate().order(ByteOrder.LITTLE_ENDIAN).position(4).getFloat() > 0;
  }

  public static Condition tokenises(ConditionPorts ports) {
    Input<String> sentence = ports.input("sentence", String.class);
    return view -> new StringTokenizer(sentence.get(view), ",").nextToken().equals("$GPGGA");
  }

  public static Condition formatsIntoLocalWriter(ConditionPorts ports) {
    DoubleInput x = ports.inputDouble("x");
    return view -> {
      StringWriter text = new StringWriter();
      new PrintWriter(text).printf("%.2f", x.get(view));
      return text.toString().endsWith("0");
    };
  }

  public static Condition debugLogsDecimalFormat(ConditionPorts ports) {
    DoubleInput x = ports.inputDouble("x");
    return view -> {
      LoggerFactory.getLogger(SecondHarmless.class)
          .debug(
              "x {} of {} at {}",
              new DecimalFormat("0.0").format(x.get(view)),
              2,
              view.agent(Unit.class).tile());
      return true;
    };
  }

  public static Condition money(ConditionPorts ports) {
    Input<BigDecimal> price = ports.input("price", BigDecimal.class);
    return view -> price.get(view).divide(BigDecimal.TEN, 2, RoundingMode.HALF_UP).signum() > 0;
  }

  public static Condition weekday(ConditionPorts ports) {
    Input<Instant> at = ports.input("at", Instant.class);
    return view ->
        at.get(view).truncatedTo(ChronoUnit.DAYS).atZone(ZoneOffset.UTC).getDayOfWeek()
                != DayOfWeek.SUNDAY
            && !HOUR.format(at.get(view)).equals("03");
  }

  public static Condition calendarHour() {
    return view -> Calendar.getInstance().get(Calendar.HOUR_OF_DAY) < 18;
  }

  public static Condition awtOverlap(ConditionPorts ports) {
    Input<Rectangle> box = ports.input("box", Rectangle.class);
    return view -> !box.get(view).intersection(new Rectangle(0, 0, 4, 4)).isEmpty();
  }

  public static Condition awtTransformedPoint(ConditionPorts ports) {
    DoubleInput yaw = ports.inputDouble("yaw");
    Path2D fence = new Path2D.Double();
    return view ->
        fence.contains(
            AffineTransform.getRotateInstance(yaw.get(view))
                .transform(new Point2D.Double(1, 0), null));
  }

  public static Condition asserts(ConditionPorts ports) {
    IntInput ammo = ports.inputInt("ammo");
    return view -> {
      assert ammo.get(view) >= 0 : "negative ammo";
      return Integer.bitCount(ammo.get(view)) > 0;
    };
  }

  public static Condition guavaChecksWithMessage(ConditionPorts ports) {
    Input<Tile> tile = ports.input("tile", Tile.class);
    return view -> {
      Preconditions.checkState(tile.get(view).x() >= 0, "off the map: %s", tile.get(view));
      return true;
    };
  }

  public static Condition guavaImmutableMap() {
    ImmutableMap<String, Double> limits = ImmutableMap.of("speed", 1.0, "turn", 2.0);
    return view -> limits.entrySet().stream().allMatch(limit -> limit.getValue() > 0);
  }

  public static Condition guavaBuilder() {
    return view ->
        ImmutableList.<Unit>builder()
                .addAll(Game.get().units)
                .add(view.agent(Unit.class))
                .build()
                .size()
            > 2;
  }

  public static Condition guavaSetView() {
    Set<Item> needed = Sets.newHashSet(Item.BOW);
    return view -> Sets.difference(needed, Game.get().stock.keySet()).isEmpty();
  }

  public static Condition guavaIterables() {
    return view ->
        Iterables.any(Lists.transform(Game.get().units, Unit::tile), tile -> tile.x() == 0);
  }

  public static Condition guavaLocalMultiset() {
    return view -> {
      Multiset<Tile> crowd = HashMultiset.create();
      for (Unit unit : Game.get().units) {
        crowd.add(unit.tile());
      }
      return crowd.count(new Tile(0, 0)) > 1;
    };
  }

  public static Condition guavaMultimapLookup() {
    Multimap<String, Tile> sightings = ArrayListMultimap.create();
    return view -> sightings.keySet().contains("orc");
  }

  public static Condition guavaSplitsAndJoins(ConditionPorts ports) {
    Input<String> tags = ports.input("tags", String.class);
    return view ->
        Joiner.on('+')
            .join(Splitter.on(',').trimResults().splitToList(tags.get(view)))
            .equals("a+b");
  }

  public static Condition guavaStatistics(ConditionPorts ports) {
    Input<double[]> samples = ports.input("samples", double[].class);
    return view -> Stats.of(samples.get(view)).mean() < Doubles.max(samples.get(view));
  }

  public static Condition commonsRotation(ConditionPorts ports) {
    Input<Rotation> attitude = ports.input("attitude", Rotation.class);
    return view ->
        Vector3D.angle(attitude.get(view).applyTo(Vector3D.PLUS_K), Vector3D.PLUS_K)
            < FastMath.toRadians(20);
  }

  public static Condition commonsDeterminant(ConditionPorts ports) {
    Input<double[][]> jacobian = ports.input("jacobian", double[][].class);
    return view ->
        Math.abs(
                new LUDecomposition(MatrixUtils.createRealMatrix(jacobian.get(view)))
                    .getDeterminant())
            > 1e-3;
  }

  public static Condition commonsScalesCopy(ConditionPorts ports) {
    Input<double[]> joints = ports.input("joints", double[].class);
    return view -> new ArrayRealVector(joints.get(view), true).mapMultiplyToSelf(2).getNorm() < 1;
  }

  public static Condition commonsVariance(ConditionPorts ports) {
    Input<double[]> samples = ports.input("samples", double[].class);
    return view -> StatUtils.variance(samples.get(view)) < 0.01;
  }

  public static Condition commonsHelpers(ConditionPorts ports) {
    Input<String> id = ports.input("id", String.class);
    return view -> {
      Validate.notBlank(id.get(view));
      return ArrayUtils.contains(
          new int[] {1, 2}, Pair.of(NumberUtils.toInt(id.get(view)), "unit").getLeft());
    };
  }

  public static Condition vecmathTilt(ConditionPorts ports) {
    Input<Quat4d> attitude = ports.input("attitude", Quat4d.class);
    return view -> {
      Matrix3d rotation = new Matrix3d();
      rotation.set(attitude.get(view));
      Vector3d up = new Vector3d(0, 0, 1);
      rotation.transform(up);
      return up.z > 0.9;
    };
  }

  public static Condition jtsCrossTrackError(ConditionPorts ports) {
    DoubleInput x = ports.inputDouble("x");
    LineSegment lane = new LineSegment(0, 0, 10, 0);
    return view -> lane.distance(new Coordinate(x.get(view), 1)) < 0.5;
  }

  public static Condition jtsPolygonContains(ConditionPorts ports) {
    DoubleInput x = ports.inputDouble("x");
    GeometryFactory shapes = new GeometryFactory();
    Polygon field = shapes.createPolygon();
    return view -> field.contains(shapes.createPoint(new Coordinate(x.get(view), 0)));
  }

  private static Game.Physics lazyPhysics;

  public static Condition initialisesLazily() {
    return view -> {
      if (lazyPhysics == null) {
        lazyPhysics = new Game.Physics();
      }
      return lazyPhysics.bodies.isEmpty();
    };
  }
}
