package org.tickwood.ros2.transport;

/** The 16 bytes that identify a DDS endpoint, read as two big-endian numbers. */
public record Guid(long high, long low) {
  /** The first two bytes, in which DDS implementations put their vendor's number. */
  public int vendor() {
    return (int) (high >>> 48);
  }

  /** What the endpoints of one process share: the first 12 bytes. */
  public Guid participant() {
    return new Guid(high, low & 0xffffffff00000000L);
  }

  @Override
  public String toString() {
    return "%016x%016x".formatted(high, low);
  }
}
