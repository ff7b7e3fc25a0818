/** Generated from geometry_msgs/msg. */
@NullMarked
package org.tickwood.ros2.geometry_msgs.msg;

import org.jspecify.annotations.NullMarked;
