package org.tickwood.monitor.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.tickwood.monitor.recording.History;

/**
 * Serves the page, and the history that it polls for. It is read-only, and shares nothing with the
 * tick thread, so no client can hold a tick up.
 */
public final class PageServer implements AutoCloseable {
  private static final Set<String> LOOPBACK_NAMES = Set.of("localhost", "127.0.0.1", "[::1]");
  private static final String REFUSAL =
      "This page is not for other sites. Open it by its IP address, or by the name that its server"
          + " was told to listen on.\n";
  private static final Pattern ADDRESS = Pattern.compile("[0-9.]+|\\[[0-9a-f:.]+]");

  private final InetSocketAddress address;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool(PageServer::daemon);
  private final Broadcast broadcast;

  /** Starts listening. Port 0 takes any that is free. */
  public PageServer(History history, InetSocketAddress address) throws IOException {
    this.broadcast = new Broadcast(history);
    this.address = address;
    try {
      server = HttpServer.create(address, 0);
    } catch (IOException e) {
      throw new BindException(
          "cannot listen on "
              + address.getHostString()
              + ":"
              + address.getPort()
              + ": "
              + e.getMessage());
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    // The server's own thread is a daemon only if the one that starts it is.
    CompletableFuture.runAsync(server::start, threads).join();
  }

  /** The page's address. */
  public URI uri() {
    InetAddress bound = address.getAddress();
    String host = bound.isAnyLocalAddress() ? "localhost" : bound.getHostAddress();
    try {
      return new URI("http", null, host, server.getAddress().getPort(), "/", null, null);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Shows the run that follows the present one. A page that is paused stays where it is. */
  public void show(History history) {
    broadcast.show(history);
  }

  /** Replaces all that open pages show, as when a file has been edited. */
  public void replace(History history) {
    broadcast.replace(history);
  }

  /** Puts a line at the top of open pages, or takes it away if it is empty. */
  public void notice(String text) {
    broadcast.notice(text);
  }

  /** Gives open pages two seconds at most to fetch what there is, before the process may end. */
  public void awaitPages() {
    broadcast.awaitPages();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Headers headers = exchange.getResponseHeaders();
      headers.set("Cache-Control", "no-store");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cross-Origin-Resource-Policy", "same-origin");
      headers.set("Content-Security-Policy", "frame-ancestors 'none'");
      String path = exchange.getRequestURI().getRawPath();
      if (!isOwn(exchange.getRequestHeaders())) {
        send(exchange, 403, "text/plain", REFUSAL.getBytes(UTF_8));
      } else if (!exchange.getRequestMethod().equals("GET")) {
        headers.set("Allow", "GET");
        exchange.sendResponseHeaders(405, -1);
      } else if (path.equals("/")) {
        send(exchange, 200, "text/html", Page.served());
      } else if (path.equals("/trace")) {
        sendTrace(exchange);
      } else {
        exchange.sendResponseHeaders(404, -1);
      }
    }
  }

  /**
   * Another site can point its name at this machine, or call this server from its own page. The
   * port is not compared, so that a tunnel may use another.
   */
  private boolean isOwn(Headers request) {
    List<String> hosts = request.getOrDefault("Host", List.of());
    if (hosts.size() != 1) {
      return false;
    }
    String name = hosts.get(0).replaceFirst(":[0-9]+$", "").toLowerCase(Locale.ROOT);
    boolean isKnown =
        LOOPBACK_NAMES.contains(name)
            || name.equalsIgnoreCase(address.getHostString())
            || name.equals(uri().getHost())
            || (!address.getAddress().isLoopbackAddress() && ADDRESS.matcher(name).matches());
    return isKnown
        && request.getOrDefault("Origin", List.of()).stream()
            .allMatch(origin -> origin.equalsIgnoreCase("http://" + hosts.get(0)));
  }

  private void sendTrace(HttpExchange exchange) throws IOException {
    Broadcast.Reply reply =
        broadcast.answer(String.valueOf(exchange.getRequestURI().getRawQuery()));
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", "application/octet-stream");
    headers.set("Trace-Status", URLEncoder.encode(reply.status(), UTF_8).replace("+", "%20"));
    exchange.sendResponseHeaders(200, 0);
    reply.part().writeTo(exchange.getResponseBody());
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "tickwood-page");
    thread.setDaemon(true);
    return thread;
  }
}
