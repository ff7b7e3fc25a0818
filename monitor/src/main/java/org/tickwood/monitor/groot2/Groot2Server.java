package org.tickwood.monitor.groot2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.BindException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.tickwood.Instance;
import org.tickwood.event.Debugger;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;

/**
 * Serves one instance to Groot2, as BehaviorTree.CPP's {@code Groot2Publisher} does: requests on
 * one port, and notices of hooks on the next. Whoever can reach it can force nodes' results.
 */
public final class Groot2Server implements AutoCloseable {
  /** The port that Groot2 tries first. */
  public static final int PORT = 1667;

  private static final int LARGEST_REQUEST = 16 << 20;
  private static final int POLL_MILLIS = 100;

  /** How long a server that is closing goes on answering a client that is watching. */
  private static final long FAREWELL_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  private final Hooks hooks;
  private final Publication publication;
  private final ZContext context;
  private final ZMQ.Socket replies;
  private final ZMQ.Socket notices;
  private final Thread thread = new Thread(this::serve, "tickwood-groot2");
  private volatile boolean closed;

  /**
   * Starts listening.
   *
   * @param patience how long hooks outlast the client's last request
   * @throws IllegalArgumentException if the tree has more than 65,535 nodes
   */
  public Groot2Server(Instance instance, InetSocketAddress address, Duration patience)
      throws IOException {
    hooks = new Hooks(patience, this::announce);
    publication = new Publication(instance, hooks);
    if (address.isUnresolved() || address.getPort() == 0 || address.getPort() == 0xFFFF) {
      throw new BindException("a Groot2 server needs a known host, and a port from 1 to 65534");
    }
    context = Protocol.context();
    replies = listen(SocketType.REP, address.getAddress(), address.getPort());
    notices = listen(SocketType.PUB, address.getAddress(), address.getPort() + 1);
    thread.setDaemon(true);
    thread.start();
  }

  /** What must observe the instance. */
  public Debugger debugger() {
    return publication;
  }

  /**
   * Frees a tick that waits at a breakpoint, and the ports. Any thread may call it. If a client is
   * watching, this takes half a second, in which that can see how the tree has ended.
   */
  @Override
  public void close() {
    closed = true;
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private ZMQ.Socket listen(SocketType type, InetAddress host, int port) throws BindException {
    String endpoint = Protocol.endpoint(host.getHostAddress(), port);
    ZMQ.Socket socket = context.createSocket(type);
    socket.setIPv6(host instanceof Inet6Address);
    socket.setMaxMsgSize(LARGEST_REQUEST);
    // Any web page can send HTTP to loopback, and ZMTP 1.0, which has no greeting, would read that
    // as frames. With a domain set, the library refuses that version.
    socket.setZAPDomain("tickwood");
    socket.setReceiveTimeOut(POLL_MILLIS);
    socket.setSendTimeOut(0);
    try {
      socket.bind(endpoint);
    } catch (ZMQException e) {
      context.close();
      throw new BindException("cannot listen on " + endpoint + ": it is in use, or not local");
    }
    return socket;
  }

  private void serve() {
    try {
      long lastRequest = System.nanoTime() - FAREWELL_NANOS;
      while (!closed) {
        lastRequest = serveOne() ? System.nanoTime() : lastRequest;
      }
      long closing = System.nanoTime();
      while (closing - lastRequest < FAREWELL_NANOS
          && System.nanoTime() - closing < FAREWELL_NANOS) {
        serveOne();
      }
    } finally {
      // With no hook left, the tick thread is done with its socket.
      hooks.removeAll();
      context.close();
    }
  }

  private boolean serveOne() {
    List<byte[]> request = Protocol.receive(replies);
    if (!request.isEmpty()) {
      reply(request);
    }
    return !request.isEmpty();
  }

  private void reply(List<byte[]> request) {
    Requests requests;
    byte[] body;
    try {
      requests = publication.requests();
      body = requests.answer(request);
    } catch (IllegalArgumentException e) {
      Protocol.send(
          replies, "error".getBytes(UTF_8), String.valueOf(e.getMessage()).getBytes(UTF_8));
      return;
    }
    ByteBuffer header =
        ByteBuffer.allocate(Protocol.REPLY_HEADER)
            .put(request.get(0))
            .put(0, Protocol.VERSION)
            .putLong(requests.identity().getMostSignificantBits())
            .putLong(requests.identity().getLeastSignificantBits());
    Protocol.send(replies, header.array(), body);
  }

  private void announce(int uid) {
    Protocol.send(notices, Protocol.header('N'), Integer.toString(uid).getBytes(UTF_8));
  }
}
