package org.tickwood.ros2;

import org.jspecify.annotations.Nullable;
import org.tickwood.node.Declarations;
import org.tickwood.node.Input;
import org.tickwood.node.View;

/** An input port that is wired to the key of a {@link Feed}. Conditions may use it. */
public final class TopicInput<T extends Record> {
  private static final double NANOS_PER_MILLI = 1e6;

  private final Input<Received> input;
  private final Class<T> type;

  /** Declares the port. */
  public TopicInput(Declarations ports, String name, Class<T> type) {
    input = ports.input(name, Received.class);
    this.type = type;
  }

  /** The latest message, or null if there is none or it arrived longer ago than this. */
  public @Nullable T fresh(View view, double maxAgeMillis) {
    return ageMillis(view) <= maxAgeMillis ? latest(view) : null;
  }

  /** The latest message however old it is, or null if none has arrived. */
  public @Nullable T latest(View view) {
    Received received = input.orNull(view);
    return received == null ? null : type.cast(received.message());
  }

  /** The time since the latest message arrived, which is infinite before the first. */
  public double ageMillis(View view) {
    Received received = input.orNull(view);
    return received == null
        ? Double.POSITIVE_INFINITY
        : Math.max(0, view.nanoTime() - received.nanoTime()) / NANOS_PER_MILLI;
  }
}
