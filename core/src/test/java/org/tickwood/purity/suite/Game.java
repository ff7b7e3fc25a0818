package org.tickwood.purity.suite;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.StampedLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tickwood.purity.Effect;

/** The application code that the second suite's conditions call. */
@SuppressWarnings("all")
final class Game {
  private static final Game INSTANCE = new Game();

  final List<Unit> units = new CopyOnWriteArrayList<>();
  final List<Consumer<String>> listeners = new ArrayList<>();
  final Map<Item, Integer> stock = new EnumMap<>(Item.class);
  final boolean[][] walls = new boolean[16][16];
  long frame;

  static Game get() {
    return INSTANCE;
  }

  void announce(String news) {
    for (Consumer<String> listener : listeners) {
      listener.accept(news);
    }
  }

  enum Item {
    SWORD {
      @Override
      int damage() {
        return 8;
      }
    },
    BOW {
      @Override
      int damage() {
        return 5;
      }
    };

    int timesChecked;

    abstract int damage();
  }

  record Tile(int x, int y) implements Comparable<Tile> {
    List<Tile> neighbours() {
      return List.of(
          new Tile(x + 1, y), new Tile(x - 1, y), new Tile(x, y + 1), new Tile(x, y - 1));
    }

    @Override
    public int compareTo(Tile other) {
      return Integer.compare(x + y, other.x + other.y);
    }
  }

  abstract static class Entity {
    protected Tile tile;

    abstract boolean isAlive();

    final Tile tile() {
      return tile;
    }
  }

  static class Unit extends Entity {
    private int health;
    private int mana;
    private String name;
    final Cooldown attack = new Cooldown();
    final Inventory inventory = new Inventory();

    @Override
    boolean isAlive() {
      return health > 0;
    }

    int getHealth() {
      return health;
    }

    String getName() {
      return name;
    }

    void setName(String name) {
      this.name = name;
    }

    boolean spendMana(int cost) {
      if (mana < cost) {
        return false;
      }
      mana -= cost;
      return true;
    }
  }

  static final class Cooldown {
    private long readyAt;

    boolean isReady(long now) {
      return now >= readyAt;
    }

    boolean tryUse(long now) {
      if (!isReady(now)) {
        return false;
      }
      readyAt = now + 1000;
      return true;
    }
  }

  static final class Inventory implements Iterable<Item> {
    private final Item[] slots = new Item[8];

    @Override
    public Iterator<Item> iterator() {
      return new Iterator<>() {
        private int next;

        @Override
        public boolean hasNext() {
          return next < slots.length;
        }

        @Override
        public Item next() {
          return slots[next++];
        }
      };
    }
  }

  static final class Pool<T> {
    private final List<T> free = new ArrayList<>();
    private final Supplier<T> factory;

    Pool(Supplier<T> factory) {
      this.factory = factory;
    }

    T obtain() {
      return free.isEmpty() ? factory.get() : free.remove(free.size() - 1);
    }
  }

  static final class Hit {
    Unit unit;
    double distance;
  }

  static final class Physics {
    final List<Unit> bodies = new ArrayList<>();

    boolean raycast(Tile from, Hit out) {
      Hit hit = out == null ? new Hit() : out;
      for (Unit body : bodies) {
        if (body.tile().x() == from.x()) {
          hit.unit = body;
          hit.distance = body.tile().y() - from.y();
          return true;
        }
      }
      return false;
    }
  }

  static final class Query {
    private int range;
    private final List<Item> needs = new ArrayList<>();

    Query within(int range) {
      this.range = range;
      return this;
    }

    Query with(Item item) {
      needs.add(item);
      return this;
    }

    boolean matches(Unit unit) {
      return unit.tile().x() < range && !needs.isEmpty();
    }
  }

  static final class Odometry {
    final StampedLock lock = new StampedLock();
    double x;

    double x() {
      long stamp = lock.tryOptimisticRead();
      double seen = x;
      if (!lock.validate(stamp)) {
        stamp = lock.readLock();
        try {
          seen = x;
        } finally {
          lock.unlockRead(stamp);
        }
      }
      return seen;
    }
  }

  static final class Debouncer {
    private int streak;

    boolean calculate(boolean input) {
      streak = input ? streak + 1 : 0;
      return streak > 3;
    }
  }

  static final class Ticket {
    private static int issued;
    final int number = ++issued;
  }

  static final class Label {
    private int shown;

    @Override
    public String toString() {
      return "shown " + ++shown;
    }
  }

  static final class Waypoint {
    private final String name;
    private int hash;

    Waypoint(String name) {
      this.name = name;
    }

    @Override
    public int hashCode() {
      if (hash == 0) {
        hash = name.hashCode();
      }
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Waypoint that && name.equals(that.name);
    }
  }

  interface Motor {
    @Effect
    void setSpeed(double speed);

    double speed();
  }

  static final class Wheel implements Motor {
    @Override
    public native void setSpeed(double speed);

    @Override
    public double speed() {
      return 0;
    }
  }

  interface Radio {
    void send(byte[] packet);

    int signal();
  }
}
