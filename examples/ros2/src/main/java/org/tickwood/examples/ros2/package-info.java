/** A patrol tree that drives a ROS 2 robot. */
@NullMarked
package org.tickwood.examples.ros2;

import org.jspecify.annotations.NullMarked;
