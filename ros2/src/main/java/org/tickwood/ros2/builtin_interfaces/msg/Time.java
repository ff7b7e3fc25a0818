package org.tickwood.ros2.builtin_interfaces.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from builtin_interfaces/msg/Time.msg. */
@RosType("builtin_interfaces/msg/Time")
public record Time(int sec, @RosType("uint32") long nanosec) {
  /** Every field at its default. */
  public Time() {
    this(0, 0L);
  }
}
