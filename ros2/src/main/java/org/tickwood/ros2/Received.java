package org.tickwood.ros2;

/**
 * A message on the blackboard, with the time on the instance's clock at which it arrived. They are
 * one value so that no remapping can pair a message with another topic's age.
 */
public record Received(Record message, long nanoTime) {}
