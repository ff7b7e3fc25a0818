package org.tickwood.ros2;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.tickwood.ros2.Framing.Caller;
import org.tickwood.ros2.cdr.CdrException;
import org.tickwood.ros2.cdr.CdrReader;
import org.tickwood.ros2.transport.Guid;
import org.tickwood.ros2.transport.Transport;
import org.tickwood.ros2.transport.Transport.Sample;

/**
 * Sends requests to one service once it has a server, and hands each its reply. Confined to the
 * connection's thread, but for the constructor.
 */
final class Requests<R> {
  /** What becomes of one request. At most one method is called, and never from {@code send}. */
  interface Receiver<R> {
    void answered(R reply, Guid server);

    void failed(Ros2Exception cause);

    /** The server answered, but its reply cannot be read. */
    default void malformed(Ros2Exception cause) {
      failed(cause);
    }
  }

  private final Connection connection;
  private final String name;
  private final String type;
  private final Function<CdrReader, R> readReply;
  private final List<Requests<?>> companions;
  private final List<Requests<?>> dependants = new ArrayList<>();
  private final Servers servers;
  private final Drops drops;
  private final Set<Request> waiting = new LinkedHashSet<>();
  private final Map<Long, Request> underWay = new HashMap<>();
  private final Transport.Writer writer;
  private final Caller caller;
  private long lastNumber;

  /** No request is sent until the companions have a server too. */
  Requests(
      Connection connection,
      String name,
      ServiceDescription type,
      Function<CdrReader, R> readReply,
      List<Requests<?>> companions) {
    this.connection = connection;
    this.name = name;
    this.type = type.name();
    this.readReply = readReply;
    this.companions = companions;
    servers = new Servers(connection, this::serversChanged);
    drops = new Drops(connection, name);
    long id = UUID.randomUUID().getLeastSignificantBits();
    // Seeing this on both ends, rmw_cyclonedds holds a reply until it has found our reader.
    String userData = "clientid=" + Long.toHexString(id) + ";";
    writer = connection.transport().writer(Names.requests(name, type, userData), new Readers());
    caller = new Caller(id, writer.guid());
    connection.transport().reader(Names.replies(name, type, userData), new Replies());
    connection.execute(() -> companions.forEach(companion -> companion.dependants.add(this)));
  }

  private final class Readers implements Transport.Listener {
    @Override
    public void matched(Guid peer, boolean present) {
      connection.execute(() -> servers.requestReader(peer, present));
    }
  }

  private final class Replies implements Transport.Listener {
    @Override
    public void matched(Guid peer, boolean present) {
      connection.execute(() -> servers.replyWriter(peer, present));
    }

    @Override
    public void received(Sample sample) {
      connection.execute(() -> Framing.of(sample.writer()).ifPresent(by -> route(sample, by)));
    }

    @Override
    public void dropped(long count, String cause) {
      drops.add(count, cause);
    }
  }

  /** One request, from the wait for a server to the reply. */
  final class Request {
    private final byte[] payload;
    private final Receiver<R> receiver;
    private Set<Guid> asked = Set.of();
    private long number;

    private Request(byte[] payload, Receiver<R> receiver) {
      this.payload = payload;
      this.receiver = receiver;
    }

    boolean wasSent() {
      return !asked.isEmpty();
    }

    /** Whether it is still to be sent, once there is a server. */
    boolean isWaiting() {
      return waiting.contains(this);
    }

    /** Keeps the request from being sent, or its reply from being delivered. */
    void withdraw() {
      waiting.remove(this);
      underWay.remove(number);
    }

    Ros2Exception timedOut(Duration timeout) {
      String cause = wasSent() ? "the server did not answer" : "found no server of type " + type;
      return failure(cause + " within " + timeout.toMillis() + " ms");
    }

    private void fail(String cause) {
      withdraw();
      connection.execute(() -> receiver.failed(failure(cause)));
    }

    private void transmit() {
      try {
        number = writer.write(servers.framing().frame(payload, caller, lastNumber + 1));
      } catch (IllegalArgumentException | IllegalStateException e) {
        fail(String.valueOf(e.getMessage()));
        return;
      }
      lastNumber = number;
      asked = servers.listening();
      waiting.remove(this);
      underWay.put(number, this);
    }
  }

  Request send(byte[] payload, Receiver<R> receiver) {
    Request request = new Request(payload, receiver);
    waiting.add(request);
    transmitWaiting();
    return request;
  }

  private void transmitWaiting() {
    if (servers.isReady() && companions.stream().allMatch(each -> each.servers.isReady())) {
      List.copyOf(waiting).forEach(Request::transmit);
    }
  }

  private void serversChanged() {
    for (Request request : List.copyOf(underWay.values())) {
      if (!servers.anyRemains(request.asked)) {
        request.fail("the server went away before it answered");
      }
    }
    transmitWaiting();
    dependants.forEach(Requests::transmitWaiting);
  }

  private void route(Sample sample, Framing framing) {
    Request request = null;
    try {
      CdrReader in = new CdrReader(sample.payload());
      OptionalLong number = framing.answers(sample, in, caller);
      request = number.isPresent() ? underWay.remove(number.getAsLong()) : null;
      if (request != null) {
        R reply = readReply.apply(in);
        in.expectEnd();
        request.receiver.answered(reply, sample.writer().participant());
      }
    } catch (CdrException e) {
      drops.add(1, "it is malformed: " + e.getMessage());
      if (request != null) {
        request.receiver.malformed(failure("the reply is malformed: " + e.getMessage()));
      }
    }
  }

  private Ros2Exception failure(String cause) {
    return new Ros2Exception(name + ": " + cause);
  }
}
