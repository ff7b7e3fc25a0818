package org.tickwood.monitor.groot2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.plan.Plan;

/** Writes the {@code .btlog} file that Groot2 replays. */
public final class BtlogWriter implements TraceEvents {
  /** How the file begins. */
  public static final String MAGIC = "BTCPP4-FileLogger2";

  static final int VERSION = 1;

  private final Plan plan;
  private final OutputStream out;
  private final Transitions transitions;
  private long micros;

  /**
   * Writes the header.
   *
   * @throws IllegalArgumentException if the tree has more than 65,535 nodes
   */
  public BtlogWriter(Plan plan, OutputStream out) throws IOException {
    this.plan = plan;
    this.out = out;
    this.transitions = new Transitions(plan, (uid, before, now) -> write(uid, now));
    byte[] xml = TreeXml.of(plan);
    out.write(MAGIC.getBytes(UTF_8));
    out.write(Protocol.buffer(5).put((byte) VERSION).putInt(xml.length).array());
    out.write(xml);
    out.write(Protocol.buffer(Long.BYTES).putLong(Protocol.epochMicros()).array());
    out.flush();
  }

  /** Refuses a tree that has more nodes than Groot2's formats can number. */
  static void requireFits(Plan plan) {
    if (plan.nodes().size() > Protocol.MOST_NODES) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "Groot2's formats are limited to %,d nodes, and this tree has %,d",
              Protocol.MOST_NODES,
              plan.nodes().size()));
    }
  }

  public boolean isOf(Plan other) {
    return plan.equals(other);
  }

  @Override
  public void tickStarted(long tick, long nanos) {
    timePassed(nanos);
  }

  @Override
  public void tickFailed(int node, String message) {
    transitions.clearAll();
  }

  @Override
  public void timePassed(long nanos) {
    micros = nanos / 1000;
  }

  @Override
  public void entered(int node) {
    transitions.entered(plan.node(node));
  }

  @Override
  public void returned(int node, Status status) {
    transitions.returned(plan.node(node), status);
  }

  @Override
  public void halted(int node, Observer.@Nullable Cause cause, int by) {
    transitions.halted(plan.node(node));
  }

  @Override
  public void reloaded() {
    transitions.clearAll();
  }

  /** The format has no word for a gap. Every node goes idle, and a warning is logged. */
  @Override
  public void dropped(long ticks) {
    transitions.clearAll();
    System.getLogger(BtlogWriter.class.getName())
        .log(System.Logger.Level.WARNING, "{0} ticks are missing from the .btlog file", ticks);
  }

  private void write(int uid, int code) {
    try {
      out.write(Protocol.transition(micros, uid, code));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
