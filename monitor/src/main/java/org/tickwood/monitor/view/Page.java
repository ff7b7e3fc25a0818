package org.tickwood.monitor.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tickwood.monitor.recording.History;

/**
 * The viewer as one HTML file. No text of the user's is ever part of its markup: the tree is in the
 * trace, which the page holds in Base64 or fetches.
 */
public final class Page {
  private static final String TRACE = "@trace@";
  private static final String D3 = "META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js";
  private static final Pattern IMPORT = Pattern.compile("\"#(page/[\\w/-]+\\.js)\"");
  private static final List<String> STYLES =
      List.of("page", "toolbar", "diagram", "panel", "timeline", "proofs");

  private Page() {}

  /** Writes a page that holds all that a history keeps, and needs no server and no network. */
  public static void write(History history, OutputStream out) throws IOException {
    String[] halves = html().split(TRACE, 2);
    out.write(halves[0].getBytes(UTF_8));
    // Each run is a word. An empty one stands for a run that is no longer kept.
    int number = 1;
    for (History run : history.runs()) {
      out.write(" ".repeat(run.number() - number).getBytes(UTF_8));
      number = run.number();
      // Closing the encoder writes its last bytes, and would close the page too.
      try (OutputStream base64 = Base64.getEncoder().wrap(keptOpen(out))) {
        run.all().writeTo(base64);
      }
    }
    out.write(halves[1].getBytes(UTF_8));
  }

  private static OutputStream keptOpen(OutputStream stream) {
    return new BufferedOutputStream(stream) {
      @Override
      public void close() throws IOException {
        flush();
      }
    };
  }

  /** A page that asks its server for the trace. */
  static byte[] served() {
    return html().replace(TRACE, "").getBytes(UTF_8);
  }

  private static String html() {
    String index = text("page/index.html");
    Map<String, String> modules = new TreeMap<>();
    addImports(index, modules);
    // The import map lets the modules stay modules inside one file.
    String imports =
        modules.entrySet().stream()
            .map(module -> "\"#%s\": \"%s\"".formatted(module.getKey(), dataUrl(module.getValue())))
            .collect(Collectors.joining(",\n", "{\"imports\": {\n", "}}"));
    String styles =
        STYLES.stream().map(name -> text("page/" + name + ".css")).collect(Collectors.joining());
    return index
        .replace("@nonce@", UUID.randomUUID().toString())
        .replace("/* @style@ */", styles)
        .replace("\"@imports@\"", imports)
        .replace("@d3@", dataUrl(text(D3)));
  }

  /** Adds the text of each module that a source imports, directly or through others. */
  private static void addImports(String source, Map<String, String> modules) {
    for (Matcher found = IMPORT.matcher(source); found.find(); ) {
      String name = found.group(1);
      if (!modules.containsKey(name)) {
        String module = text(name);
        modules.put(name, module);
        addImports(module, modules);
      }
    }
  }

  private static String dataUrl(String script) {
    return "data:text/javascript;charset=utf-8;base64,"
        + Base64.getEncoder().encodeToString(script.getBytes(UTF_8));
  }

  private static String text(String resource) {
    // On the module path, only the class loader sees another jar's resources.
    try (InputStream in =
        resource.equals(D3)
            ? Page.class.getClassLoader().getResourceAsStream(D3)
            : Page.class.getResourceAsStream(resource)) {
      return new String(Objects.requireNonNull(in, resource).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
