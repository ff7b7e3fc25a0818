package org.tickwood.bench.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.Engine;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.bench.tick.TickwoodAgents;
import org.tickwood.monitor.Monitor;
import org.tickwood.monitor.Recording;
import org.tickwood.monitor.view.Page;
import org.tickwood.monitor.view.Recorded;
import org.tickwood.text.AtomicFile;

/**
 * Times the page on a trace of the tick benchmark's work, in the Chromium on the PATH. The page
 * itself notes how long after its request it was laid out; the whole process is timed beside it.
 */
public final class PageOpening {
  private static final int RUNS = 3;
  private static final Pattern READY = Pattern.compile("<body data-ready=\"(\\d+)\"");

  private PageOpening() {}

  @SuppressWarnings("try")
  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length != 2 || !arguments[1].matches("[0-9]{1,9}")) {
      System.err.println("usage: bench/run monitor.PageOpening TREE TICKS");
      System.exit(2);
    }
    TickwoodAgents agents = new TickwoodAgents(Path.of(arguments[0]), 1, Engine.AUTO);
    Path trace = Files.createTempFile("tickwood", ".twtrace");
    Path page = Files.createTempFile("tickwood", ".html");
    try {
      try (Recording recording = Monitor.record(agents.instance(0), trace).lossless()) {
        agents.tick(Integer.parseInt(arguments[1]));
      }
      long start = System.nanoTime();
      AtomicFile.write(page, out -> Page.write(Recorded.read(trace, new Loader(new Nodes())), out));
      long written = millisSince(start);
      for (int run = 0; run < RUNS; run++) {
        start = System.nanoTime();
        long ready = open(page);
        System.out.println(
            new ObjectMapper()
                .createObjectNode()
                .put("tree", arguments[0])
                .put("ticks", Integer.parseInt(arguments[1]))
                .put("page_bytes", Files.size(page))
                .put("trace_to_page_ms", written)
                .put("page_ready_ms", ready)
                .put("whole_browser_process_ms", millisSince(start)));
      }
    } finally {
      Files.delete(trace);
      Files.delete(page);
    }
  }

  private static long open(Path page) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--window-size=1440,900",
                "--dump-dom",
                page.toUri().toString()));
    if (new UnixSystem().getUid() == 0) {
      command.add("--no-sandbox");
    }
    Process browser =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    Matcher ready = READY.matcher(new String(browser.getInputStream().readAllBytes(), UTF_8));
    if (browser.waitFor() != 0 || !ready.find()) {
      throw new IOException("the page did not open");
    }
    return Long.parseLong(ready.group(1));
  }

  private static long millisSince(long start) {
    return (System.nanoTime() - start) / 1_000_000;
  }
}
