package org.tickwood.ros2.transport;

/**
 * How a topic is delivered. A reliable reader does not match a best-effort writer, nor a
 * transient-local reader a volatile writer.
 *
 * @param transientLocal whether the last messages also reach a reader that joins later
 * @param depth how many messages are kept
 * @param maxBytes above which a message is dropped; the connection's own limit also applies
 */
public record Qos(boolean reliable, boolean transientLocal, int depth, int maxBytes) {
  /** The default of ROS: reliable, volatile, depth 10. */
  public static final Qos RELIABLE = new Qos(true, false, 10, Integer.MAX_VALUE);

  /** The sensor-data profile of ROS: best effort, volatile, depth 5. It matches any publisher. */
  public static final Qos BEST_EFFORT = new Qos(false, false, 5, Integer.MAX_VALUE);

  /** For maps and other latched topics: reliable, transient-local, depth 1. */
  public static final Qos TRANSIENT_LOCAL = new Qos(true, true, 1, Integer.MAX_VALUE);

  public Qos {
    if (depth < 1 || maxBytes < 1) {
      throw new IllegalArgumentException("depth and maxBytes must be positive");
    }
  }

  public Qos withDepth(int depth) {
    return new Qos(reliable, transientLocal, depth, maxBytes);
  }

  public Qos withMaxBytes(int maxBytes) {
    return new Qos(reliable, transientLocal, depth, maxBytes);
  }
}
