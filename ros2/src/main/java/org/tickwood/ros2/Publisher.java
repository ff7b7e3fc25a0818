package org.tickwood.ros2;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.tickwood.purity.Effect;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.transport.Guid;
import org.tickwood.ros2.transport.Transport;
import org.tickwood.ros2.transport.Transport.Endpoint;

/** Sends messages on one topic, from any thread. */
public final class Publisher<T> {
  private final Codec<T> codec;
  private final Transport.Writer writer;
  private final Set<Guid> subscribers = ConcurrentHashMap.newKeySet();

  Publisher(Transport transport, Endpoint endpoint, Codec<T> codec) {
    this.codec = codec;
    writer = transport.writer(endpoint, new Matches(subscribers));
  }

  /**
   * Sends to the subscribers that have been found so far, without waiting for them.
   *
   * @throws IllegalArgumentException if a value does not fit its ROS type, or the message is too
   *     large
   */
  @Effect
  public void publish(T message) {
    writer.write(codec.encode(message));
  }

  /** How many subscribers with this type and a compatible QoS have been found. */
  public int subscribers() {
    return subscribers.size();
  }
}
