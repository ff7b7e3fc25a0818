package robot;

import java.util.Map;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.Program;
import org.tickwood.model.Status;
import org.tickwood.ros2.Ros2;
import org.tickwood.ros2.Ros2Settings;
import org.tickwood.ros2.TopicInput;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.cdr.RosType;
import org.tickwood.ros2.geometry_msgs.msg.TwistStamped;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.xml.XmlReader;
import robot.hidden.Secret;

/** A user's module, which sends a message of its own type to its own tree. */
public final class Robot {
  @RosType("robot_msgs/msg/Command")
  record Command(TwistStamped velocity) {}

  public static void main(String[] arguments) throws InterruptedException {
    if (arguments[0].equals("hidden")) {
      Codec.of(Secret.class);
      return;
    }
    Nodes nodes = new Nodes();
    nodes.condition(
        "IsCommanded",
        ports -> {
          var command = new TopicInput<>(ports, "command", Command.class);
          return view -> command.latest(view) != null;
        });
    Program program =
        new Loader(nodes).load(XmlReader.read("tree", "<IsCommanded command='{command}'/>"));
    System.out.println("findings: " + program.findings());
    Instance robot = program.newInstance();
    try (Ros2 ros = Ros2.connect(Ros2Settings.of("robot", Map.of("ROS_LOCALHOST_ONLY", "1")))) {
      ros.feed("command", Command.class, Qos.TRANSIENT_LOCAL).into("command").start(robot.mailbox());
      ros.publisher("command", Command.class, Qos.TRANSIENT_LOCAL)
          .publish(new Command(new TwistStamped()));
      for (int tries = 0; tries < 2000 && robot.tick() != Status.SUCCESS; tries++) {
        Thread.sleep(10);
      }
      System.out.println("the tree gave " + robot.tick());
    }
  }
}
