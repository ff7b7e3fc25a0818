package org.tickwood.ros2;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import org.tickwood.ros2.transport.Guid;

/** The servers that discovery has found for one service. Confined to the connection's thread. */
final class Servers {
  private final Connection connection;
  private final Runnable changed;
  private final Set<Guid> requestReaders = new HashSet<>();
  private final Set<Guid> replyWriters = new HashSet<>();
  private final Map<Guid, Future<?>> settling = new HashMap<>();

  Servers(Connection connection, Runnable changed) {
    this.connection = connection;
    this.changed = changed;
  }

  void requestReader(Guid peer, boolean present) {
    update(requestReaders, peer, present);
  }

  void replyWriter(Guid peer, boolean present) {
    update(replyWriters, peer, present);
  }

  private void update(Set<Guid> peers, Guid peer, boolean present) {
    Optional.ofNullable(settling.remove(peer)).ifPresent(timer -> timer.cancel(false));
    new Matches(peers).matched(peer, present);
    if (present) {
      settling.put(
          peer,
          connection.after(
              connection.transport().discoveryLag(),
              () -> {
                settling.remove(peer);
                changed.run();
              }));
    }
    changed.run();
  }

  /** Whether some server can both hear and answer. */
  boolean isReady() {
    return !Collections.disjoint(settled(requestReaders), settled(replyWriters));
  }

  private List<Guid> settled(Set<Guid> peers) {
    return peers.stream()
        .filter(peer -> !settling.containsKey(peer))
        .map(Guid::participant)
        .toList();
  }

  /** Every reader that a request would reach. */
  Set<Guid> listening() {
    return Set.copyOf(requestReaders);
  }

  /** Whether one of these request readers' processes can still answer. */
  boolean anyRemains(Set<Guid> asked) {
    List<Guid> answering = replyWriters.stream().map(Guid::participant).toList();
    return asked.stream().map(Guid::participant).anyMatch(answering::contains);
  }

  /** The framing that every listening server reads. */
  Framing framing() {
    Set<Framing> found = EnumSet.noneOf(Framing.class);
    for (Guid reader : requestReaders) {
      found.add(Framing.of(reader).orElseThrow(() -> unknown(reader)));
    }
    if (found.size() > 1) {
      throw new IllegalStateException(
          "it is served on both Cyclone DDS and Fast DDS, which misread each other's requests");
    }
    return found.iterator().next();
  }

  private static IllegalStateException unknown(Guid reader) {
    return new IllegalStateException(
        "its server runs an unknown middleware (DDS vendor %04x), not Cyclone DDS or Fast DDS"
            .formatted(reader.vendor()));
  }
}
