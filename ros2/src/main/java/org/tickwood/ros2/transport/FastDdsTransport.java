package org.tickwood.ros2.transport;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tickwood.ros2.transport.Profiles.Profile;
import us.ihmc.rtps.impl.fastRTPS.NativeParticipantImpl;
import us.ihmc.rtps.impl.fastRTPS.NativeParticipantListener;

/**
 * DDS over UDP, through the Fast DDS library that ihmc-pub-sub carries.
 *
 * <p>This uses that library's JNI classes, not its Java layer. The layer rounds a message's length
 * up over bytes of the one before, which could pass a truncated message off as whole.
 */
public final class FastDdsTransport implements Transport {
  private final int maxBytes;
  private final NativeParticipantListener discovery;
  private final NativeParticipantImpl participant;
  private final ReceiveBuffers buffers;
  private final Set<String> types = new HashSet<>();
  private final List<FastDdsWriter> writers = new ArrayList<>();
  private final List<FastDdsReader> readers = new ArrayList<>();
  private boolean closed;

  /**
   * Joins a domain. No message of more than {@code maxBytes} is sent or received.
   *
   * @param localhostOnly whether to keep to this machine and the static peers
   * @param staticPeers hosts to look for peers at, where multicast does not reach
   */
  public FastDdsTransport(
      int domainId, boolean localhostOnly, List<String> staticPeers, int maxBytes) {
    NativeLibraries.load();
    this.maxBytes = maxBytes;
    buffers = new ReceiveBuffers(maxBytes);
    Profile profile =
        Profiles.participant(
            domainId,
            localhostOnly,
            staticPeers.stream().map(FastDdsTransport::addressOf).toList());
    discovery = new NativeParticipantListener();
    try {
      participant =
          new NativeParticipantImpl(
              profile.name(), profile.xml(), profile.xml().length(), discovery);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot join DDS domain " + domainId, e);
    }
  }

  private static String addressOf(String host) {
    try {
      return Arrays.stream(InetAddress.getAllByName(host))
          .filter(Inet4Address.class::isInstance)
          .findFirst()
          .orElseThrow(() -> new UnknownHostException(host))
          .getHostAddress();
    } catch (UnknownHostException e) {
      throw new UncheckedIOException("the static peer '" + host + "' has no IPv4 address", e);
    }
  }

  @Override
  public synchronized Writer writer(Endpoint endpoint, Listener listener) {
    try {
      FastDdsWriter writer = new FastDdsWriter(participant, admit(endpoint), listener);
      writers.add(writer);
      return writer;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + endpoint.topic(), e);
    }
  }

  @Override
  public synchronized Reader reader(Endpoint endpoint, Listener listener) {
    try {
      FastDdsReader reader = new FastDdsReader(participant, admit(endpoint), buffers, listener);
      readers.add(reader);
      return () -> remove(reader);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read from " + endpoint.topic(), e);
    }
  }

  /** Usually it is under 100 ms, but a missed announcement is repeated only after a second. */
  @Override
  public Duration discoveryLag() {
    return Duration.ofMillis(1200);
  }

  /** Registers the endpoint's type, and lowers its size limit to the participant's. */
  private Endpoint admit(Endpoint endpoint) {
    if (closed) {
      throw new IllegalStateException("the connection is closed");
    }
    if (types.add(endpoint.type())) {
      participant.registerType(endpoint.type(), maxBytes);
    }
    Qos qos = endpoint.qos().withMaxBytes(Math.min(maxBytes, endpoint.qos().maxBytes()));
    return new Endpoint(endpoint.topic(), endpoint.type(), qos, endpoint.userData());
  }

  private synchronized void remove(FastDdsReader reader) {
    if (readers.remove(reader)) {
      reader.delete();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    List.copyOf(readers).forEach(this::remove);
    writers.forEach(FastDdsWriter::delete);
    participant.delete();
    discovery.delete();
  }
}
