package org.tickwood.ros2.generator;

/** An interface file cannot be used. The message starts with the place. */
final class InterfaceException extends RuntimeException {
  private static final long serialVersionUID = 1;

  InterfaceException(Object place, String cause) {
    super(place + ": " + cause);
  }
}
