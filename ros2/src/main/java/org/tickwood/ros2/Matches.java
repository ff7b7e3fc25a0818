package org.tickwood.ros2;

import java.util.Set;
import org.tickwood.ros2.transport.Guid;
import org.tickwood.ros2.transport.Transport;

/** Keeps a set equal to the endpoints that are matched. */
class Matches implements Transport.Listener {
  private final Set<Guid> peers;

  Matches(Set<Guid> peers) {
    this.peers = peers;
  }

  @Override
  public void matched(Guid peer, boolean present) {
    if (present) {
      peers.add(peer);
    } else {
      peers.remove(peer);
    }
  }
}
