package org.tickwood.examples.patrol;

import org.tickwood.AsAction;
import org.tickwood.AsCondition;
import org.tickwood.NodePlugin;
import org.tickwood.Nodes;
import org.tickwood.Port;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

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
    nodes.scan(this).longAction("GoTo", GoTo::new);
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

  private final class GoTo implements LongAction {
    private final Input<String> room;
    private int stepsLeft;

    GoTo(Ports ports) {
      room = ports.input("room", String.class);
    }

    @Override
    public Status start(Tick tick) {
      stepsLeft = 3;
      return Status.RUNNING;
    }

    @Override
    public Status running(Tick tick) {
      return --stepsLeft > 0 ? Status.RUNNING : Status.SUCCESS;
    }

    @Override
    public void halted(Tick tick) {
      robot.log.add("stopped on the way to " + room.get(tick));
    }
  }
}
