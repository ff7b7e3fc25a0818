package org.tickwood.monitor.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tickwood.Instance;
import org.tickwood.monitor.LivePage;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Samples;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;

@Timeout(60)
class PageServerTest {
  private static Socket request(URI server, String head) throws IOException {
    Socket socket = new Socket(server.getHost(), server.getPort());
    socket.getOutputStream().write((head.replace("|", "\r\n") + "\r\n\r\n").getBytes(UTF_8));
    return socket;
  }

  private static String status(URI server, String head) throws IOException {
    try (Socket socket = request(server, head)) {
      return new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "200, GET / HTTP/1.1|Host: localhost:9000",
    "200, GET /trace?after=x HTTP/1.1|Host: 127.0.0.1:9000|Origin: http://127.0.0.1:9000",
    "200, GET /trace HTTP/1.1|Host: [::1]",
    "403, GET /trace HTTP/1.1|Host: example.test",
    "403, GET /trace HTTP/1.1|Host: localhost.example.test:9000",
    "403, GET /trace HTTP/1.1|Host: 192.0.2.1",
    // Newer JDKs refuse this one themselves.
    "40[03], GET /trace HTTP/1.1|Host: localhost|Host: example.test",
    "403, GET /trace HTTP/1.0",
    "403, GET /trace HTTP/1.1|Host: localhost:9000|Origin: http://example.test",
    "403, GET /trace HTTP/1.1|Host: localhost:9000|Origin: http://localhost:9001",
    "403, GET / HTTP/1.1|Host: localhost:9000|Origin: null",
    "404, GET /page/main.js HTTP/1.1|Host: localhost",
    "405, DELETE /trace HTTP/1.1|Host: localhost",
  })
  void itAnswersOnlyItsOwnPage(String expected, String head) throws IOException {
    History history = History.withoutTicks(Outliner.of(Samples.load("<AlwaysSuccess/>")));
    try (PageServer server =
        new PageServer(history, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
      assertThat(status(server.uri(), head)).matches(expected);
    }
  }

  @Test
  void aClientThatNeverReadsHoldsUpNeitherTicksNorOtherClients() throws IOException {
    Instance instance = Samples.load("<AlwaysSuccess/>").newInstance();
    String text = "x".repeat(1000);
    Runnable sixteenMegabytes =
        () -> {
          for (int tick = 0; tick < 16_000; tick++) {
            instance.set("text", text);
            instance.tick();
          }
        };
    try (LivePage page = Monitor.view(instance)) {
      // Were the writer held up, these ticks would now wait for ever.
      page.recording().lossless();
      sixteenMegabytes.run();
      try (Socket stalled = request(page.uri(), "GET /trace HTTP/1.1|Host: localhost")) {
        assertThat(stalled.getInputStream().read()).isEqualTo('H');
        sixteenMegabytes.run();
        assertThat(status(page.uri(), "GET /trace HTTP/1.1|Host: localhost")).isEqualTo("200");
      }
    }
  }
}
