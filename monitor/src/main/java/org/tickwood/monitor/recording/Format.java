package org.tickwood.monitor.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.tickwood.event.Observer;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.Outline;

/** The header and the codes of a trace, which docs/reference/trace-format.md describes. */
final class Format {
  static final int VERSION = 2;

  static final int TICK_STARTED = 1;
  static final int TICK_ENDED = 2;
  static final int TICK_FAILED = 3;
  static final int TIME_PASSED = 4;
  static final int KEY_NAMED = 5;
  static final int WROTE = 6;
  static final int RESTATED = 7;
  static final int DROPPED = 8;
  static final int ENDED = 9;

  // Version 2 has added these, and changed nothing else.
  static final int STOPPING = 10;
  static final int HELD_BACK = 11;
  static final int FELL_ASLEEP = 12;
  static final int CAUGHT_UP = 13;
  static final int RELOADED = 14;

  // In a record about a node, these are the high four bits. The low four say which node.
  static final int ENTERED = 0x80;
  static final int RETURNED_RUNNING = 0x90;
  static final int RETURNED_SUCCESS = 0xA0;
  static final int RETURNED_FAILURE = 0xB0;
  static final int RETURNED_SKIPPED = 0xC0;
  static final int SKIPPED = 0xD0;
  static final int HALTED = 0xE0;
  static final int EVALUATED_OFF_THREAD = 0xF0;

  /** The greatest distance from the previous record's node that fits in the low four bits. */
  static final int NEAR = 7;

  /** In the low four bits: the uid follows. */
  static final int FAR = 15;

  static final int NO_VALUE = 0;
  static final int FALSE = 1;
  static final int TRUE = 2;
  static final int INTEGER = 3;
  static final int REAL = 4;
  static final int TEXT = 5;

  // A constant's code is its place here, from 1, whatever the order in its enum. 0 is none.
  static final List<Status> STATUSES =
      List.of(Status.RUNNING, Status.SUCCESS, Status.FAILURE, Status.SKIPPED);
  static final List<Observer.Skip> SKIPS =
      List.of(
          Observer.Skip.PRECONDITION,
          Observer.Skip.INVARIANT,
          Observer.Skip.PURE,
          Observer.Skip.CACHED,
          Observer.Skip.ASYNC,
          Observer.Skip.STALE);
  static final List<Observer.Cause> CAUSES =
      List.of(
          Observer.Cause.PREEMPTED,
          Observer.Cause.WHILE,
          Observer.Cause.TIMER,
          Observer.Cause.HOST,
          Observer.Cause.ERROR);
  static final List<Observer.Stop> STOPS =
      List.of(
          Observer.Stop.BEGAN, Observer.Stop.CONTINUES, Observer.Stop.OVERDUE, Observer.Stop.ENDED);

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  private Format() {}

  static byte[] header(Outline outline) {
    byte[] json;
    try {
      json = JSON.writeValueAsBytes(outline);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ByteBuffer.allocate(TraceReader.MAGIC.length() + 5 + json.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(TraceReader.MAGIC.getBytes(UTF_8))
        .put((byte) VERSION)
        .putInt(json.length)
        .put(json)
        .array();
  }

  static Outline readHeader(InputStream in) throws IOException {
    byte[] json = FileHeader.read(in, TraceReader.MAGIC, VERSION);
    Outline outline;
    try {
      outline = JSON.readValue(json, Outline.class);
    } catch (JacksonException e) {
      throw new IOException("its description of the tree is damaged", e);
    }
    if (outline == null || !isConsistent(outline)) {
      throw new IOException("its description of the tree is damaged");
    }
    return outline;
  }

  private static boolean isConsistent(Outline outline) {
    int nodes = outline.nodes().size();
    int lastKey = outline.keys().size() - 1;
    for (int uid = 1; uid <= nodes; uid++) {
      Outline.Node node = outline.node(uid);
      if (!within(List.of(node.parent()), Math.min(1, uid - 1), uid - 1)
          || !within(node.reads(), 0, lastKey)
          || !within(node.writes(), 0, lastKey)
          || !within(node.ports().stream().map(Outline.Port::key).toList(), -1, lastKey)) {
        return false;
      }
    }
    return outline.findings().stream().allMatch(finding -> within(finding.nodes(), 1, nodes))
        && outline.assertions().stream().allMatch(it -> within(it.nodes(), 1, nodes))
        && RunRecords.areWhole(outline)
        && outline.otherTrees().isEmpty()
        && outline.watches().stream()
            .allMatch(
                watch ->
                    within(List.of(watch.condition()), 1, nodes)
                        && within(watch.work(), 1, nodes)
                        && within(watch.reactions(), 1, nodes))
        && outline.conflicts().stream()
            .allMatch(
                conflict ->
                    within(List.of(conflict.key()), 0, lastKey)
                        && within(List.of(conflict.parallel()), 1, nodes)
                        && within(conflict.writers(), 1, nodes)
                        && within(conflict.readers(), 1, nodes));
  }

  private static boolean within(List<Integer> numbers, int least, int most) {
    return numbers.stream().allMatch(number -> number >= least && number <= most);
  }
}
