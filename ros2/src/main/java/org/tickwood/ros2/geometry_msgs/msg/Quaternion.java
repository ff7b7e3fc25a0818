package org.tickwood.ros2.geometry_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from geometry_msgs/msg/Quaternion.msg. */
@RosType("geometry_msgs/msg/Quaternion")
public record Quaternion(double x, double y, double z, double w) {
  /** Every field at its default. */
  public Quaternion() {
    this(0.0, 0.0, 0.0, 1.0);
  }
}
