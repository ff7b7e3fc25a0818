package org.tickwood.monitor;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.time.Duration;
import org.tickwood.Instance;
import org.tickwood.event.Debugger;
import org.tickwood.monitor.groot2.Groot2Server;
import org.tickwood.monitor.recording.ConsoleLog;
import org.tickwood.monitor.recording.Destination;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.recording.Recorder;
import org.tickwood.monitor.recording.TraceReader;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceSource;
import org.tickwood.monitor.view.PageServer;

/**
 * Attaches a page, a file, a log or a Groot2 server to an instance. Like every use of an instance,
 * attaching and closing belong to the thread that owns it, between ticks.
 */
public final class Monitor {
  /** What BehaviorTree.CPP allows a silent client. */
  public static final Duration HEARTBEAT = Duration.ofSeconds(5);

  private Monitor() {}

  /** Serves a live page on a free port of the loopback interface, and logs its address. */
  public static LivePage view(Instance instance) throws IOException {
    LivePage page = view(instance, loopback(0));
    System.getLogger(Monitor.class.getName())
        .log(System.Logger.Level.INFO, "The tree is shown at {0}", page.uri());
    return page;
  }

  /** Serves a live page. Whoever can reach the address can read the blackboard. */
  public static LivePage view(Instance instance, InetSocketAddress address) throws IOException {
    History history = new History(Outliner.of(instance.program()));
    PageServer server = new PageServer(history, address);
    return new LivePage(
        server, new Recording(history.recordLive(instance, server::show, server::awaitPages)));
  }

  /**
   * Records every tick into a file: Groot2's log if its name ends in {@code .btlog}, Chrome trace
   * events if in {@code .json}, and else a Tickwood trace.
   *
   * @throws FileAlreadyExistsException if the file holds anything but such a recording
   * @throws IllegalArgumentException for a {@code .btlog} of more than 65,535 nodes
   */
  public static Recording record(Instance instance, Path file) throws IOException {
    Outline outline = Outliner.of(instance.program());
    FileFormat format = FileFormat.of(file);
    Destination destination = format.create(file, instance.program().plan(), outline);
    return new Recording(new Recorder(instance, outline, destination, format.timesNodes()));
  }

  /** Prints a line for each change of a status or an entry. The stream is never closed. */
  public static Recording log(Instance instance, PrintStream out) {
    Outline outline = Outliner.of(instance.program());
    return new Recording(new Recorder(instance, outline, ConsoleLog.to(outline, out), false));
  }

  /** Serves Groot2 on ports 1667 and 1668 of the loopback interface. */
  public static Closeable groot2(Instance instance) throws IOException {
    return groot2(instance, loopback(Groot2Server.PORT), HEARTBEAT);
  }

  /**
   * Serves Groot2 on a port and the next. Whoever can reach them can stop the tree and force nodes'
   * results: the protocol has no authentication.
   *
   * @param heartbeat how long breakpoints and forced results outlast the client's last request
   * @throws IllegalArgumentException if the tree has more than 65,535 nodes
   */
  public static Closeable groot2(Instance instance, InetSocketAddress address, Duration heartbeat)
      throws IOException {
    Groot2Server server = new Groot2Server(instance, address, heartbeat);
    Debugger debugger = server.debugger();
    instance.observe(debugger);
    return () -> {
      server.close();
      instance.stopObserving(debugger);
    };
  }

  /**
   * Reads a Tickwood trace's header, and leaves its records to be replayed from the stream.
   *
   * @throws IOException with the reason, if this is no trace that can be read
   */
  public static TraceSource read(InputStream trace) throws IOException {
    return new TraceReader(trace);
  }

  private static InetSocketAddress loopback(int port) {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
  }
}
