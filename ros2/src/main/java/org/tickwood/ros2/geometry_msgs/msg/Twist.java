package org.tickwood.ros2.geometry_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from geometry_msgs/msg/Twist.msg. */
@RosType("geometry_msgs/msg/Twist")
public record Twist(Vector3 linear, Vector3 angular) {
  /** Every field at its default. */
  public Twist() {
    this(new Vector3(), new Vector3());
  }
}
