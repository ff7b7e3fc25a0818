package org.tickwood.ros2.std_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from std_msgs/msg/Bool.msg. */
@RosType("std_msgs/msg/Bool")
public record Bool(boolean data) {
  /** Every field at its default. */
  public Bool() {
    this(false);
  }
}
