package org.tickwood.cli.view;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.cli.WrongCall;
import org.tickwood.monitor.LivePage;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Recording;
import org.tickwood.monitor.groot2.Groot2Server;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that attach monitors to a running tree. Use it as a {@code @Mixin}. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class WatchOptions {
  @Option(names = "--view", description = "Show the tree live in a browser.")
  private boolean view;

  @Mixin private PageOptions pageOptions;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description =
          "Record the run in this file: a .btlog for Groot2, a .json for Perfetto, or"
              + " under any other name a trace for 'tickwood view'. May be repeated.")
  private List<Path> traces = new ArrayList<>();

  @Option(
      names = "--groot2",
      paramLabel = "[HOST:]PORT",
      description =
          "Let Groot2 connect, on this port and the next one. Groot2 uses 1667 by default.")
  private @Nullable String groot2;

  private @Nullable LivePage page;

  /** Whether someone is expected to be looking, terminal or not. */
  public boolean isWatched() {
    return view || groot2 != null;
  }

  /**
   * Attaches what was asked for, until the result is closed.
   *
   * @param isSimulated whether ticks may wait for a slow writer
   */
  public Closeable attach(Instance instance, boolean isSimulated, CommandLine command)
      throws IOException {
    Deque<Closeable> attached = new ArrayDeque<>();
    Consumer<Recording> keep =
        recording -> {
          attached.push(() -> warnOfDrops(recording, command));
          attached.push(isSimulated ? recording.lossless() : recording);
        };
    try {
      if (groot2 != null) {
        InetSocketAddress address = Address.parse("--groot2", groot2, Groot2Server.PORT);
        attached.push(Monitor.groot2(instance, address, Monitor.HEARTBEAT));
      }
      for (Path trace : traces) {
        keep.accept(Monitor.record(instance, trace));
      }
      if (view) {
        page = Monitor.view(instance, pageOptions.address());
        keep.accept(page.recording());
        pageOptions.announce(page.uri(), command);
      }
    } catch (IOException | RuntimeException e) {
      closeAll(attached);
      if (e instanceof IllegalArgumentException tooLarge) {
        throw new WrongCall(String.valueOf(tooLarge.getMessage()));
      }
      throw e;
    }
    return () -> closeAll(attached);
  }

  /** Keeps the page up after the run, if there is one, until Ctrl-C. */
  public void linger() throws IOException {
    if (page != null) {
      PageOptions.serve();
      page.close();
    }
  }

  @SuppressWarnings("try") // So that one failure keeps no other file from being finished.
  private static void closeAll(Deque<Closeable> attached) throws IOException {
    if (!attached.isEmpty()) {
      try (Closeable last = attached.removeLast()) {
        closeAll(attached);
      }
    }
  }

  private static void warnOfDrops(Recording recording, CommandLine command) {
    if (recording.droppedTicks() > 0) {
      command
          .getErr()
          .println("A recording could not keep up. Ticks dropped: " + recording.droppedTicks());
    }
  }
}
