package org.tickwood.purity.suite;

import com.google.common.base.Stopwatch;
import com.google.common.base.Suppliers;
import com.google.common.collect.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import org.apache.commons.math3.stat.descriptive.*;
import org.joml.*;

/** The application code that the fourth suite's conditions call. */
@SuppressWarnings("all")
final class Arena {
  private Arena() {}

  interface Weapon {
    float range();

    boolean isLoaded();

    boolean fire();
  }

  static class Rifle implements Weapon {
    private int rounds = 30;

    public float range() {
      return 40;
    }

    public boolean isLoaded() {
      return rounds > 0;
    }

    public boolean fire() {
      return rounds-- > 0;
    }
  }

  static class Bow implements Weapon {
    private final Deque<String> arrows = new ArrayDeque<>();

    public float range() {
      return 25;
    }

    public boolean isLoaded() {
      return !arrows.isEmpty();
    }

    public boolean fire() {
      return arrows.poll() != null;
    }
  }

  interface Eyes {
    boolean sees(Actor other);
  }

  static class PlainEyes implements Eyes {
    public boolean sees(Actor other) {
      return other.isVisible();
    }
  }

  static class RecordingEyes implements Eyes {
    final Set<Actor> noticed = new HashSet<>();

    public boolean sees(Actor other) {
      noticed.add(other);
      return other.isVisible();
    }
  }

  interface Listener {
    void heard(String event);
  }

  static class Journal implements Listener {
    final List<String> lines = new ArrayList<>();

    public void heard(String event) {
      lines.add(event);
    }
  }

  abstract static class Actor {
    protected final Vector3f position = new Vector3f();
    protected final Quaternionf rotation = new Quaternionf();
    protected int health = 100;

    public Vector3f position() {
      return position;
    }

    public Vector3fc where() {
      return position;
    }

    public int health() {
      return health;
    }

    public boolean isVisible() {
      return true;
    }

    public abstract float threat();
  }

  static class Ghost extends Actor {
    @Override
    public boolean isVisible() {
      return health < 50;
    }

    public float threat() {
      return 2;
    }
  }

  static class Soldier extends Actor {
    private final Eyes eyes;
    private final Eyes scope;
    private Weapon weapon;
    private Actor target;
    private Actor nemesis;
    private Vector3f home;
    private long firstAsked;
    private final List<Actor> enemies = new ArrayList<>();
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final Multiset<String> bag = HashMultiset.create();
    private final Multimap<String, Actor> squads = ArrayListMultimap.create();
    private final Table<Integer, Integer, Float> danger = HashBasedTable.create();
    private final EvictingQueue<Float> hits = EvictingQueue.create(8);
    private final DescriptiveStatistics damage = new DescriptiveStatistics(32);
    private final SummaryStatistics speeds = new SummaryStatistics();
    private final Stopwatch idle = Stopwatch.createStarted();
    private final Comparator<Actor> byThreat = Comparator.comparingDouble(Actor::threat).reversed();
    private final Predicate<Actor> isWeak = other -> other.health() < health;
    private final Supplier<float[]> weights = Suppliers.memoize(() -> new float[] {1, 2, 3});
    private final Map<String, Long> firstSeen = new HashMap<>();
    private final Map<String, List<Actor>> groups = new HashMap<>();
    private final java.util.Random dice = new java.util.Random(1);
    final Vector3f scratch = new Vector3f();
    final Matrix4f view = new Matrix4f();
    final FrustumIntersection frustum = new FrustumIntersection();
    final Route route = new Route(List.of());
    final Hull hull = new Hull();
    Runnable onSpotted;
    private boolean alerted;

    Soldier(Eyes eyes, Eyes scope) {
      this.eyes = eyes;
      this.scope = scope;
    }

    public float threat() {
      return weapon == null ? 0 : weapon.range();
    }

    public boolean isCalm() {
      return !alerted;
    }

    public Eyes eyes() {
      return eyes;
    }

    public Eyes scope() {
      return scope;
    }

    public Weapon weapon() {
      return weapon;
    }

    public void arm(Weapon next) {
      weapon = next;
    }

    public Actor target() {
      return target;
    }

    public void aimAt(Actor next) {
      target = next;
    }

    public Actor targetOrNearest() {
      if (target == null) {
        target = enemies.get(0);
      }
      return target;
    }

    public Vector3f home() {
      if (home == null) {
        home = new Vector3f(position);
      }
      return home;
    }

    public long firstAsked() {
      if (firstAsked == 0) {
        firstAsked = System.nanoTime();
      }
      return firstAsked;
    }

    public boolean takeAlert() {
      if (alerted) {
        alerted = false;
        return true;
      }
      return false;
    }

    public void tell(String event) {
      listeners.forEach(each -> each.heard(event));
    }

    List<Actor> enemies() {
      return enemies;
    }

    Multiset<String> bag() {
      return bag;
    }

    Multimap<String, Actor> squads() {
      return squads;
    }

    Table<Integer, Integer, Float> danger() {
      return danger;
    }

    EvictingQueue<Float> hits() {
      return hits;
    }

    DescriptiveStatistics damage() {
      return damage;
    }

    SummaryStatistics speeds() {
      return speeds;
    }

    Stopwatch idle() {
      return idle;
    }

    Comparator<Actor> byThreat() {
      return byThreat;
    }

    Predicate<Actor> isWeak() {
      return isWeak;
    }

    float[] weights() {
      return weights.get();
    }

    Map<String, Long> firstSeen() {
      return firstSeen;
    }

    Map<String, List<Actor>> groups() {
      return groups;
    }

    java.util.Random dice() {
      return dice;
    }
  }

  static class Veteran extends Soldier {
    int asked;

    Veteran() {
      super(new PlainEyes(), new RecordingEyes());
    }

    @Override
    public boolean isCalm() {
      return asked++ > 3;
    }
  }

  static class Route implements Iterable<Vector2f> {
    private final List<Vector2f> points;
    private int size = -1;
    private double[] table;
    private String label;
    private int hash;
    private int builds;
    private int[] counted;

    Route(List<Vector2f> points) {
      this.points = List.copyOf(points);
    }

    public Iterator<Vector2f> iterator() {
      return points.iterator();
    }

    int segments() {
      if (size < 0) {
        size = points.size() - 1;
      }
      return size;
    }

    double[] table() {
      if (table == null) {
        table = new double[64];
        for (int i = 0; i < table.length; i++) {
          table[i] = java.lang.Math.sin(i);
        }
      }
      return table;
    }

    synchronized String label() {
      String known = label;
      if (known == null) {
        known = "route of " + points.size();
        label = known;
      }
      return known;
    }

    int[] counted() {
      if (counted == null) {
        counted = new int[4];
        builds++;
      }
      return counted;
    }

    @Override
    public int hashCode() {
      int h = hash;
      if (h == 0) {
        h = points.size() * 31;
        hash = h;
      }
      return h;
    }
  }

  static class Hull {
    private final List<Vector2f> corners = new ArrayList<>();
    private final Matrix4f transform = new Matrix4f();
    private boolean dirty = true;
    private boolean moved = true;
    private float radius;
    private float x;
    private float lastKey = Float.NaN;
    private float lastValue;

    void add(Vector2f corner) {
      corners.add(corner);
      dirty = true;
    }

    void move(float by) {
      x += by;
      moved = true;
    }

    float radius() {
      if (dirty) {
        measure();
      }
      return radius;
    }

    private void measure() {
      radius = 0;
      for (Vector2f corner : corners) {
        radius = java.lang.Math.max(radius, corner.length());
      }
      dirty = false;
    }

    Matrix4f transform() {
      if (moved) {
        transform.identity().translate(x, 0, 0);
        moved = false;
      }
      return transform;
    }

    float drag(float speed) {
      if (speed != lastKey) {
        lastKey = speed;
        lastValue = speed * speed * 0.3f;
      }
      return lastValue;
    }
  }

  static class Tuning {
    private static volatile Tuning instance;
    final double limit = Double.parseDouble("3");

    static Tuning get() {
      if (instance == null) {
        synchronized (Tuning.class) {
          if (instance == null) {
            instance = new Tuning();
          }
        }
      }
      return instance;
    }
  }

  static class Terrain {
    private final Map<Integer, Double> heights = new ConcurrentHashMap<>();
    private final Map<Integer, Double> slopes = new HashMap<>();

    double height(int cell) {
      return heights.computeIfAbsent(cell, key -> java.lang.Math.sin(key));
    }

    double slope(int cell) {
      Double known = slopes.get(cell);
      if (known == null) {
        known = java.lang.Math.cos(cell);
        slopes.put(cell, known);
      }
      return known;
    }
  }

  interface Zone {
    boolean holds(Vector3fc point);
  }

  static class Sphere implements Zone {
    float radius;

    public boolean holds(Vector3fc point) {
      return point.length() < radius;
    }
  }

  static class AnyZone implements Zone {
    List<Zone> zones = new ArrayList<>();

    public boolean holds(Vector3fc point) {
      return zones.stream().anyMatch(zone -> zone.holds(point));
    }
  }

  static final Zone SKY = point -> point.y() > 100;
}
