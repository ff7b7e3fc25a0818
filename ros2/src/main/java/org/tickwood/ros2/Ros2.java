package org.tickwood.ros2;

import java.util.function.Consumer;
import org.tickwood.purity.Effect;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.transport.FastDdsTransport;
import org.tickwood.ros2.transport.Qos;
import org.tickwood.ros2.transport.Transport;

/**
 * One node's connection to a ROS 2 system. Create its publishers and clients once, at start-up:
 * finding their peers takes a moment, and they live until the connection is closed.
 */
@Effect
public final class Ros2 implements AutoCloseable {
  private final Ros2Settings settings;
  private final Connection connection;

  /** Joins the domain over DDS, and logs problems as warnings. */
  public static Ros2 connect(Ros2Settings settings) {
    return connect(settings, Ros2::log);
  }

  /**
   * Joins the domain over DDS.
   *
   * @param problems told of dropped messages, failed nodes and unconfirmed cancellations, on any
   *     thread
   */
  public static Ros2 connect(Ros2Settings settings, Consumer<String> problems) {
    Transport dds =
        new FastDdsTransport(
            settings.domainId(),
            settings.localhostOnly(),
            settings.staticPeers(),
            settings.maxMessageBytes());
    return new Ros2(settings, dds, problems);
  }

  /** Uses another transport, and closes it with itself. */
  public Ros2(Ros2Settings settings, Transport transport, Consumer<String> problems) {
    this.settings = settings;
    connection = new Connection(transport, problems);
  }

  static void log(String problem) {
    System.getLogger(Ros2.class.getName()).log(System.Logger.Level.WARNING, problem);
  }

  /** Begins to say how a topic feeds an instance's blackboard. {@link Feed#start} subscribes. */
  public <T extends Record> Feed<T> feed(String topic, Class<T> type, Qos qos) {
    return new Feed<>(handler -> subscribe(topic, type, qos, handler));
  }

  /** Hands each message to the handler on a DDS thread, so the handler must not block. */
  public <T extends Record> Subscription subscribe(
      String topic, Class<T> type, Qos qos, Consumer<? super T> handler) {
    String name = settings.resolve(topic);
    Codec<T> codec = Codec.of(type);
    return new Subscription(
        connection,
        name,
        Names.topic(name, TypeDescription.of(type), qos),
        sample -> handler.accept(codec.decode(sample.payload())));
  }

  public <T extends Record> Publisher<T> publisher(String topic, Class<T> type, Qos qos) {
    Codec<T> codec = Codec.of(type);
    return new Publisher<>(
        connection.transport(),
        Names.topic(settings.resolve(topic), TypeDescription.of(type), qos),
        codec);
  }

  public <Q extends Record, R extends Record> ServiceClient<Q, R> serviceClient(
      String service, ServiceType<Q, R> type) {
    return new ServiceClient<>(connection, settings.resolveService(service), type);
  }

  public <G extends Record, R extends Record, F extends Record> ActionClient<G, R, F> actionClient(
      String action, ActionType<G, R, F> type) {
    return new ActionClient<>(connection, settings, settings.resolve(action), type);
  }

  /**
   * Fails the calls under way, cancels the goals under way, waits up to a second for their servers
   * to confirm that, and leaves the domain. Not to be called from a handler or a listener.
   */
  @Override
  public void close() {
    connection.close();
  }
}
