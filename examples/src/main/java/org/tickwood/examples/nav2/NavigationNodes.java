package org.tickwood.examples.nav2;

import org.tickwood.Agent;
import org.tickwood.AsAction;
import org.tickwood.NodePlugin;
import org.tickwood.Nodes;
import org.tickwood.Port;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

/** Nav2's leaves over a {@link Rover}. Its controls and decorators come with the engine. */
public final class NavigationNodes implements NodePlugin {
  private static final double METRES_A_TICK = 0.1;

  /** Stands for {@code nav_msgs::msg::Path}. */
  record Route(Pose from, Pose to) {}

  public NavigationNodes() {}

  @Override
  public void register(Nodes nodes) {
    nodes.type(Pose.class, "geometry_msgs::msg::PoseStamped", Pose::parse);
    nodes.scan(NavigationNodes.class).longAction("FollowPath", FollowPath::new);
  }

  @AsAction(output = "path")
  static Route computePathToPose(@Agent Rover rover, Pose goal) {
    rover.plans++;
    return new Route(rover.pose, goal);
  }

  @AsAction
  static void clearEntireCostmap(@Agent Rover rover) {
    rover.seesPhantom = false;
  }

  @AsAction
  static void backUp(@Agent Rover rover, @Port("backup_dist") double metres) {
    rover.pose = new Pose(rover.pose.x() - metres, rover.pose.y());
  }

  private record FollowPath(Input<Route> path) implements LongAction {
    FollowPath(Ports ports) {
      this(ports.input("path", Route.class));
    }

    @Override
    public Status start(Tick tick) {
      return running(tick);
    }

    @Override
    public Status running(Tick tick) {
      Rover rover = tick.agent(Rover.class);
      if (rover.seesPhantom) {
        return Status.FAILURE;
      }
      Pose goal = path.get(tick).to();
      rover.pose = rover.pose.towards(goal, METRES_A_TICK);
      return rover.pose.equals(goal) ? Status.SUCCESS : Status.RUNNING;
    }
  }
}
