package org.tickwood.ros2;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.tickwood.ros2.cdr.CdrException;
import org.tickwood.ros2.transport.Guid;
import org.tickwood.ros2.transport.Transport;
import org.tickwood.ros2.transport.Transport.Endpoint;
import org.tickwood.ros2.transport.Transport.Sample;

/** Receives one topic until it is closed, or its connection is. */
public final class Subscription implements AutoCloseable {
  private final Connection connection;
  private final Drops drops;
  private final Transport.Reader reader;
  private final Set<Guid> publishers = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  Subscription(Connection connection, String name, Endpoint endpoint, Consumer<Sample> handler) {
    this.connection = connection;
    drops = new Drops(connection, name);
    reader = connection.transport().reader(endpoint, new Arrivals(handler));
  }

  private final class Arrivals extends Matches {
    private final Consumer<Sample> handler;

    Arrivals(Consumer<Sample> handler) {
      super(publishers);
      this.handler = handler;
    }

    @Override
    public void received(Sample sample) {
      try {
        if (!closed) {
          handler.accept(sample);
        }
      } catch (CdrException e) {
        drops.add(1, "it is malformed: " + e.getMessage());
      } catch (RuntimeException e) {
        drops.add(1, "its handler threw " + e);
      }
    }

    @Override
    public void dropped(long count, String cause) {
      drops.add(count, cause);
    }
  }

  /** How many publishers with this type and a compatible QoS have been found. */
  public int publishers() {
    return publishers.size();
  }

  /** How many messages were malformed, too large, or lost although the QoS is reliable. */
  public long dropped() {
    return drops.total();
  }

  @Override
  public void close() {
    closed = true;
    // Closing a reader waits for its handler, which may be the caller.
    connection.execute(reader::close);
  }
}
