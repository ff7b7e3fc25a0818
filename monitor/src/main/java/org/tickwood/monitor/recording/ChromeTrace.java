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
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

/**
 * Chrome trace events, for Perfetto. Each tick is a flame graph of its visits; a node that runs
 * over several ticks is an asynchronous span; a numeric entry is a counter.
 *
 * <p>It writes the array form, whose closing bracket may be missing after a crash.
 */
public final class ChromeTrace implements TraceEvents, Flushable, Closeable {
  private final Outline outline;
  private final JsonGenerator json;
  private final Map<Integer, String> laterKeys = new HashMap<>();
  private final BitSet running = new BitSet();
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

  @Override
  public void tickStarted(long tick, long nanos) {
    timePassed(nanos);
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
    if (status != Status.RUNNING) {
      stopRunning(node, status.name());
    } else if (!running.get(node)) {
      running.set(node);
      event("b", outline.node(node).name(), "running", node, Map.of());
    }
  }

  @Override
  public void halted(int node, Observer.@Nullable Cause cause, int by) {
    stopRunning(node, Reasons.ofHalt(outline, cause, by));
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
    stopAll("unknown: ticks were dropped");
    event("i", Reasons.ofGap(ticks), "Gap", 0, Map.of());
  }

  @Override
  public void ended(String problem) {
    stopAll("still running");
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

  private void stopAll(String outcome) {
    for (int node : running.stream().toArray()) {
      stopRunning(node, outcome);
    }
  }

  private void stopRunning(int node, String outcome) {
    if (running.get(node)) {
      running.clear(node);
      event("e", outline.node(node).name(), "running", node, Map.of("outcome", outcome));
    }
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
