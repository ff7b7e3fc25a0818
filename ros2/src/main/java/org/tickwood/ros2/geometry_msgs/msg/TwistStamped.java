package org.tickwood.ros2.geometry_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from geometry_msgs/msg/TwistStamped.msg. */
@RosType("geometry_msgs/msg/TwistStamped")
public record TwistStamped(org.tickwood.ros2.std_msgs.msg.Header header, Twist twist) {
  /** Every field at its default. */
  public TwistStamped() {
    this(new org.tickwood.ros2.std_msgs.msg.Header(), new Twist());
  }
}
