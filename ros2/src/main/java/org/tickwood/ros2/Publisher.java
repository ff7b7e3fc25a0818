package org.tickwood.ros2;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.tickwood.model.Status;
import org.tickwood.node.Action;
import org.tickwood.node.Ports;
import org.tickwood.node.View;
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

  /**
   * A node type for {@code Nodes.action} that publishes and succeeds.
   *
   * @param factory declares the node's ports, and returns how it makes its message
   */
  public Function<Ports, Action> node(Function<Ports, Function<View, T>> factory) {
    return ports -> {
      Function<View, T> message = factory.apply(ports);
      return tick -> {
        publish(message.apply(tick));
        return Status.SUCCESS;
      };
    };
  }

  /** How many subscribers with this type and a compatible QoS have been found. */
  public int subscribers() {
    return subscribers.size();
  }
}
