package org.tickwood.examples.patrol;

import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.NodePlugin;
import org.tickwood.Nodes;
import org.tickwood.Port;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;

/** The leaves of the patrol. As a plugin, {@code tickwood run --nodes} finds them too. */
public final class PatrolNodes implements NodePlugin {
  private final Robot robot;

  public PatrolNodes() {
    this(new Robot());
  }

  PatrolNodes(Robot robot) {
    this.robot = robot;
  }

  @Override
  public void register(Nodes nodes) {
    nodes.scan(this);
  }

  @AsCondition(value = "IsBatteryOK", kind = Kind.SAFETY, habits = Habit.SAFE_ON_SUCCESS)
  boolean isBatteryOk(@Port(byDefault = "20") double above) {
    return robot.battery > above;
  }

  @AsCondition
  boolean isPathClear() {
    return !robot.pathBlocked;
  }

  @AsCondition(kind = Kind.INVARIANT)
  boolean isCalibrated() {
    return robot.calibrated;
  }

  @AsAction
  void report(String room, double temperature) {
    robot.log.add(room + " is at " + temperature);
  }

  @AsAction
  final class GoTo {
    private int stepsLeft;

    void start() {
      stepsLeft = 3;
    }

    Status running() {
      return --stepsLeft > 0 ? Status.RUNNING : Status.SUCCESS;
    }

    void halted(String room) {
      robot.log.add("stopped on the way to " + room);
    }
  }
}
