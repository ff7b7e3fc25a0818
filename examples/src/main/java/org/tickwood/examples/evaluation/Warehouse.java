package org.tickwood.examples.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.DoubleOutput;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.profile.ConditionProfile;
import org.tickwood.profile.Profile;
import org.tickwood.xml.XmlReader;

/** A robot that drives down an aisle between two shelves. */
public final class Warehouse {
  public static final Grid MAP = Grid.empty(50).withBox(5, 20, 45, 22).withBox(5, 28, 45, 30);
  public static final Route AISLE = new Route(2, 48, 25, 0);

  private static final double ROBOT_RADIUS = 0.45;
  private static final int TICKS_TO_THE_END = 6_000;

  private Warehouse() {}

  public static Nodes nodes() {
    return new Nodes()
        .immutable(Grid.class)
        .condition("IsCalibrated", Kind.INVARIANT, ports -> view -> true)
        .condition(
            "IsBatteryOK",
            Kind.SAFETY,
            ports -> {
              ports.habits(Habit.SAFE_ON_SUCCESS);
              DoubleInput level = ports.inputDouble("level");
              return view -> level.get(view) > 20;
            })
        .condition(
            "IsRouteClear",
            ports -> {
              Input<Grid> map = ports.input("map", Grid.class);
              Input<Route> route = ports.input("route", Route.class);
              return view -> map.get(view).isClear(route.get(view), ROBOT_RADIUS);
            })
        .longAction("FollowRoute", FollowRoute::new);
  }

  /** The text of the tree. */
  public static String mission() throws IOException {
    try (InputStream in = Warehouse.class.getResourceAsStream("mission.xml")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
  }

  /** A loader for a charged robot at the start of the aisle. */
  public static Loader loader() {
    return new Loader(nodes()).entry("map", MAP).entry("route", AISLE).entry("battery", 100.0);
  }

  /** Drives for ten simulated minutes, with a new route every 1,000 ticks, and prints a profile. */
  public static void main(String[] arguments) throws IOException {
    Program program = loader().load(XmlReader.read("mission.xml", mission()));
    for (ConditionProfile row : drive(program).conditions()) {
      System.out.println(
          row.condition()
              + ": "
              + row.evaluations()
              + " evaluations, "
              + row.time().toMillis()
              + " ms");
    }
  }

  static Profile drive(Program program) {
    try (Instance robot = program.newInstance()) {
      Profile profile = new Profile(program.plan());
      robot.observe(profile);
      for (int tick = 1; robot.tick() == Status.RUNNING; tick++) {
        if (tick % 1_000 == 0) {
          robot.set("route", replanned(tick / 1_000));
        }
      }
      return profile;
    }
  }

  /** Another free route down the aisle. */
  public static Route replanned(int number) {
    return new Route(AISLE.fromX(), AISLE.toX(), AISLE.y(), number % 2 == 0 ? 1 : -1);
  }

  private static final class FollowRoute implements LongAction {
    private final Input<Route> route;
    private final DoubleOutput progress;
    private int ticks;

    FollowRoute(Ports ports) {
      route = ports.input("route", Route.class);
      progress = ports.outputDouble("progress");
    }

    @Override
    public Status start(Tick tick) {
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      progress.set(tick, route.get(tick).x((double) ++ticks / TICKS_TO_THE_END));
      return ticks < TICKS_TO_THE_END ? Status.RUNNING : Status.SUCCESS;
    }
  }
}
