package org.tickwood.monitor.recording;

import java.io.PrintStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;
import org.tickwood.text.FindingText;

/** A line for each change: of a node's answer, or of an entry. A steady tree prints nothing. */
public final class ConsoleLog implements TraceEvents {
  private final Outline outline;
  private final PrintStream out;
  private final @Nullable Status[] answers;
  private final Map<Integer, String> laterKeys = new HashMap<>();
  private final Map<Integer, Object> values = new HashMap<>();
  private final int[] awaited;
  private final BitSet heldBack = new BitSet();
  private int beginsToStop;
  private boolean hasNews;
  private long tick;
  private long nanos;

  private ConsoleLog(Outline outline, PrintStream out) {
    this.outline = outline;
    this.out = out;
    this.answers = new Status[outline.nodes().size() + 1];
    this.awaited = new int[answers.length];
  }

  /** The stream is never closed. */
  public static Destination to(Outline outline, PrintStream out) {
    return Destination.decoded(
        outline, new ConsoleLog(outline, out), out, () -> {}, (plan, next) -> to(next, out));
  }

  @Override
  public void tickStarted(long tick, long nanos) {
    this.tick = tick;
    this.nanos = nanos;
  }

  @Override
  public void tickFailed(int node, String message) {
    print("the tick failed: " + message);
  }

  @Override
  public void returned(int node, Status status) {
    boolean isHeldBack = heldBack.get(node);
    heldBack.clear(node);
    if (isHeldBack && status == Status.RUNNING) {
      // It has not started, and its start is news when it comes.
      answers[node] = null;
      return;
    }
    awaited[node] = isHeldBack ? awaited[node] : 0;
    if (answers[node] != status) {
      answers[node] = status;
      print(node, status.toString());
    }
  }

  @Override
  public void halted(int node, Observer.@Nullable Cause cause, int by) {
    answers[node] = null;
    awaited[node] = 0;
    print(node, Reasons.ofHalt(outline, cause, by) + (node == beginsToStop ? ", stopping" : ""));
    beginsToStop = 0;
  }

  @Override
  public void stopping(int action, Observer.Stop stage) {
    switch (stage) {
      case BEGAN -> beginsToStop = action;
      case CONTINUES -> {}
      case OVERDUE -> print(action, "stuck: it has not stopped within its _stop_ms");
      case ENDED -> print(action, "stopped");
    }
  }

  @Override
  public void heldBack(int action, int stopping) {
    heldBack.set(action);
    if (awaited[action] != stopping) {
      awaited[action] = stopping;
      print(action, Reasons.ofWait(outline, action, stopping));
    }
  }

  @Override
  public void fellAsleep(long nanosToAlarm) {
    if (hasNews) {
      print(Reasons.ofSleep(nanosToAlarm));
      hasNews = false;
    }
  }

  @Override
  public void reloaded() {
    print("the tree is reloaded or restored");
  }

  @Override
  public void keyNamed(int key, String name) {
    laterKeys.put(key, name);
  }

  @Override
  public void wrote(int key, @Nullable Object value, int writer, int seenBy) {
    if (seenBy == 0 && !Objects.equals(values.put(key, value), value)) {
      String name = key < outline.keys().size() ? outline.keys().get(key) : laterKeys.get(key);
      String by = writer == 0 ? "the host" : outline.node(writer).label();
      print("{" + name + "} " + (value == null ? "removed" : "= " + value) + ", by " + by);
    }
  }

  @Override
  public void restated(int key, @Nullable Object value, int writer, long tick) {
    values.put(key, value);
  }

  @Override
  public void dropped(long ticks) {
    Arrays.fill(answers, null);
    print(Reasons.ofGap(ticks));
  }

  private void print(int node, String text) {
    print(outline.node(node).label() + ": " + text);
  }

  private void print(String text) {
    hasNews = true;
    out.printf(
        Locale.ROOT, "%9.3f s  tick %-5d %s%n", nanos / 1e9, tick, FindingText.printable(text));
  }
}
