package org.tickwood.ros2.std_msgs.msg;

import org.tickwood.ros2.cdr.RosType;

/** Generated from std_msgs/msg/Empty.msg. */
@RosType("std_msgs/msg/Empty")
public record Empty() {}
