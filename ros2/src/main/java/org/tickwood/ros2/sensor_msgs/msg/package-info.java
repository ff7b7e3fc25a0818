/** Generated from sensor_msgs/msg. */
@NullMarked
package org.tickwood.ros2.sensor_msgs.msg;

import org.jspecify.annotations.NullMarked;
