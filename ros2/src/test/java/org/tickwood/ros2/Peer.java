package org.tickwood.ros2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tickwood.ros2.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A process on another DDS implementation. behaviour.hpp says what it does. */
final class Peer implements AutoCloseable {
  static final String DOMAIN = "42";
  private static final Path SOURCES = Path.of("src/test/peers");
  private static final Path BUILT = Path.of("target/peers").toAbsolutePath();

  /** The middlewares, set up as ROS sets them up to keep to one machine. */
  enum Kind {
    FAST_DDS("fastdds_peer", ""),
    /** As ROS_LOCALHOST_ONLY does in Humble. */
    CYCLONE_DDS(
        "cyclone_peer",
        "<General><Interfaces><NetworkInterface address='127.0.0.1'/></Interfaces></General>"),
    /** As ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST does from Iron on. */
    CYCLONE_DDS_UNICAST(
        "cyclone_peer",
        "<General><AllowMulticast>false</AllowMulticast></General><Discovery>"
            + "<ParticipantIndex>auto</ParticipantIndex>"
            + "<MaxAutoParticipantIndex>32</MaxAutoParticipantIndex>"
            + "<Peers><Peer address='127.0.0.1'/></Peers></Discovery>"),
    /** As on a network. */
    CYCLONE_DDS_MULTICAST(
        "cyclone_peer",
        "<General><Interfaces><NetworkInterface name='lo' multicast='true'/></Interfaces>"
            + "<AllowMulticast>true</AllowMulticast></General>");

    private final String program;
    private final String cycloneSettings;

    Kind(String program, String cycloneSettings) {
      this.program = program;
      this.cycloneSettings = cycloneSettings;
    }
  }

  private final Process process;
  private final List<String> events = new CopyOnWriteArrayList<>();

  Peer(Kind kind) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(BUILT.resolve(kind.program).toString());
    builder.environment().put("ROS_DOMAIN_ID", DOMAIN);
    builder
        .environment()
        .put("CYCLONEDDS_URI", "<Domain id='" + DOMAIN + "'>" + kind.cycloneSettings + "</Domain>");
    process = builder.redirectErrorStream(true).start();
    Thread reader = new Thread(() -> process.inputReader().lines().forEach(events::add));
    reader.setDaemon(true);
    reader.start();
    awaitEvent("ready");
  }

  /** Builds both programs, and returns what went wrong, if anything did. */
  static Optional<String> build() {
    List<String> make = new ArrayList<>(List.of("make", "-s", "OUT=" + BUILT));
    Stream.of(Kind.values()).forEach(kind -> make.add(BUILT.resolve(kind.program).toString()));
    try {
      Process process =
          new ProcessBuilder(make).directory(SOURCES.toFile()).redirectErrorStream(true).start();
      String output = process.inputReader().lines().collect(Collectors.joining("\n"));
      return process.onExit().join().exitValue() == 0 ? Optional.empty() : Optional.of(output);
    } catch (IOException e) {
      return Optional.of(e.toString());
    }
  }

  static Ros2Settings settings() {
    return Ros2Settings.of("test", Map.of("ROS_DOMAIN_ID", DOMAIN, "ROS_LOCALHOST_ONLY", "1"));
  }

  List<String> events() {
    return events;
  }

  void awaitEvent(String event) {
    eventually().untilAsserted(() -> assertThat(events).contains(event));
  }

  /** Ends the process with no farewell on the network, as a crash would. */
  void kill() {
    process
        .toHandle()
        .destroyForcibly(); // Unlike the process's own method, this leaves its output open.
    process.onExit().join();
  }

  void leave() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
  }

  @Override
  public void close() {
    kill();
  }
}
