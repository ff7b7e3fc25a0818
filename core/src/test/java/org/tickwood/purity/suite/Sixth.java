package org.tickwood.purity.suite;

import com.google.common.base.Suppliers;
import com.google.common.cache.*;
import com.google.common.collect.*;
import com.google.common.math.*;
import com.google.common.util.concurrent.*;
import java.nio.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.integration.*;
import org.apache.commons.math3.analysis.interpolation.*;
import org.apache.commons.math3.distribution.*;
import org.apache.commons.math3.linear.*;
import org.apache.commons.math3.random.*;
import org.apache.commons.math3.stat.descriptive.*;
import org.apache.commons.math3.stat.descriptive.moment.*;
import org.apache.commons.math3.stat.descriptive.rank.*;
import org.apache.commons.math3.stat.inference.*;
import org.apache.commons.math3.transform.*;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fStack;
import org.joml.PolygonsIntersection;
import org.joml.RayAabIntersection;
import org.joml.SimplexNoise;
import org.joml.Vector2i;
import org.joml.Vector3f;
import org.slf4j.*;
import org.tickwood.Nodes;
import org.tickwood.node.*;

/** A racing game's conditions, as lambdas over captured objects. */
@SuppressWarnings({"all", "unchecked"})
public final class Sixth {
  private static final Logger LOG = LoggerFactory.getLogger(Sixth.class);
  private static final ThreadLocal<Vector3f> SCRATCH = ThreadLocal.withInitial(Vector3f::new);
  private static final DecimalFormat TWO_PLACES = new DecimalFormat("0.00");

  interface Component {}

  static class Engine implements Component {
    double heat;

    boolean isHot() {
      return heat > 90;
    }

    void cool() {
      heat -= 1;
    }
  }

  static class Tyres implements Component {
    float[] wear = new float[4];
  }

  interface Mood {
    boolean wantsToPass(Car car);
  }

  static class Calm implements Mood {
    public boolean wantsToPass(Car car) {
      return false;
    }
  }

  static class Angry implements Mood {
    public boolean wantsToPass(Car car) {
      return car.ahead != null;
    }
  }

  interface Visitor<R> {
    R straight(double length);

    R bend(double radius);
  }

  interface Section {
    <R> R accept(Visitor<R> visitor);
  }

  record Straight(double length) implements Section {
    public <R> R accept(Visitor<R> v) {
      return v.straight(length);
    }
  }

  record Bend(double radius) implements Section {
    public <R> R accept(Visitor<R> v) {
      return v.bend(radius);
    }
  }

  static class Ring<T> extends AbstractList<T> {
    private final Object[] items = new Object[8];
    private int size;

    public T get(int i) {
      return (T) items[i];
    }

    public int size() {
      return size;
    }

    @Override
    public boolean add(T item) {
      items[size++ % 8] = item;
      return true;
    }
  }

  static class Lru<K, V> extends LinkedHashMap<K, V> {
    Lru() {
      super(8, 0.75f, true);
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<K, V> e) {
      return size() > 8;
    }
  }

  static class Slot<T> {
    private final Supplier<T> make;
    private T value;

    Slot(Supplier<T> make) {
      this.make = make;
    }

    T get() {
      if (value == null) {
        value = make.get();
      }
      return value;
    }
  }

  static class Spatial {
    private final List<Car> cars = new ArrayList<>();
    private final List<Car> found = new ArrayList<>();

    void each(Vector3f at, Consumer<Car> visit) {
      for (Car c : cars) {
        if (c.at.distance(at) < 9) {
          visit.accept(c);
        }
      }
    }

    void near(Vector3f at, List<Car> out) {
      each(at, out::add);
    }

    List<Car> nearReusing(Vector3f at) {
      found.clear();
      near(at, found);
      return found;
    }
  }

  interface Telemetry {
    double read(String channel);

    void send(String channel, double value);
  }

  static class Bus implements Telemetry {
    private final ConcurrentMap<String, AtomicDouble> values = new ConcurrentHashMap<>();

    public double read(String channel) {
      AtomicDouble v = values.get(channel);
      return v == null ? 0 : v.get();
    }

    public void send(String channel, double value) {
      values.put(channel, new AtomicDouble(value));
    }
  }

  static class Metered implements Telemetry {
    private final Telemetry inner;
    private final LongAdder reads = new LongAdder();

    Metered(Telemetry inner) {
      this.inner = inner;
    }

    public double read(String channel) {
      reads.increment();
      return inner.read(channel);
    }

    public void send(String channel, double value) {
      inner.send(channel, value);
    }
  }

  static class Car {
    final Vector3f at = new Vector3f();
    final Map<Class<?>, Component> parts = new HashMap<>();
    final Ring<Double> laps = new Ring<>();
    final List<Section> track = new ArrayList<>();
    final Slot<double[]> gears = new Slot<>(() -> new double[] {3.2, 2.1});
    final ByteBuffer frame = ByteBuffer.allocate(16);
    final BitSet flags = new BitSet();
    Mood mood = new Calm();
    Car ahead;

    <T extends Component> T part(Class<T> type) {
      return type.cast(parts.get(type));
    }
  }

  public static Batch batch() {
    Nodes nodes = new Nodes().refuseAtLoad();
    harmless(nodes);
    effectful(nodes);
    return new Batch(nodes, new Car());
  }

  private static Car car(View view) {
    return view.agent(Car.class);
  }

  private static void harmless(Nodes n) {
    Spatial spatial = new Spatial();
    n.service(Telemetry.class, new Bus());
    Supplier<double[]> table = Suppliers.memoize(() -> new double[9]);
    UnivariateFunction torque =
        new SplineInterpolator().interpolate(new double[] {0, 1, 2}, new double[] {0, 1, 0});
    RealMatrix gain = MatrixUtils.createRealIdentityMatrix(2);
    DecompositionSolver solver = new QRDecomposition(gain).getSolver();
    PolygonsIntersection pit =
        new PolygonsIntersection(new float[] {0, 0, 1, 0, 1, 1}, new int[0], 3);
    RayAabIntersection ray = new RayAabIntersection();
    StatsAccumulator lapStats = new StatsAccumulator();
    SynchronizedDescriptiveStatistics grip = new SynchronizedDescriptiveStatistics();
    Percentile percentile = new Percentile();
    Variance variance = new Variance();
    PoissonDistribution crashes = new PoissonDistribution(2);
    SetMultimap<String, String> teams = MultimapBuilder.hashKeys().hashSetValues().build();
    ImmutableTable<Integer, Integer, String> grid = ImmutableTable.of(1, 1, "a");
    ImmutableSortedMap<Integer, String> ranks = ImmutableSortedMap.of(1, "gold");
    Comparator<Car> byDistance =
        Comparator.comparingDouble((Car c) -> c.at.length()).thenComparing(c -> c.laps.size());
    Set<Vector2i> blocked = Sets.newConcurrentHashSet();
    ListenableFuture<Boolean> start = SettableFuture.create();
    Map<String, Predicate<Car>> rules = Map.of("hot", c -> c.part(Engine.class).isHot());
    n.condition("OkHot", p -> v -> car(v).part(Engine.class).isHot());
    n.condition(
        "OkWorn",
        p ->
            v -> {
              for (float w : car(v).part(Tyres.class).wear) {
                if (w > 0.8) {
                  return true;
                }
              }
              return false;
            });
    n.condition("OkMood", p -> v -> car(v).mood.wantsToPass(car(v)));
    n.condition(
        "OkVisitor",
        p ->
            v ->
                car(v)
                    .track
                    .get(0)
                    .accept(
                        new Visitor<Boolean>() {
                          public Boolean straight(double l) {
                            return l > 9;
                          }

                          public Boolean bend(double r) {
                            return false;
                          }
                        }));
    n.condition(
        "OkOwnList",
        p ->
            v ->
                car(v).laps.stream().mapToDouble(x -> x).min().orElse(9) < 5
                    && !car(v).laps.isEmpty());
    n.condition("OkOwnListCopy", p -> v -> Collections.max(new ArrayList<>(car(v).laps)) > 1);
    n.condition("OkOwnLazy", p -> v -> car(v).gears.get()[0] > 1);
    n.condition(
        "OkFrame",
        p ->
            v ->
                car(v).frame.getInt(0) > 0
                    && car(v).frame.duplicate().getShort() > 0
                    && car(v).flags.get(2));
    n.condition(
        "OkCallback",
        p ->
            v -> {
              AtomicInteger count = new AtomicInteger();
              spatial.each(car(v).at, c -> count.incrementAndGet());
              return count.get() > 1;
            });
    n.condition(
        "OkOutList",
        p ->
            v -> {
              List<Car> out = new ArrayList<>();
              spatial.near(car(v).at, out);
              out.sort(byDistance);
              return out.size() > 1;
            });
    n.condition(
        "OkService",
        p -> {
          Telemetry t = p.service(Telemetry.class);
          return v -> t.read("fuel") > 1;
        });
    n.condition("OkMemoised", p -> v -> table.get()[1] > 0);
    n.condition(
        "OkTorque",
        p -> {
          DoubleInput rpm = p.inputDouble("rpm");
          return v -> torque.value(rpm.get(v)) > 0.5;
        });
    n.condition("OkIntegral", p -> v -> new SimpsonIntegrator().integrate(99, torque, 0, 1) > 0.5);
    n.condition(
        "OkGain",
        p -> {
          Input<double[]> x = p.input("x", double[].class);
          return v -> gain.operate(x.get(v))[0] > 1;
        });
    n.condition(
        "OkSolves",
        p -> {
          Input<double[]> x = p.input("x", double[].class);
          return v -> solver.solve(new ArrayRealVector(x.get(v))).getNorm() > 1;
        });
    n.condition(
        "OkSingular", p -> v -> new SingularValueDecomposition(gain).getConditionNumber() > 9);
    n.condition(
        "OkSpectrum",
        p -> {
          Input<double[]> x = p.input("x", double[].class);
          return v ->
              new FastFourierTransformer(DftNormalization.STANDARD)
                      .transform(x.get(v), TransformType.FORWARD)[1].abs()
                  > 1;
        });
    n.condition(
        "OkTest",
        p -> {
          Input<double[]> x = p.input("x", double[].class);
          return v -> new TTest().tTest(0, x.get(v)) < 0.05;
        });
    n.condition("OkGrip", p -> v -> grip.getMin() > 0.3);
    n.condition(
        "OkSharedPercentile",
        p -> {
          Input<double[]> x = p.input("x", double[].class);
          return v -> percentile.evaluate(x.get(v), 90) > 1;
        });
    n.condition(
        "OkSharedVariance",
        p -> {
          Input<double[]> x = p.input("x", double[].class);
          return v -> variance.evaluate(x.get(v), 0.0) > 1;
        });
    n.condition(
        "OkCrashes", p -> v -> crashes.probability(3) > 0.1 && crashes.getNumericalMean() > 1);
    n.condition("OkInPit", p -> v -> pit.testPoint(car(v).at.x, car(v).at.y));
    n.condition("OkRay", p -> v -> ray.test(0, 0, 0, 1, 1, 1));
    n.condition("OkNoise", p -> v -> SimplexNoise.noise(car(v).at.x, 1) > 0);
    n.condition(
        "OkCamera",
        p ->
            v ->
                new FrustumIntersection(
                        new Matrix4f()
                            .perspective(1, 1, 1, 9)
                            .lookAt(car(v).at, new Vector3f(), new Vector3f(0, 1, 0)))
                    .testPoint(car(v).ahead.at));
    n.condition(
        "OkLapStats",
        p -> v -> lapStats.count() > 0 && lapStats.snapshot().populationVariance() < 1);
    n.condition(
        "OkTeam",
        p ->
            v ->
                teams.containsEntry("red", "a")
                    || teams.asMap().values().stream().anyMatch(t -> t.size() > 2));
    n.condition(
        "OkGrid",
        p ->
            v ->
                grid.row(1).containsValue("a")
                    && grid.cellSet().size() > 0
                    && ranks.floorEntry(2) != null);
    n.condition("OkBlocked", p -> v -> !Sets.difference(blocked, Set.of(new Vector2i())).isEmpty());
    n.condition(
        "OkPartitions",
        p ->
            v ->
                Lists.partition(car(v).track, 2).get(0).size() == 2
                    && Streams.stream(Iterables.limit(car(v).track, 2)).count() > 1);
    n.condition(
        "OkFilteredMap",
        p -> v -> Maps.filterValues(car(v).parts, x -> x instanceof Engine).size() == 1);
    n.condition(
        "OkTop", p -> v -> Ordering.<Double>natural().greatestOf(car(v).laps, 3).size() == 3);
    n.condition("OkStarted", p -> v -> start.isDone());
    n.condition("OkRule", p -> v -> rules.get("hot").test(car(v)));
    n.condition(
        "OkFormats",
        p ->
            v -> {
              LOG.debug("speed {}", TWO_PLACES.format(car(v).at.length()));
              return true;
            });
    n.condition(
        "OkGoalMoved",
        p -> {
          Input<Vector3f> goal = p.input("goal", Vector3f.class);
          Input<Vector3f> old = p.mark().remember(goal);
          return v -> goal.get(v).distanceSquared(old.get(v)) > 1;
        });
  }

  private static void effectful(Nodes n) {
    Spatial spatial = new Spatial();
    Telemetry metered = new Metered(new Bus());
    Telemetry bus = new Bus();
    int[] loads = {0};
    Supplier<Integer> counted = Suppliers.memoize(() -> loads[0]++);
    Slot<Boolean> announced =
        new Slot<>(
            () -> {
              System.out.println("go");
              return true;
            });
    Lru<String, Integer> recent = new Lru<>();
    LoadingCache<String, Integer> cache =
        CacheBuilder.newBuilder().build(CacheLoader.from(key -> loads[0]++));
    Matrix4fStack stack = new Matrix4fStack(4);
    RayAabIntersection ray = new RayAabIntersection();
    org.joml.Random jomlDice = new org.joml.Random(1);
    RandomGenerator twister = new MersenneTwister(1);
    PSquarePercentile running = new PSquarePercentile(90);
    StatsAccumulator lapStats = new StatsAccumulator();
    Iterator<String> cycle = Iterators.cycle("a", "b");
    PeekingIterator<String> orders = Iterators.peekingIterator(List.of("a").iterator());
    SettableFuture<Boolean> start = SettableFuture.create();
    Multiset<String> tally = ConcurrentHashMultiset.create();
    SetMultimap<String, String> teams = MultimapBuilder.hashKeys().hashSetValues().build();
    Striped<java.util.concurrent.locks.Lock> locks = Striped.lock(2);
    RealMatrix gain = MatrixUtils.createRealIdentityMatrix(2);
    Map<String, Predicate<Car>> rules =
        Map.of(
            "cool",
            c -> {
              c.part(Engine.class).cool();
              return true;
            });
    n.condition(
        "BadCools",
        p ->
            v -> {
              car(v).part(Engine.class).cool();
              return true;
            });
    n.condition("BadWears", p -> v -> (car(v).part(Tyres.class).wear[0] += 0.1f) > 1);
    n.condition("BadMood", p -> v -> (car(v).mood = new Angry()).wantsToPass(car(v)));
    n.condition(
        "BadVisitor",
        p ->
            v ->
                car(v)
                    .track
                    .get(0)
                    .accept(
                        new Visitor<Boolean>() {
                          public Boolean straight(double l) {
                            return true;
                          }

                          public Boolean bend(double r) {
                            return loads[0]++ > 0;
                          }
                        }));
    n.condition("BadOwnList", p -> v -> car(v).laps.add(1.0));
    n.condition("BadOwnListInherited", p -> v -> car(v).laps.addAll(List.of(1.0)));
    n.condition("BadFrame", p -> v -> car(v).frame.getInt() > 0);
    n.condition(
        "BadCallback",
        p ->
            v -> {
              spatial.each(car(v).at, c -> c.ahead = car(v));
              return true;
            });
    n.condition("BadReusesList", p -> v -> spatial.nearReusing(car(v).at).isEmpty());
    n.condition("BadMetered", p -> v -> metered.read("fuel") > 1);
    n.condition(
        "BadSends",
        p ->
            v -> {
              bus.send("asked", 1);
              return true;
            });
    n.condition("BadMemoised", p -> v -> counted.get() > 0);
    n.condition("BadOwnLazy", p -> v -> announced.get());
    n.condition("BadRecent", p -> v -> recent.put("a", 1) == null);
    n.condition("BadLoads", p -> v -> cache.getUnchecked("a") > 0);
    n.condition("BadPushes", p -> v -> stack.pushMatrix().m00() > 0);
    n.condition(
        "BadAims",
        p ->
            v -> {
              ray.set(0, 0, 0, 1, 1, 1);
              return ray.test(0, 0, 0, 1, 1, 1);
            });
    n.condition("BadThreadScratch", p -> v -> SCRATCH.get().set(car(v).at).length() > 1);
    n.condition("BadJomlDice", p -> v -> jomlDice.nextFloat() < 0.5);
    n.condition("BadTwister", p -> v -> twister.nextGaussian() > 0);
    n.condition(
        "BadRunning",
        p ->
            v -> {
              running.increment(1);
              return running.getResult() > 1;
            });
    n.condition(
        "BadLapStats",
        p ->
            v -> {
              lapStats.add(1);
              return lapStats.mean() > 1;
            });
    n.condition("BadCycles", p -> v -> cycle.next().equals("a"));
    n.condition("BadGetsNext", p -> v -> Iterators.getNext(orders, "").isEmpty());
    n.condition("BadSetsFuture", p -> v -> start.set(true));
    n.condition("BadWaits", p -> v -> Futures.getUnchecked(start));
    n.condition("BadTallies", p -> v -> tally.add("a", 2) > 1);
    n.condition("BadLeavesTeam", p -> v -> teams.asMap().remove("red") != null);
    n.condition("BadKeepsLock", p -> v -> locks.get("a").tryLock());
    n.condition(
        "BadAdapts",
        p ->
            v -> {
              gain.multiplyEntry(0, 0, 0.9);
              return true;
            });
    n.condition(
        "BadFilteredMap",
        p ->
            v ->
                Maps.filterValues(car(v).parts, x -> x instanceof Engine).remove(Engine.class)
                    != null);
    n.condition("BadRule", p -> v -> rules.get("cool").test(car(v)));
    n.condition("BadStreamsIterator", p -> v -> Streams.stream(cycle).findFirst().isPresent());
    n.condition(
        "BadFormatsInto",
        p -> {
          Input<char[]> out = p.input("out", char[].class);
          return v -> {
            new StringBuilder("a").getChars(0, 1, out.get(v), 0);
            return true;
          };
        });
  }
}
