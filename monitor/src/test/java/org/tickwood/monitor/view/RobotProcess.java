package org.tickwood.monitor.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import org.tickwood.Instance;
import org.tickwood.Runner;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Samples;

/**
 * A tree in a process of its own, which can be killed and suspended. It writes its value in node 2,
 * and then runs in node 3 until it is told to finish.
 */
final class RobotProcess implements AutoCloseable {
  enum Server {
    PAGE,
    GROOT2
  }

  private static final String TREE =
      """
      <Sequence>
        <Script code="value := given"/>
        <Sleep msec="600000" _while="!done"/>
      </Sequence>
      """;

  private final Process process;

  /** Returns once it listens. */
  RobotProcess(Server server, int port, int value) throws IOException {
    String classPath =
        String.join(
            File.pathSeparator,
            "target/test-classes",
            System.getProperty("jdk.module.path", ""),
            System.getProperty("java.class.path"));
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath,
                RobotProcess.class.getName(),
                server.name(),
                Integer.toString(port),
                Integer.toString(value))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("listening");
  }

  static InetSocketAddress address(int port) {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
  }

  /** Lets the tree succeed, after which the process ends at once. */
  void finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    assertThat(process.waitFor()).isZero();
  }

  /** Such as STOP or CONT. */
  void signal(String name) throws IOException, InterruptedException {
    String command = "kill -" + name + " " + process.pid();
    assertThat(new ProcessBuilder("sh", "-c", command).start().waitFor()).isZero();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  @SuppressWarnings("try")
  public static void main(String[] arguments) throws IOException {
    Instance instance = Samples.load(TREE).newInstance();
    instance.set("given", Integer.parseInt(arguments[2]));
    instance.set("done", false);
    InetSocketAddress address = address(Integer.parseInt(arguments[1]));
    try (Closeable server =
        Server.valueOf(arguments[0]) == Server.PAGE
            ? Monitor.view(instance, address)
            : Monitor.groot2(instance, address, Monitor.HEARTBEAT)) {
      System.out.println("listening");
      new Thread(() -> finishAtEndOfInput(instance)).start();
      new Runner(instance, Duration.ofMillis(50)).run();
    }
  }

  private static void finishAtEndOfInput(Instance instance) {
    try {
      System.in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    instance.mailbox().set("done", true);
  }
}
