package org.tickwood.cli.view;

import java.io.IOException;
import java.net.InetSocketAddress;
import org.tickwood.Loader;
import org.tickwood.monitor.groot2.Groot2Client;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.view.PageServer;

/** Follows a Groot2 server for a page, through lost connections and restarts. */
final class Robot implements AutoCloseable {
  private static final long POLL_MILLIS = 50;

  private final InetSocketAddress address;
  private final Loader loader;
  private Groot2Client client;
  private History history;

  Robot(InetSocketAddress address, Loader loader) throws IOException {
    this.address = address;
    this.loader = loader;
    try {
      client = new Groot2Client(address, loader);
    } catch (IOException e) {
      throw new IOException("cannot watch " + name() + ": " + e.getMessage(), e);
    }
    history = new History(client.outline());
  }

  History history() {
    return history;
  }

  /** The tree as it is now. */
  History glance() throws IOException {
    client.poll(history.events());
    history.events().ended("");
    return history;
  }

  /** Returns when the thread is interrupted. */
  void follow(PageServer page) {
    try {
      while (true) {
        try {
          poll(page);
          page.notice("");
        } catch (IOException e) {
          page.notice("Waiting for " + name() + ": " + e.getMessage() + ".");
        }
        Thread.sleep(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    client.close();
  }

  private void poll(PageServer page) throws IOException {
    try {
      client.poll(history.events());
    } catch (Groot2Client.TreeChanged e) {
      Groot2Client next = new Groot2Client(address, loader);
      client.close();
      client = next;
      history = new History(client.outline());
      page.show(history);
    }
  }

  private String name() {
    return address.getHostString() + ":" + address.getPort();
  }
}
