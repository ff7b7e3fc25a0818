package org.tickwood.ros2;

import static org.tickwood.ros2.Waiting.LONG;

import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.tickwood.ros2.cdr.CdrWriter;
import org.tickwood.ros2.cdr.Codec;
import org.tickwood.ros2.transport.Guid;
import org.tickwood.ros2.transport.Transport;

/** A transport with no sockets, at whose other end a test plays the servers. */
final class FakeTransport implements Transport {
  static final Guid FAST_DDS = new Guid(0x010fL << 48, 1);
  static final Guid CYCLONE_DDS = new Guid(0x0110L << 48, 1);
  static final Guid OUR_WRITER = new Guid(1, 1);

  record Written(long number, String hex) {}

  final List<Endpoint> endpoints = new CopyOnWriteArrayList<>();
  private final Map<String, Listener> listeners = new ConcurrentHashMap<>();
  private final Map<String, BlockingQueue<Written>> written = new ConcurrentHashMap<>();

  @Override
  public Writer writer(Endpoint endpoint, Listener listener) {
    reader(endpoint, listener);
    AtomicLong count = new AtomicLong();
    return new Writer() {
      @Override
      public Guid guid() {
        return OUR_WRITER;
      }

      @Override
      public long write(byte[] payload) {
        String hex = HexFormat.of().formatHex(payload);
        writtenTo(endpoint.topic()).add(new Written(count.incrementAndGet(), hex));
        return count.get();
      }
    };
  }

  @Override
  public Reader reader(Endpoint endpoint, Listener listener) {
    endpoints.add(endpoint);
    listeners.put(endpoint.topic(), listener);
    return () -> listeners.remove(endpoint.topic());
  }

  @Override
  public Duration discoveryLag() {
    return Duration.ofMillis(10);
  }

  @Override
  public void close() {}

  BlockingQueue<Written> writtenTo(String topic) {
    return written.computeIfAbsent(topic, unused -> new LinkedBlockingQueue<>());
  }

  BlockingQueue<Written> requests(String service) {
    return writtenTo("rq" + service + "Request");
  }

  Written nextRequest(String service) throws InterruptedException {
    return Objects.requireNonNull(
        requests(service).poll(LONG.toSeconds(), TimeUnit.SECONDS), "no request to " + service);
  }

  void serve(String service, Guid server, boolean present) {
    listeners.get("rq" + service + "Request").matched(server, present);
    listeners.get("rr" + service + "Reply").matched(server, present);
  }

  void serveAction(String action) {
    Stream.of("send_goal", "get_result", "cancel_goal")
        .forEach(service -> serve(action + "/_action/" + service, FAST_DDS, true));
  }

  void deliver(String topic, Sample sample) {
    listeners.get(topic).received(sample);
  }

  void publish(String topic, byte[] payload) {
    deliver("rt" + topic, new Sample(payload, FAST_DDS, FAST_DDS, 0));
  }

  /** Answers the next request as a server on Fast DDS does, and returns the request. */
  Written answer(String service, Record reply) throws InterruptedException {
    Written request = nextRequest(service);
    reply(service, request, reply);
    return request;
  }

  void reply(String service, Written request, Record reply) {
    byte[] payload = append(new CdrWriter(), reply);
    deliver("rr" + service + "Reply", new Sample(payload, FAST_DDS, OUR_WRITER, request.number()));
  }

  @SuppressWarnings("unchecked") // A value is an instance of its own class.
  static <T extends Record> byte[] append(CdrWriter out, T value) {
    Codec.of((Class<T>) value.getClass()).write(out, value);
    return out.toBytes();
  }
}
