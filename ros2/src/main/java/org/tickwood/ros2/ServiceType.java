package org.tickwood.ros2;

/** A service's name in ROS, such as {@code std_srvs/srv/Trigger}, and its two records. */
public record ServiceType<Q extends Record, R extends Record>(
    String name, Class<Q> request, Class<R> response) {}
