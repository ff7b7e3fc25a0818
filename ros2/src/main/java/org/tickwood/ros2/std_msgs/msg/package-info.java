/** Generated from std_msgs/msg. */
@NullMarked
package org.tickwood.ros2.std_msgs.msg;

import org.jspecify.annotations.NullMarked;
