package org.tickwood.ros2.transport;

/** How the JNI classes encode what they report. */
final class NativeValues {
  static final int MATCHED = 0;
  static final int ALIVE = 0;

  private NativeValues() {}

  /** The bytes come as two numbers in the machine's order, which is little-endian on all it has. */
  static Guid guid(long high, long low) {
    return new Guid(Long.reverseBytes(high), Long.reverseBytes(low));
  }

  static long sequenceNumber(int high, long low) {
    return ((long) high << Integer.SIZE) | low;
  }
}
