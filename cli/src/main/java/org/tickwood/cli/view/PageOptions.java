package org.tickwood.cli.view;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Where a page is served, and whether a browser is opened on it. Use it as a {@code @Mixin}. */
final class PageOptions {
  private static final String NO_BROWSER =
      "No browser could be started here; open that address yourself.";

  @Option(
      names = "--listen",
      paramLabel = "[HOST:]PORT",
      description = "Where to serve the page; a free port on loopback by default.")
  private String listen = "0";

  @Option(names = "--no-open", description = "Only print the page's address.")
  private boolean staysClosed;

  InetSocketAddress address() {
    return Address.parse("--listen", listen, 0);
  }

  /** Prints the address and, for someone at a terminal, opens it. */
  void announce(URI page, CommandLine command) {
    command.getOut().println("The page is at " + page + " until Ctrl-C.");
    command.getOut().flush();
    if (!staysClosed && command.getColorScheme().ansi().enabled()) {
      Thread opener = new Thread(() -> browse(page, command.getErr()));
      opener.setDaemon(true);
      opener.start();
    }
  }

  /** Returns when the thread is interrupted. Ctrl-C ends the process. */
  static void serve() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void browse(URI page, PrintWriter err) {
    try {
      Process opener =
          new ProcessBuilder(commandToOpen(page.toString()))
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      opener.getOutputStream().close();
      if (opener.waitFor() != 0) {
        err.println(NO_BROWSER);
      }
    } catch (IOException notInstalled) {
      err.println(NO_BROWSER);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Java's own way needs its whole desktop module, which the packages' runtime leaves out. */
  private static List<String> commandToOpen(String page) {
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      return List.of("rundll32", "url.dll,FileProtocolHandler", page);
    }
    return List.of(system.startsWith("Mac") ? "open" : "xdg-open", page);
  }
}
