package org.tickwood.ros2.std_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from std_msgs/msg/String.msg. */
@RosType("std_msgs/msg/String")
public record StringMsg(String data) {
  /** Every field at its default. */
  public StringMsg() {
    this("");
  }
}
