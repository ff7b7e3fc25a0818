package org.tickwood.monitor.groot2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tickwood.Instance;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Outside;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.Transcript;
import org.tickwood.monitor.trace.TraceEvents;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@SuppressWarnings("try")
class Groot2Test {
  private static final AtomicInteger PORTS = new AtomicInteger(2000);

  private final InetSocketAddress address =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), PORTS.addAndGet(2));
  private final Loader loader = new Loader(new Nodes());
  private int ticks;

  @BeforeEach
  void requireIsolation() throws IOException {
    Outside.requireIsolation();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tree",
        "statuses",
        "blackboards",
        "recording",
        "breakpoints",
        "replacing",
        "vanishing",
        "errors"
      })
  void anIndependentClientFindsTheProtocol(String check, @TempDir Path folder) throws Exception {
    Path python = Outside.pythonWithZmq();
    boolean shuts = check.equals("statuses") || check.equals("recording");
    Instance instance = Samples.door(() -> !shuts || ++ticks % 3 != 0);
    instance.set("label", "käse");
    instance.set("lit", true);
    instance.set("floor", 3);
    Duration heartbeat = Duration.ofMillis(check.equals("vanishing") ? 300 : 60_000);
    Path complaints = folder.resolve("complaints");
    Process client =
        new ProcessBuilder(
                python.toString(),
                "src/test/python/groot2_client.py",
                "" + address.getPort(),
                check)
            .redirectError(complaints.toFile())
            .start();
    try (Closeable server = Monitor.groot2(instance, address, heartbeat);
        BufferedReader requests = client.inputReader();
        PrintWriter results = new PrintWriter(client.outputWriter(), true)) {
      while (requests.readLine() != null) {
        results.println(instance.tick());
      }
      assertThat(client.waitFor()).as(Files.readString(complaints)).isZero();
    } finally {
      client.destroy();
    }
  }

  @Test
  void ourClientReportsWhatChangedBetweenPolls() throws IOException {
    Instance instance = Samples.door(() -> ++ticks < 2);
    Transcript seen = new Transcript();
    try (Closeable server = Monitor.groot2(instance, address, Monitor.HEARTBEAT);
        Groot2Client client = new Groot2Client(address, loader)) {
      instance.tick();
      client.poll(seen.events);
      client.poll(seen.events);
      instance.set("note", "shut");
      instance.tick();
      client.poll(seen.events);

      assertThat(client.outline().keys()).containsExactly("Pass::3/steps", "speed");
    }
    assertThat(seen.lines).filteredOn(line -> line.startsWith("tickStarted")).hasSize(2);
    assertThat(seen.lines)
        .containsSubsequence(
            "returned 2 SUCCESS",
            "returned 6 RUNNING",
            "wrote 0 7 0 0",
            "wrote 1 2.5 0 0",
            "tickEnded RUNNING",
            "returned 2 FAILURE",
            "halted 6 null 0",
            "keyNamed 2 note",
            "wrote 2 shut 0 0",
            "tickEnded FAILURE");
  }

  @Test
  void ourClientOutlivesTheServerAndNoticesItsSuccessor() throws IOException {
    Instance instance = Samples.door(() -> true);
    TraceEvents ignored = new TraceEvents() {};
    Closeable first = Monitor.groot2(instance, address, Monitor.HEARTBEAT);
    try (Groot2Client client = new Groot2Client(address, loader)) {
      first.close();
      assertThatThrownBy(() -> client.poll(ignored)).hasMessage("it has closed the connection");
      try (Closeable second = Monitor.groot2(instance, address, Monitor.HEARTBEAT)) {
        // A connection whose greeting is lost is closed too, and made again.
        assertThat(Stream.generate(() -> catchThrowable(() -> client.poll(ignored))).limit(3))
            .hasAtLeastOneElementOfType(Groot2Client.TreeChanged.class);
      }
    }
  }

  @Test
  void aReloadLooksLikeARestart() throws IOException {
    Instance instance = Samples.writing("kept").newInstance();
    Transcript seen = new Transcript();
    try (Closeable server = Monitor.groot2(instance, address, Monitor.HEARTBEAT);
        Groot2Client before = new Groot2Client(address, loader)) {
      instance.tick();
      instance.reload(Samples.edited());
      instance.tick();

      assertThatThrownBy(() -> before.poll(seen.events))
          .isInstanceOf(Groot2Client.TreeChanged.class);
      try (Groot2Client after = new Groot2Client(address, loader)) {
        after.poll(seen.events);
      }
    }
    assertThat(seen.lines).contains("returned 5 RUNNING", "wrote 0 2 0 0", "keyNamed 2 kept");
  }

  @Test
  void ourClientConnectsAgainWhenNoGreetingComes() throws Exception {
    FutureTask<Groot2Client> connecting = new FutureTask<>(() -> new Groot2Client(address, loader));
    Instance instance = Samples.door(() -> true);
    Socket silent;
    try (ServerSocket listener = new ServerSocket(address.getPort(), 1, address.getAddress())) {
      new Thread(connecting).start();
      silent = listener.accept();
    }
    try (silent;
        Closeable server = Monitor.groot2(instance, address, Monitor.HEARTBEAT);
        Groot2Client client = connecting.get()) {
      assertThat(client.outline().keys()).contains("speed");
    }
  }

  @Test
  void itHangsUpOnABrowser() throws IOException {
    try (Closeable server = Monitor.groot2(Samples.door(() -> true), address, Monitor.HEARTBEAT);
        Socket browser = new Socket(address.getAddress(), address.getPort())) {
      browser.setSoTimeout(20_000);
      browser.getOutputStream().write("GET / HTTP/1.1\r\n\r\n".getBytes(UTF_8));

      // A hang-up arrives as the end of the stream, or as a reset.
      Throwable ending = catchThrowable(browser.getInputStream()::readAllBytes);
      assertThat(ending instanceof SocketTimeoutException).as("still connected").isFalse();
    }
  }

  @Test
  void byDefaultItListensOnLoopbackAloneAndABusyPortIsNamed() throws IOException {
    Instance instance = Samples.door(() -> true);
    try (Closeable server = Monitor.groot2(instance)) {
      new Socket(InetAddress.getLoopbackAddress(), 1667).close();
      // All of 127/8 is local, so a server that listened everywhere would answer here.
      assertThatThrownBy(
              () -> new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 2}), 1667))
          .isInstanceOf(IOException.class);
      assertThatThrownBy(() -> Monitor.groot2(instance)).hasMessageContaining("127.0.0.1:1667");
    }
  }
}
