package org.tickwood.ros2.geometry_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from geometry_msgs/msg/Pose.msg. */
@RosType("geometry_msgs/msg/Pose")
public record Pose(Point position, Quaternion orientation) {
  /** Every field at its default. */
  public Pose() {
    this(new Point(), new Quaternion());
  }
}
