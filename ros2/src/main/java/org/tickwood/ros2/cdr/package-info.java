/** Maps Java records to the bytes that ROS 2 sends: plain CDR, version 1. */
@NullMarked
package org.tickwood.ros2.cdr;

import org.jspecify.annotations.NullMarked;
