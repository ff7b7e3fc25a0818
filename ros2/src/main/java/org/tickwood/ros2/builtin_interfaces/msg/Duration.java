package org.tickwood.ros2.builtin_interfaces.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from builtin_interfaces/msg/Duration.msg. */
@RosType("builtin_interfaces/msg/Duration")
public record Duration(int sec, @RosType("uint32") long nanosec) {
  /** Every field at its default. */
  public Duration() {
    this(0, 0L);
  }
}
