package org.tickwood.ros2;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** Gives each interop test its own connections and peers, and ends them after it. */
@ExtendWith(Interop.class)
abstract class Connected {
  final List<String> problems = new CopyOnWriteArrayList<>();
  private final Deque<AutoCloseable> opened = new ArrayDeque<>();

  <T extends AutoCloseable> T closing(T resource) {
    opened.push(resource);
    return resource;
  }

  Peer start(Peer.Kind kind) throws IOException {
    return closing(new Peer(kind));
  }

  Ros2 connect() {
    return connect(Peer.settings());
  }

  Ros2 connect(Ros2Settings settings) {
    return closing(Ros2.connect(settings, problems::add));
  }

  @AfterEach
  void closeAll() throws Exception {
    for (AutoCloseable resource : opened) {
      resource.close();
    }
  }
}
