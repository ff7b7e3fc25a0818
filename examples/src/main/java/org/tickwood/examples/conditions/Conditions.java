package org.tickwood.examples.conditions;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.Objects;
import org.tickwood.NodePlugin;
import org.tickwood.Nodes;
import org.tickwood.model.Kind;
import org.tickwood.node.DoubleInput;
import org.tickwood.node.Input;
import org.tickwood.node.Mark;

/** A threshold, and Nav2's GoalUpdated, TimeExpired and DistanceTraveled with no state. */
public final class Conditions implements NodePlugin {
  private static final Logger LOG = System.getLogger("battery");

  @Override
  public void register(Nodes nodes) {
    nodes.condition(
        "IsCharged",
        ports -> {
          DoubleInput level = ports.inputDouble("level");
          return view -> {
            LOG.log(Level.DEBUG, "battery at {0}", level.get(view));
            return level.get(view) > 20;
          };
        });

    nodes.condition(
        "GoalUpdated",
        ports -> {
          Input<Pose> goal = ports.input("goal", Pose.class, "{goal}");
          Input<Pose> earlier = ports.mark().remember(goal);
          return view -> !Objects.equals(goal.orNull(view), earlier.orNull(view));
        });

    nodes.condition(
        "TimeExpired",
        Kind.TIMED,
        ports -> {
          DoubleInput seconds = ports.inputDouble("seconds", 1.0);
          Mark mark = ports.mark();
          return view -> mark.elapsedSeconds(view) >= seconds.get(view);
        });

    nodes.condition(
        "DistanceTraveled",
        ports -> {
          DoubleInput distance = ports.inputDouble("distance", 1.0);
          Input<Pose> pose = ports.input("pose", Pose.class, "{pose}");
          Input<Pose> start = ports.mark().remember(pose);
          return view -> pose.get(view).distanceTo(start.get(view)) >= distance.get(view);
        });
  }
}
