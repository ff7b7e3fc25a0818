package org.tickwood.purity.suite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import org.tickwood.purity.Effect;

/** The application code that the first suite's conditions call. */
final class Robot {
  final Battery battery = new Battery();
  final List<String> faults = new ArrayList<>();
  final Queue<String> orders = new ArrayDeque<>();
  int health = 100;
  int alerts;
  Mode mode = Mode.IDLE;
  Robot target;

  enum Mode {
    IDLE,
    DRIVING,
    DOCKED
  }

  record Pose(double x, double y, double yaw) {
    double distanceTo(Pose other) {
      return Math.hypot(x - other.x, y - other.y);
    }
  }

  record Route(List<Pose> poses) {}

  sealed interface Shape {
    double area();
  }

  record Circle(double radius) implements Shape {
    @Override
    public double area() {
      return Math.PI * radius * radius;
    }
  }

  record Box(double width, double height) implements Shape {
    @Override
    public double area() {
      return width * height;
    }
  }

  /** A mutable vector, as game engines have them. */
  static final class Vec {
    float x;
    float y;

    Vec set(Vec other) {
      x = other.x;
      y = other.y;
      return this;
    }

    Vec copy() {
      return new Vec().set(this);
    }

    Vec sub(Vec other) {
      x -= other.x;
      y -= other.y;
      return this;
    }

    float length() {
      return (float) Math.sqrt(x * x + y * y);
    }
  }

  interface Sensor {
    double read();
  }

  static class Battery implements Sensor {
    volatile double level;

    @Override
    public double read() {
      return level;
    }
  }

  static final class AveragingSensor implements Sensor {
    private double average;

    @Override
    public double read() {
      average = 0.9 * average + 0.1;
      return average;
    }
  }

  static final class Encoder {
    private long ticks;

    long count(boolean reset) {
      long now = ticks;
      if (reset) {
        ticks = 0;
      }
      return now;
    }

    native long readRegister();
  }

  @Effect
  interface Publisher {
    void publish(String message);
  }

  static class Gripper {
    boolean closed;

    @Effect
    void close() {}

    boolean isClosed() {
      return closed;
    }
  }

  static final class EventBus {
    private final Queue<String> pending = new ArrayDeque<>();

    void post(String event) {
      enqueue("event:" + event);
    }

    private void enqueue(String event) {
      pending.add(event);
    }
  }

  static final class Costmap {
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final byte[] cells = new byte[100];
    private final Map<Pose, Integer> memo = new HashMap<>();

    int cost(int x, int y) {
      lock.readLock().lock();
      try {
        return cells[y * 10 + x];
      } finally {
        lock.readLock().unlock();
      }
    }

    int memoisedCost(Pose pose) {
      return memo.computeIfAbsent(pose, p -> cost((int) p.x(), (int) p.y()));
    }
  }

  static final class Localiser {
    final Lock lock = new ReentrantLock();
    Pose latest;

    synchronized Optional<Pose> pose() {
      return Optional.ofNullable(latest);
    }

    void ifKnown(Consumer<Pose> action) {
      if (latest != null) {
        action.accept(latest);
      }
    }
  }

  static final class Region {
    final List<Region> parts = new ArrayList<>();
    boolean blocked;
    boolean visited;

    boolean anyBlocked() {
      for (Region part : parts) {
        if (part.anyBlocked()) {
          return true;
        }
      }
      return blocked;
    }

    int markReachable() {
      visited = true;
      return 1 + parts.stream().filter(part -> !part.visited).mapToInt(Region::markReachable).sum();
    }
  }
}
