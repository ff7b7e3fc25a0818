package org.tickwood.monitor.groot2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.monitor.recording.Values;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import org.zeromq.ZMQException;

/**
 * Watches a tree through its Groot2 server. It only asks: it sets no hook, and leaves the server's
 * recording to Groot2. So it sees statuses as they are at each poll, not all that came between.
 */
public final class Groot2Client implements AutoCloseable {
  /** The server now runs another tree, or has been started again. */
  public static final class TreeChanged extends IOException {
    private static final long serialVersionUID = 1;

    private TreeChanged() {
      super("it runs another tree now");
    }
  }

  private static final int TIMEOUT_MILLIS = 3000;
  private static final int GLANCE_MILLIS = 50;
  private static final int LARGEST_REPLY = 64 << 20;

  // JeroMQ 0.6.0 forgets to poll about one new connection in a hundred (its pull request 1022), and
  // connects again only when the greeting is overdue: by default, after 30 s.
  private static final int GREETING_MILLIS = 500;

  private final ZContext context = Protocol.context();
  private final ZMQ.Socket socket = context.createSocket(SocketType.REQ);
  private final long start = System.nanoTime();
  private final AtomicBoolean wasHungUpOn = new AtomicBoolean();
  private final ForeignTree tree;
  private final int[] codes;
  private final Map<String, Integer> keys = new HashMap<>();
  private Map<String, Object> entries = Map.of();
  private byte @Nullable [] identity;
  private @Nullable Steps steps;

  /**
   * Connects, and fetches the tree.
   *
   * @param loader knows the models that the server's XML lacks
   */
  public Groot2Client(InetSocketAddress server, Loader loader) throws IOException {
    try {
      if (server.isUnresolved()) {
        throw new IOException("there is no such host");
      }
      socket.setIPv6(server.getAddress() instanceof Inet6Address);
      socket.setMaxMsgSize(LARGEST_REPLY);
      socket.setReceiveTimeOut(GLANCE_MILLIS);
      socket.setSendTimeOut(TIMEOUT_MILLIS);
      socket.setHandshakeIvl(GREETING_MILLIS);
      // A request that was never answered must not block the next.
      socket.setReqRelaxed(true);
      socket.setReqCorrelate(true);
      socket.setEventHook(event -> wasHungUpOn.set(true), ZMQ.EVENT_DISCONNECTED);
      socket.connect(Protocol.endpoint(server.getAddress().getHostAddress(), server.getPort()));
      tree =
          new ForeignTree(server.getHostString() + ":" + server.getPort(), ask('T', null), loader);
    } catch (IOException e) {
      context.close();
      throw e;
    }
    codes = new int[outline().nodes().size() + 1];
    outline().keys().forEach(key -> keys.put(key, keys.size()));
  }

  public Outline outline() {
    return tree.outline();
  }

  /**
   * Asks for statuses and entries, and hands on what has changed as one step.
   *
   * @param events the same at each call
   * @throws IOException if the server does not answer; a later call may succeed
   */
  public void poll(TraceEvents events) throws IOException {
    ByteBuffer statuses = Protocol.reading(ask('S', null));
    Map<String, Object> latest = fetchEntries();
    long nanos = System.nanoTime() - start;
    if (steps == null) {
      steps = new Steps(outline(), events);
    }
    while (statuses.remaining() >= 3) {
      int uid = tree.uid(Short.toUnsignedInt(statuses.getShort()));
      int code = Byte.toUnsignedInt(statuses.get());
      if (uid != 0 && code != codes[uid]) {
        steps.begin(nanos);
        if (code > Protocol.IDLE_AFTER && code - Protocol.IDLE_AFTER != codes[uid]) {
          steps.change(uid, code - Protocol.IDLE_AFTER);
        }
        steps.change(uid, code > Protocol.IDLE_AFTER ? Protocol.IDLE : code);
        codes[uid] = code;
      }
    }
    if (!latest.equals(entries)) {
      steps.begin(nanos);
      reportEntries(latest, events);
    }
    steps.end();
  }

  @Override
  public void close() {
    context.close();
  }

  private Map<String, Object> fetchEntries() throws IOException {
    Map<String, Object> latest = new TreeMap<>();
    Map<String, Map<String, Object>> blackboards =
        Blackboards.unpack(ask('B', String.join(";", tree.keyPrefixes().keySet())));
    tree.keyPrefixes()
        .forEach(
            (name, prefix) ->
                blackboards
                    .getOrDefault(name, Map.of())
                    .forEach((key, value) -> latest.put(prefix + key, value)));
    return latest;
  }

  private void reportEntries(Map<String, Object> latest, TraceEvents events) {
    Set<String> names = new TreeSet<>(entries.keySet());
    names.addAll(latest.keySet());
    for (String name : names) {
      if (!Objects.equals(entries.get(name), latest.get(name))) {
        Integer key = keys.get(name);
        if (key == null) {
          key = keys.size();
          keys.put(name, key);
          events.keyNamed(key, name);
        }
        events.wrote(key, latest.get(name), 0, 0);
      }
    }
    entries = latest;
  }

  private byte[] ask(char letter, @Nullable String body) throws IOException {
    List<byte[]> reply;
    try {
      Protocol.send(socket, Protocol.header(letter), body == null ? null : body.getBytes(UTF_8));
      reply = awaitReply();
    } catch (ZMQException e) {
      // JeroMQ clears the interrupt that it reports.
      if (e.getErrorCode() == ZMQ.Error.EINTR.getCode()) {
        Thread.currentThread().interrupt();
      }
      throw new IOException("the connection has failed", e);
    }
    if (reply.size() != 2 || reply.get(0).length != Protocol.REPLY_HEADER) {
      String said = new String(reply.get(reply.size() - 1), UTF_8);
      throw new IOException("it answered: " + Values.shortened(said));
    }
    byte[] sender =
        Arrays.copyOfRange(reply.get(0), Protocol.REQUEST_HEADER, Protocol.REPLY_HEADER);
    if (identity != null && !Arrays.equals(identity, sender)) {
      throw new TreeChanged();
    }
    identity = sender;
    return reply.get(1);
  }

  /** ZeroMQ connects again in silence, and a request that went with the old connection is lost. */
  private List<byte[]> awaitReply() throws IOException {
    for (int waited = 0; waited < TIMEOUT_MILLIS; waited += GLANCE_MILLIS) {
      List<byte[]> reply = Protocol.receive(socket);
      if (!reply.isEmpty()) {
        return reply;
      }
      // Before the first answer, the request still waits for a connection that greets.
      if (wasHungUpOn.getAndSet(false) && identity != null) {
        throw new IOException("it has closed the connection");
      }
    }
    throw new IOException("no answer in " + TIMEOUT_MILLIS / 1000 + " s");
  }
}
