package org.tickwood.ros2.geometry_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from geometry_msgs/msg/PoseStamped.msg. */
@RosType("geometry_msgs/msg/PoseStamped")
public record PoseStamped(org.tickwood.ros2.std_msgs.msg.Header header, Pose pose) {
  /** Every field at its default. */
  public PoseStamped() {
    this(new org.tickwood.ros2.std_msgs.msg.Header(), new Pose());
  }
}
