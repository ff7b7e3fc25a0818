package org.tickwood.purity.suite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** The application code that the third suite's conditions call: nothing in it is final. */
@SuppressWarnings("all")
final class Everyday {
  private Everyday() {}

  static class Vec {
    public float x, y;

    public Vec(float x, float y) {
      this.x = x;
      this.y = y;
    }

    public float dst(Vec o) {
      return (float) Math.hypot(x - o.x, y - o.y);
    }

    public Vec sub(Vec o) {
      x -= o.x;
      y -= o.y;
      return this;
    }

    public Vec cpy() {
      return new Vec(x, y);
    }

    public float len() {
      return (float) Math.sqrt(x * x + y * y);
    }

    public Vec nor() {
      float l = len();
      x /= l;
      y /= l;
      return this;
    }

    public float dot(Vec o) {
      return x * o.x + y * o.y;
    }
  }

  static class Item {
    private String name = "key";
    private int count;

    public String getName() {
      return name;
    }

    public int getCount() {
      return count;
    }

    public void use() {
      count--;
    }
  }

  static class Inventory {
    private final List<Item> items = new ArrayList<>();
    private final Map<String, Item> byName = new HashMap<>();

    public List<Item> getItems() {
      return Collections.unmodifiableList(items);
    }

    public Item find(String n) {
      return byName.get(n);
    }

    public Optional<Item> first() {
      return items.stream().findFirst();
    }
  }

  enum Stance {
    CALM,
    ALERT
  }

  abstract static class Entity {
    protected Vec position = new Vec(0, 0);
    protected int health = 100;

    public Vec getPosition() {
      return position;
    }

    public int getHealth() {
      return health;
    }

    public boolean isAlive() {
      return health > 0;
    }

    public abstract int getTeam();
  }

  static class Npc extends Entity {
    private Entity target;
    private Inventory inventory = new Inventory();
    private Stance stance = Stance.CALM;
    private Deque<Vec> route = new ArrayDeque<>();
    private List<Npc> near = new ArrayList<>();
    private long lastShot;
    private Map<String, Long> cooldowns = new HashMap<>();

    @Override
    public int getTeam() {
      return 1;
    }

    public Entity getTarget() {
      return target;
    }

    public void setTarget(Entity t) {
      target = t;
    }

    public Inventory getInventory() {
      return inventory;
    }

    public Stance getStance() {
      return stance;
    }

    public Deque<Vec> getRoute() {
      return route;
    }

    public List<Npc> getNear() {
      return near;
    }

    public Map<String, Long> getCooldowns() {
      return cooldowns;
    }

    public boolean tryShoot(long now) {
      if (now - lastShot < 100) return false;
      lastShot = now;
      return true;
    }
  }

  interface Battery {
    double percent();

    default boolean isLow() {
      return percent() < 20;
    }
  }

  static class SimBattery implements Battery {
    private volatile double level = 50;

    @Override
    public double percent() {
      return level;
    }
  }

  static class DrainingBattery implements Battery {
    private double level = 50;

    @Override
    public double percent() {
      return level -= 0.1;
    }
  }

  interface Lidar {
    float[] ranges();
  }

  static class SimLidar implements Lidar {
    private float[] scan = new float[360];

    @Override
    public synchronized float[] ranges() {
      return scan;
    }
  }

  interface Motor {
    void stop();

    double speed();
  }

  static class SimMotor implements Motor {
    double speed;

    @Override
    public void stop() {
      speed = 0;
    }

    @Override
    public double speed() {
      return speed;
    }
  }

  static class Rover {
    private Battery battery = new SimBattery();
    private Motor motor = new SimMotor();
    private Battery spare = new DrainingBattery();
    private Lidar lidar = new SimLidar();
    private BlockingQueue<String> commands = new LinkedBlockingQueue<>();

    public Battery getBattery() {
      return battery;
    }

    public Battery getSpare() {
      return spare;
    }

    public Motor getMotor() {
      return motor;
    }

    public Lidar getLidar() {
      return lidar;
    }

    public BlockingQueue<String> getCommands() {
      return commands;
    }
  }

  static class Goal {
    private double x, y;
    private boolean seen;

    public double getX() {
      return x;
    }

    public double getY() {
      return y;
    }

    public void setSeen(boolean s) {
      seen = s;
    }
  }

  static class World {
    private static World instance = new World();

    public static World get() {
      return instance;
    }

    private List<Entity> entities = new ArrayList<>();
    private float hour;
    private final List<Consumer<String>> listeners = new ArrayList<>();
    private final List<String> heard = new ArrayList<>();

    World() {
      listeners.add(heard::add);
    }

    public List<Entity> getEntities() {
      return entities;
    }

    public boolean isNight() {
      return hour > 20;
    }

    public void fire(String e) {
      for (Consumer<String> l : listeners) l.accept(e);
    }
  }

  static class Lazy {
    private static Lazy instance;
    private double limit = 3;

    public static Lazy getInstance() {
      if (instance == null) instance = new Lazy();
      return instance;
    }

    public double getLimit() {
      return limit;
    }
  }

  static class Filter {
    private double value;

    public double update(double v) {
      return value = 0.9 * value + 0.1 * v;
    }
  }
}
