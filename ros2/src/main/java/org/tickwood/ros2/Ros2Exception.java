package org.tickwood.ros2;

/** A call or a goal came to no result. The message names the service or action, and the cause. */
public final class Ros2Exception extends RuntimeException {
  private static final long serialVersionUID = 1;

  Ros2Exception(String message) {
    super(message);
  }
}
