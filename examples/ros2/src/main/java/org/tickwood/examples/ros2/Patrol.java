package org.tickwood.examples.ros2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.Runner;
import org.tickwood.examples.ros2.nav2_msgs.action.NavigateToPose;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.ros2.Ros2;
import org.tickwood.ros2.Ros2Settings;
import org.tickwood.ros2.ServiceCall;
import org.tickwood.ros2.TopicInput;
import org.tickwood.ros2.builtin_interfaces.msg.Time;
import org.tickwood.ros2.geometry_msgs.msg.Point;
import org.tickwood.ros2.geometry_msgs.msg.Pose;
import org.tickwood.ros2.geometry_msgs.msg.PoseStamped;
import org.tickwood.ros2.geometry_msgs.msg.Quaternion;
import org.tickwood.ros2.sensor_msgs.msg.BatteryState;
import org.tickwood.ros2.std_msgs.msg.Header;
import org.tickwood.ros2.std_msgs.msg.StringMsg;
import org.tickwood.ros2.std_srvs.srv.Trigger;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.xml.XmlReader;

/**
 * Patrols until the battery is low or silent, and then docks. {@link NavigateToPose} is that of ROS
 * 2 Humble, and cannot read the result of a later Nav2.
 */
public final class Patrol {
  private Patrol() {}

  public static void main(String[] arguments) throws IOException {
    Status status;
    try (Ros2 ros = Ros2.connect(Ros2Settings.of("patrol").withArguments(arguments))) {
      status = patrol(ros);
    }
    System.out.println("patrol: the tree ended with " + status);
    System.exit(status == Status.SUCCESS ? 0 : 1);
  }

  private static Status patrol(Ros2 ros) throws IOException {
    Instance robot = load(ros).newInstance();
    ros.feed("battery_state", BatteryState.class, Qos.BEST_EFFORT)
        .into("battery")
        .start(robot.mailbox());
    // A message wakes the runner at once, so the period can be long.
    Runner runner = new Runner(robot, Duration.ofMillis(500));
    // Without this, Ctrl-C would leave the robot driving to its goal.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(runner, ros)));
    return runner.run().orElse(Status.FAILURE);
  }

  private static void stop(Runner runner, Ros2 ros) {
    runner.cancel();
    ros.close();
  }

  static Program load(Ros2 ros) throws IOException {
    try (InputStream tree = Patrol.class.getResourceAsStream("/patrol.xml")) {
      String text = new String(tree.readAllBytes(), UTF_8);
      return new Loader(nodes(ros)).load(XmlReader.read("patrol.xml", text));
    }
  }

  private static Nodes nodes(Ros2 ros) {
    Nodes nodes = new Nodes();

    nodes.condition(
        "IsBatteryOK",
        Kind.SAFETY,
        ports -> {
          ports.habits(Habit.SAFE_ON_SUCCESS);
          var battery = new TopicInput<>(ports, "battery", BatteryState.class);
          DoubleInput minimum = ports.inputDouble("minimum");
          return view -> {
            BatteryState state = battery.fresh(view, 1000);
            return state != null && state.percentage() >= minimum.get(view);
          };
        });

    var status = ros.publisher("~/status", StringMsg.class, Qos.RELIABLE);
    nodes.action(
        "Announce",
        status.node(
            ports -> {
              Input<String> text = ports.input("text", String.class);
              return view -> new StringMsg(text.get(view));
            }));

    var navigate = ros.actionClient("navigate_to_pose", NavigateToPose.TYPE);
    nodes.longAction(
        "GoTo",
        navigate.node(
            ports -> {
              DoubleInput x = ports.inputDouble("x");
              DoubleInput y = ports.inputDouble("y");
              return view -> new NavigateToPose.Goal(onMap(x.get(view), y.get(view)), "");
            }));

    var dock = ros.serviceClient("dock", Trigger.TYPE);
    nodes.longAction("Dock", dock.node(ports -> new Triggering()));
    return nodes;
  }

  private static final class Triggering implements ServiceCall<Trigger.Request, Trigger.Response> {
    @Override
    public Trigger.Request request(View view) {
      return new Trigger.Request();
    }

    @Override
    public Status responded(Tick tick, Trigger.Response response) {
      return response.success() ? Status.SUCCESS : Status.FAILURE;
    }
  }

  private static PoseStamped onMap(double x, double y) {
    return new PoseStamped(
        new Header(new Time(), "map"), new Pose(new Point(x, y, 0), new Quaternion()));
  }
}
