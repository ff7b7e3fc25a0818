package org.tickwood.monitor.recording;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

/**
 * Chrome trace events, for Perfetto. Each tick is a flame graph of its visits; a node that runs
 * over several ticks is an asynchronous span, and so are a stop, a wait for one and a sleep; a
 * numeric entry is a counter.
 *
 * <p>It writes the array form, whose closing bracket may be missing after a crash.
 */
public final class ChromeTrace implements TraceEvents, Flushable, Closeable {
  /** What a node may be doing over several ticks. */
  private enum Span {
    RUNNING(""),
    WAITING(" waits"),
    STOPPING(" stops");

    final String suffix;

    Span(String suffix) {
      this.suffix = suffix;
    }
  }

  private static final List<Span> SPANS = List.of(Span.values());

  private final JsonGenerator json;
  private final Map<Integer, String> laterKeys = new HashMap<>();

  /** Has a bit for each node and each sort of span. */
  private final BitSet open = new BitSet();

  private final BitSet heldBack = new BitSet();
  private Outline outline;
  private boolean isAsleep;
  private int depth;
  private long nanos;
  private Observer.@Nullable Skip skip;

  public ChromeTrace(Outline outline, OutputStream out) throws IOException {
    this.outline = outline;
    this.json = new JsonFactory().createGenerator(out);
    json.writeStartArray();
    event("M", "process_name", "", 0, Map.of("name", outline.title()));
    event("M", "thread_name", "", 0, Map.of("name", "ticks"));
  }

  /** All runs go into the one file. */
  public Destination destination() {
    return Destination.decoded(
        outline,
        this,
        this,
        this,
        (plan, next) -> {
          outline = next;
          laterKeys.clear();
          return destination();
        });
  }

  @Override
  public void tickStarted(long tick, long nanos) {
    timePassed(nanos);
    wake();
    begin("tick", "Tick", Map.of("tick", tick));
  }

  @Override
  public void tickEnded(Status status) {
    while (depth > 0) {
      end(Map.of("status", status.name()));
    }
  }

  @Override
  public void tickFailed(int node, String message) {
    while (depth > 0) {
      end(Map.of("error", message));
    }
  }

  @Override
  public void timePassed(long nanos) {
    this.nanos = Math.max(this.nanos, nanos);
  }

  @Override
  public void entered(int node) {
    begin(outline.node(node).name(), outline.node(node).category(), Map.of("uid", node));
  }

  @Override
  public void skipped(int node, Observer.Skip why) {
    skip = why;
  }

  @Override
  public void returned(int node, Status status) {
    end(
        skip == null
            ? Map.of("status", status.name())
            : Map.of("status", status.name(), "skipped", skip.name()));
    skip = null;
    boolean isHeldBack = heldBack.get(node);
    heldBack.clear(node);
    if (status != Status.RUNNING) {
      endSpan(Span.WAITING, node, status.name());
      endSpan(Span.RUNNING, node, status.name());
    } else if (!isHeldBack && !open.get(bit(Span.RUNNING, node))) {
      endSpan(Span.WAITING, node, "started");
      beginSpan(Span.RUNNING, node, claimsOf(node));
    }
  }

  @Override
  public void halted(int node, Observer.@Nullable Cause cause, int by) {
    String reason = Reasons.ofHalt(outline, cause, by);
    endSpan(Span.WAITING, node, reason);
    endSpan(Span.RUNNING, node, reason);
  }

  @Override
  public void stopping(int action, Observer.Stop stage) {
    switch (stage) {
      case BEGAN, CONTINUES -> beginSpan(Span.STOPPING, action, claimsOf(action));
      case OVERDUE -> event("i", outline.node(action).name() + " is stuck", "Stop", 0, Map.of());
      case ENDED -> endSpan(Span.STOPPING, action, "stopped");
    }
  }

  @Override
  public void heldBack(int action, int stopping) {
    heldBack.set(action);
    beginSpan(Span.WAITING, action, Map.of("reason", Reasons.ofWait(outline, action, stopping)));
  }

  @Override
  public void fellAsleep(long nanosToAlarm) {
    isAsleep = true;
    event("b", "asleep", "sleep", 1, Map.of("reason", Reasons.ofSleep(nanosToAlarm)));
  }

  @Override
  public void caughtUp() {
    wake();
  }

  @Override
  public void reloaded() {
    endAll("the tree was reloaded");
    event("i", "reloaded", "Reload", 0, Map.of());
  }

  @Override
  public void keyNamed(int key, String name) {
    laterKeys.put(key, name);
  }

  @Override
  public void wrote(int key, @Nullable Object value, int writer, int seenBy) {
    String name =
        "{" + (key < outline.keys().size() ? outline.keys().get(key) : laterKeys.get(key)) + "}";
    if (seenBy == 0 && value instanceof Number number && Double.isFinite(number.doubleValue())) {
      event("C", name, "Entry", 0, Map.of("value", number));
    } else {
      event("i", name, "Entry", 0, Map.of("value", value == null ? "removed" : value.toString()));
    }
  }

  @Override
  public void dropped(long ticks) {
    endAll("unknown: ticks were dropped");
    event("i", Reasons.ofGap(ticks), "Gap", 0, Map.of());
  }

  @Override
  public void ended(String problem) {
    endAll("still running");
  }

  @Override
  public void flush() throws IOException {
    json.flush();
  }

  @Override
  public void close() throws IOException {
    json.close();
  }

  private void begin(String name, String category, Map<String, ?> arguments) {
    depth++;
    event("B", name, category, 0, arguments);
  }

  private void end(Map<String, ?> arguments) {
    depth--;
    event("E", "", "", 0, arguments);
  }

  private Map<String, String> claimsOf(int node) {
    List<String> claims = outline.node(node).claims();
    return claims.isEmpty() ? Map.of() : Map.of("claims", String.join(";", claims));
  }

  private void wake() {
    if (isAsleep) {
      isAsleep = false;
      event("e", "asleep", "sleep", 1, Map.of());
    }
  }

  private void endAll(String outcome) {
    wake();
    for (int bit : open.stream().toArray()) {
      endSpan(SPANS.get(bit % SPANS.size()), bit / SPANS.size(), outcome);
    }
  }

  private void beginSpan(Span span, int node, Map<String, String> arguments) {
    if (!open.get(bit(span, node))) {
      open.set(bit(span, node));
      spanEvent("b", span, node, arguments);
    }
  }

  private void endSpan(Span span, int node, String outcome) {
    if (open.get(bit(span, node))) {
      open.clear(bit(span, node));
      spanEvent("e", span, node, Map.of("outcome", outcome));
    }
  }

  private static int bit(Span span, int node) {
    return node * SPANS.size() + SPANS.indexOf(span);
  }

  private void spanEvent(String phase, Span span, int node, Map<String, String> arguments) {
    String category = span.name().toLowerCase(Locale.ROOT);
    event(phase, outline.node(node).name() + span.suffix, category, node, arguments);
  }

  private void event(String phase, String name, String category, int id, Map<String, ?> arguments) {
    try {
      json.writeStartObject();
      json.writeStringField("ph", phase);
      if (!name.isEmpty()) {
        json.writeStringField("name", name);
      }
      if (!category.isEmpty()) {
        json.writeStringField("cat", category);
      }
      if (id != 0) {
        json.writeNumberField("id", id);
      }
      json.writeNumberField("ts", BigDecimal.valueOf(nanos, 3));
      json.writeNumberField("pid", 1);
      json.writeNumberField("tid", 1);
      json.writeObjectFieldStart("args");
      for (Map.Entry<String, ?> argument : arguments.entrySet()) {
        json.writePOJOField(argument.getKey(), argument.getValue());
      }
      json.writeEndObject();
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
