package org.tickwood.bench.purity;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.tickwood.node.Condition;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.View;

/** Twenty conditions, from a plain threshold to a search with streams and local collections. */
public final class TypicalConditions implements Supplier<List<Condition>> {
  private static final Logger LOG = Logger.getLogger("robot");
  private static final Set<String> DOCKS = Set.of("north", "south");

  private enum Mode {
    IDLE,
    DRIVING,
    DOCKED
  }

  private record Pose(double x, double y) {
    double distanceTo(Pose other) {
      return Math.hypot(x - other.x, y - other.y);
    }
  }

  private interface Sensor {
    double read();
  }

  private static final class Battery implements Sensor {
    volatile double level;

    @Override
    public double read() {
      return level;
    }
  }

  private static final class Robot {
    final List<String> faults = new ArrayList<>();
    int health;
  }

  private record Literal<T>(T value) implements Input<T> {
    @Override
    public T get(View view) {
      return value;
    }

    @Override
    public T orNull(View view) {
      return value;
    }

    @Override
    public boolean isPresent(View view) {
      return true;
    }
  }

  private record Zero() implements DoubleInput {
    @Override
    public double get(View view) {
      return 0;
    }

    @Override
    public boolean isPresent(View view) {
      return true;
    }
  }

  public TypicalConditions() {}

  @Override
  public List<Condition> get() {
    DoubleInput level = new Zero();
    Input<Pose> pose = new Literal<>(new Pose(0, 0));
    Input<Pose> goal = new Literal<>(new Pose(1, 1));
    Input<Mode> mode = new Literal<>(Mode.IDLE);
    Input<String> name = new Literal<>("north");
    Input<double[]> ranges = new Literal<>(new double[1]);
    Input<List<Pose>> path = new Literal<>(List.of());
    Sensor battery = new Battery();
    AtomicBoolean stopped = new AtomicBoolean();
    Map<String, Double> heat = new ConcurrentHashMap<>();
    Instant start = Instant.EPOCH;
    return List.of(
        view -> level.get(view) > 20,
        view -> Math.abs(level.orElse(view, 0)) < 0.1,
        view -> {
          LOG.fine("level " + level.get(view));
          return level.get(view) > 20;
        },
        view -> pose.get(view).distanceTo(goal.get(view)) < 0.25,
        view -> !pose.get(view).equals(goal.orNull(view)),
        view -> goal.isPresent(view),
        view ->
            switch (mode.get(view)) {
              case IDLE, DOCKED -> true;
              case DRIVING -> false;
            },
        view -> DOCKS.contains(name.get(view).toLowerCase(Locale.ROOT)),
        view -> Optional.ofNullable(name.orNull(view)).filter(text -> !text.isEmpty()).isPresent(),
        view -> Arrays.stream(ranges.get(view)).anyMatch(range -> range < 0.3),
        view -> {
          double[] sorted = ranges.get(view).clone();
          Arrays.sort(sorted);
          return sorted[sorted.length / 2] < 1;
        },
        view ->
            path.get(view).stream()
                .min(Comparator.comparingDouble(pose.get(view)::distanceTo))
                .isPresent(),
        view -> {
          Set<Pose> seen = new HashSet<>();
          for (Pose each : path.get(view)) {
            if (!seen.add(each)) {
              return true;
            }
          }
          return false;
        },
        view -> battery.read() > 20,
        view -> !stopped.get(),
        view -> heat.values().stream().allMatch(degrees -> degrees < 80),
        view -> view.agent(Robot.class).health < 30,
        view -> view.agent(Robot.class).faults.isEmpty(),
        view -> view.nanoTime() > 5_000_000_000L,
        view -> Duration.between(start, Instant.now()).toMillis() < 500);
  }
}
