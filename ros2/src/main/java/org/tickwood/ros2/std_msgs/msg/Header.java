package org.tickwood.ros2.std_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from std_msgs/msg/Header.msg. */
@RosType("std_msgs/msg/Header")
public record Header(org.tickwood.ros2.builtin_interfaces.msg.Time stamp, String frameId) {
  /** Every field at its default. */
  public Header() {
    this(new org.tickwood.ros2.builtin_interfaces.msg.Time(), "");
  }
}
