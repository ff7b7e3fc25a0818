package org.tickwood.purity.suite;

import com.google.common.cache.*;
import com.google.common.collect.*;
import com.google.common.eventbus.EventBus;
import com.google.common.graph.*;
import com.google.common.util.concurrent.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.regex.Pattern;
import org.apache.commons.math3.filter.*;
import org.apache.commons.math3.geometry.euclidean.twod.*;
import org.apache.commons.math3.linear.*;
import org.apache.commons.math3.random.*;
import org.apache.commons.math3.stat.Frequency;
import org.apache.commons.math3.stat.descriptive.moment.*;
import org.joml.Matrix3d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.slf4j.*;

/** The application code that the fifth suite's conditions call. */
@SuppressWarnings("all")
final class Warehouse {
  private Warehouse() {}

  interface Range {
    double metres();

    default boolean isBelow(double limit) {
      return metres() < limit;
    }
  }

  abstract static class Device {
    protected final Logger log = LoggerFactory.getLogger(getClass());
    private volatile Instant lastSeen = Instant.EPOCH;

    boolean isStale(Clock clock) {
      return Duration.between(lastSeen, clock.instant()).toMillis() > timeout();
    }

    protected long timeout() {
      return 500;
    }

    boolean isHealthy() {
      boolean ok = selfTest();
      log.trace("self test {}", ok);
      return ok;
    }

    boolean isHealthyOrComplains() {
      if (!selfTest()) {
        log.error("broken");
        return false;
      }
      return true;
    }

    protected abstract boolean selfTest();
  }

  static class Sonar extends Device implements Range {
    volatile double echo;

    public double metres() {
      return echo * 171;
    }

    protected boolean selfTest() {
      return echo >= 0;
    }
  }

  static class Laser extends Device implements Range {
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private float[] beams = new float[0];

    public double metres() {
      lock.readLock().lock();
      try {
        double least = 99;
        for (float b : beams) {
          least = Math.min(least, b);
        }
        return least;
      } finally {
        lock.readLock().unlock();
      }
    }

    @Override
    protected long timeout() {
      return 100;
    }

    protected boolean selfTest() {
      return beams.length > 0;
    }
  }

  static class Smoothed implements DoubleSupplier {
    private double value;

    public double getAsDouble() {
      return value = value * 0.9 + 1;
    }
  }

  enum Load implements Predicate<Parcel> {
    LIGHT {
      public boolean test(Parcel p) {
        return p.kilos() < 5;
      }
    },
    HEAVY {
      public boolean test(Parcel p) {
        return p.kilos() >= 5;
      }
    }
  }

  record Parcel(String code, double kilos, Optional<Instant> due, List<String> tags) {}

  static class Cell {
    final int x, y;

    Cell(int x, int y) {
      this.x = x;
      this.y = y;
    }

    @Override
    public boolean equals(Object o) {
      return o instanceof Cell c && c.x == x && c.y == y;
    }

    @Override
    public int hashCode() {
      return Objects.hash(x, y);
    }
  }

  static class Grid {
    private final byte[][] cost = new byte[20][20];
    private final boolean[][] visited = new boolean[20][20];
    private int[][] clearance;
    private List<Cell> docks;

    boolean isFree(Cell c) {
      return cost[c.x][c.y] < 100;
    }

    List<Cell> around(Cell c) {
      return List.of(new Cell(c.x + 1, c.y), new Cell(c.x, c.y + 1));
    }

    boolean canReach(Cell from, Cell to) {
      record Step(Cell cell, double cost) {}
      PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
      Map<Cell, Double> best = new HashMap<>();
      open.add(new Step(from, 0));
      while (!open.isEmpty()) {
        Step step = open.poll();
        if (step.cell().equals(to)) {
          return true;
        }
        for (Cell next : around(step.cell())) {
          if (isFree(next) && !best.containsKey(next)) {
            best.put(next, step.cost() + 1);
            open.add(new Step(next, step.cost() + 1));
          }
        }
      }
      return false;
    }

    boolean floods(int x, int y) {
      if (visited[x][y]) {
        return false;
      }
      visited[x][y] = true;
      return x > 9 || floods(x + 1, y);
    }

    int clearance(int x, int y) {
      ensureClearance();
      return clearance[x][y];
    }

    private void ensureClearance() {
      if (clearance != null) {
        return;
      }
      int[][] made = new int[20][20];
      for (int[] row : made) {
        Arrays.fill(row, 3);
      }
      clearance = made;
    }

    List<Cell> docks() {
      if (docks == null) {
        docks = new ArrayList<>();
        docks.add(new Cell(0, 0));
        docks.add(new Cell(5, 5));
      }
      return docks;
    }
  }

  static class Settings {
    private static class Holder {
      static final Settings INSTANCE = new Settings();
    }

    private final Properties values = new Properties();
    private Pattern codes;
    private boolean parsed;
    private double speed;
    private Double margin;

    static Settings get() {
      return Holder.INSTANCE;
    }

    double number(String key) {
      return Double.parseDouble(values.getProperty(key, "0"));
    }

    Pattern codes() {
      return codes != null ? codes : (codes = Pattern.compile("P\\d+"));
    }

    double speed() {
      if (!parsed) {
        speed = Math.sqrt(2) * 0.4;
        parsed = true;
      }
      return speed;
    }

    double margin() {
      if (margin == null) {
        margin = Math.toRadians(5);
      }
      return margin;
    }
  }

  static class Scale {
    private final Range sensor = new Sonar();
    private Double zero;

    double weight() {
      if (zero == null) {
        zero = sensor.metres();
      }
      return sensor.metres() - zero;
    }
  }

  static class Watchdog {
    private long since = -1;
    private boolean warned;
    private String last;

    boolean heldFor(boolean on, long now) {
      if (!on) {
        since = -1;
        return false;
      }
      if (since < 0) {
        since = now;
      }
      return now - since > 100;
    }

    boolean isFirst() {
      if (warned) {
        return false;
      }
      warned = true;
      return true;
    }

    boolean changed(String state) {
      if (!state.equals(last)) {
        last = state;
        return true;
      }
      return false;
    }
  }

  static class Picker {
    final Vector3d pose = new Vector3d();
    final Matrix3d inertia = new Matrix3d();
    private final Range front;
    private final List<Device> devices;
    private final DoubleSupplier current;
    private final DoubleSupplier voltage;
    final Deque<Parcel> basket = new ConcurrentLinkedDeque<>();
    final EnumMap<Load, Integer> limits = new EnumMap<>(Load.class);
    final NavigableMap<Long, Vector2d> trail = new TreeMap<>();
    final BiMap<String, Integer> bins = HashBiMap.create();
    final RangeSet<Integer> closed = TreeRangeSet.create();
    final MutableGraph<String> aisles = GraphBuilder.undirected().build();
    final MinMaxPriorityQueue<Integer> jobs = MinMaxPriorityQueue.create();
    final AtomicLongMap<String> faults = AtomicLongMap.create();
    final AtomicDouble charge = new AtomicDouble();
    final Cache<String, Boolean> seen = CacheBuilder.newBuilder().maximumSize(9).build();
    final RateLimiter limiter = RateLimiter.create(2);
    final EventBus bus = new EventBus();
    final Frequency codes = new Frequency();
    final Mean meanLoad = new Mean();
    final RandomDataGenerator chance = new RandomDataGenerator();
    final PolygonsSet bay = new PolygonsSet(0, 1, 0, 1, 1e-9);
    final AtomicReference<Parcel> held = new AtomicReference<>();
    final Watchdog watchdog = new Watchdog();
    final Scale scale = new Scale();
    KalmanFilter filter;
    CompletableFuture<List<Cell>> plan;
    Consumer<String> status = text -> {};

    Picker(Range front, List<Device> devices, DoubleSupplier current) {
      this.front = front;
      this.devices = devices;
      this.current = current;
      this.voltage = () -> charge.get() * 24;
    }

    Range front() {
      return front;
    }

    List<Device> devices() {
      return Collections.unmodifiableList(devices);
    }

    double current() {
      return current.getAsDouble();
    }

    double voltage() {
      return voltage.getAsDouble();
    }
  }
}
