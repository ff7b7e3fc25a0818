package org.tickwood.ros2.cdr;

/** A value does not fit its ROS type, or bytes are not a message of the expected type. */
public final class CdrException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String field;
  private final String reason;

  CdrException(String reason) {
    this("", reason);
  }

  private CdrException(String field, String reason) {
    super(field.isEmpty() ? reason : field + ": " + reason);
    this.field = field;
    this.reason = reason;
  }

  CdrException within(String outer) {
    return new CdrException(field.isEmpty() ? outer : outer + "." + field, reason);
  }
}
