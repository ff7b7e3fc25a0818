package org.tickwood.ros2.geometry_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from geometry_msgs/msg/Point.msg. */
@RosType("geometry_msgs/msg/Point")
public record Point(double x, double y, double z) {
  /** Every field at its default. */
  public Point() {
    this(0.0, 0.0, 0.0);
  }
}
