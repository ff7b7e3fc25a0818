package org.tickwood.ros2.transport;

import java.time.Duration;
import org.tickwood.purity.Effect;

/** One participant in a DDS domain. Every method may be called from any thread but a listener's. */
@Effect
public interface Transport extends AutoCloseable {
  Writer writer(Endpoint endpoint, Listener listener);

  Reader reader(Endpoint endpoint, Listener listener);

  /**
   * How long after we have found a peer it may still not have found us. DDS does not tell, and a
   * reply that is written in that time is lost.
   */
  Duration discoveryLag();

  /** Leaves the domain, which closes every writer and reader. */
  @Override
  void close();

  /** A topic and a type under their DDS names, and text that peers see when they discover it. */
  record Endpoint(String topic, String type, Qos qos, String userData) {}

  /**
   * One received message, from its encapsulation header on.
   *
   * @param relatedWriter with {@code relatedNumber}, the message that this one answers, if its
   *     writer named one
   */
  @SuppressWarnings("ArrayRecordComponent") // Each payload is a fresh array with one receiver.
  record Sample(byte[] payload, Guid writer, Guid relatedWriter, long relatedNumber) {}

  /** The sending end of a topic. */
  interface Writer {
    Guid guid();

    /**
     * Sends without waiting for readers, and returns the message's number, counted from 1.
     *
     * @throws IllegalArgumentException if the payload is over the size limit
     * @throws IllegalStateException if the transport is closed
     */
    @Effect
    long write(byte[] payload);
  }

  /** The receiving end of a topic. */
  interface Reader {
    void close();
  }

  /** Called on the transport's threads. It must neither block nor throw. */
  interface Listener {
    /** A compatible endpoint appeared at the other end, or went. */
    default void matched(Guid peer, boolean present) {}

    /** Calls for one reader come one at a time. */
    default void received(Sample sample) {}

    /** So many messages will never be received. */
    default void dropped(long count, String cause) {}
  }
}
