package org.tickwood.monitor.view;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.monitor.groot2.Groot2Client;
import org.tickwood.monitor.recording.History;
import org.tickwood.monitor.recording.Outliner;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.xml.XmlReader;

/** Follows a Groot2 server for a page: before it is up, through lost connections and restarts. */
public final class Robot implements AutoCloseable {
  private static final long POLL_MILLIS = 50;

  private final InetSocketAddress address;
  private final Loader loader;
  private @Nullable Groot2Client client;
  private History history;
  private boolean hasMet;

  /** Asks nothing yet. The loader knows the models that the server's XML lacks. */
  public Robot(InetSocketAddress address, Loader loader) {
    this.address = address;
    this.loader = loader;
    history =
        new History(Outliner.ofForeign(loader.plan(XmlReader.read(name(), "<root/>")), List.of()));
  }

  /** The latest run. Until the server has answered, that has no nodes. */
  public History history() {
    return history;
  }

  /** The tree as it is now. The operator may add assertions to it, or throw to refuse it. */
  public History glance(UnaryOperator<Outline> onTree) throws IOException {
    try (Groot2Client once = new Groot2Client(address, loader)) {
      History glimpse = new History(onTree.apply(once.outline()));
      once.poll(glimpse.events());
      glimpse.events().ended("");
      return glimpse;
    } catch (IOException e) {
      throw new IOException("cannot watch " + name() + ": " + e.getMessage(), e);
    }
  }

  /**
   * Returns when the thread is interrupted.
   *
   * @param onFirstTree may add assertions to the tree, or throw to refuse it
   * @param log is told when the server is missed, and when it answers
   */
  public void follow(PageServer page, UnaryOperator<Outline> onFirstTree, Consumer<String> log) {
    page.notice("Waiting for " + name() + ".");
    String said = "";
    try {
      while (true) {
        String trouble = "";
        try {
          poll(page, onFirstTree);
        } catch (IOException e) {
          trouble = "Waiting for " + name() + ": " + e.getMessage() + ".";
        }
        page.notice(trouble);
        if (!trouble.equals(said)) {
          log.accept(trouble.isEmpty() ? name() + " answers." : trouble);
          said = trouble;
        }
        Thread.sleep(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    if (client != null) {
      client.close();
      client = null;
    }
  }

  private void poll(PageServer page, UnaryOperator<Outline> onFirstTree) throws IOException {
    try {
      (client != null ? client : connect(page, onFirstTree)).poll(history.events());
      history.heard();
    } catch (Groot2Client.TreeChanged e) {
      close();
      history.events().ended("");
    }
  }

  private Groot2Client connect(PageServer page, UnaryOperator<Outline> onFirstTree)
      throws IOException {
    Groot2Client connected = new Groot2Client(address, loader);
    client = connected;
    if (hasMet) {
      history = history.followedBy(withAssertionsKept(connected.outline()));
      page.show(history);
    } else {
      history = new History(onFirstTree.apply(connected.outline()));
      hasMet = true;
      page.replace(history);
    }
    return connected;
  }

  /** They hold for as long as the robot comes back with the same tree. */
  private Outline withAssertionsKept(Outline next) {
    Outline before = history.outline();
    return next.equals(before.withAssertions(List.of())) ? before : next;
  }

  private String name() {
    return address.getHostString() + ":" + address.getPort();
  }
}
