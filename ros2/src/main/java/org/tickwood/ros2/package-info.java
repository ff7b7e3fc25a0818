/**
 * Connects trees to a ROS 2 robot: topics feed the blackboard, and actions publish, call services
 * and send goals. Start from {@link org.tickwood.ros2.Ros2}.
 */
@NullMarked
package org.tickwood.ros2;

import org.jspecify.annotations.NullMarked;
