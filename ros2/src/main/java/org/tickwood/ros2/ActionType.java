package org.tickwood.ros2;

/** An action's name in ROS, such as {@code nav2_msgs/action/Spin}, and its three records. */
public record ActionType<G extends Record, R extends Record, F extends Record>(
    String name, Class<G> goal, Class<R> result, Class<F> feedback) {}
