package org.tickwood.ros2.geometry_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from geometry_msgs/msg/Vector3.msg. */
@RosType("geometry_msgs/msg/Vector3")
public record Vector3(double x, double y, double z) {
  /** Every field at its default. */
  public Vector3() {
    this(0.0, 0.0, 0.0);
  }
}
