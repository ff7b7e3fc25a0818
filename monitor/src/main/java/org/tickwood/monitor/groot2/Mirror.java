package org.tickwood.monitor.groot2;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.monitor.recording.Values;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;

/**
 * A copy of an instance's statuses and entries, kept by the tick thread for the server's thread.
 * The server never touches the instance, so it answers also while a tick waits at a breakpoint.
 */
final class Mirror {
  private static final int MOST_RECORDED = 1000;
  private static final String ROOT = "ROOT";

  private final Plan plan;
  private final Transitions transitions;
  private final AtomicIntegerArray statuses;
  private final List<PlanNode> byInstance;
  private final Map<String, Scope> scopes = new HashMap<>();
  private final Map<Scope, Map<String, Object>> entries = new HashMap<>();
  private final Deque<byte[]> recorded = new ArrayDeque<>();
  private volatile boolean recording;
  private long recordingStart;

  Mirror(Plan plan) {
    this.plan = plan;
    this.transitions = new Transitions(plan, this::changed);
    this.statuses = new AtomicIntegerArray(plan.nodes().size() + 1);
    this.byInstance =
        plan.nodes().stream()
            .collect(
                Collectors.groupingBy(PlanNode::scope, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .flatMap(List::stream)
            .toList();
    for (Scope scope : plan.scopes()) {
      scopes.putIfAbsent(scope.parent() == null ? scope.tree().id() : scope.path(), scope);
      entries.put(scope, new ConcurrentHashMap<>());
    }
  }

  boolean isOf(Plan other) {
    return plan.equals(other);
  }

  /** Where the tick thread tells its visits. */
  Transitions transitions() {
    return transitions;
  }

  void wrote(Key key, @Nullable Object value) {
    Object shown = value == null ? null : Values.shown(value);
    entriesOf(key.scope()).compute(key.name(), (name, before) -> shown);
  }

  byte[] statuses() {
    byte[] bytes = new byte[3 * byInstance.size()];
    ByteBuffer all = Protocol.reading(bytes);
    byInstance.forEach(
        node -> all.putShort((short) node.uid()).put((byte) statuses.get(node.uid())));
    return bytes;
  }

  byte[] blackboards(String names) {
    Map<String, Map<String, Object>> asked = new TreeMap<>();
    boolean needsRoot = false;
    for (String name : names.split(";", -1)) {
      Scope scope = scopes.get(name);
      if (scope != null) {
        asked.put(name, new TreeMap<>(entriesOf(scope)));
        needsRoot |= scope.parent() != null;
      }
    }
    if (needsRoot && asked.put(ROOT, new TreeMap<>(entriesOf(plan.scopes().get(0)))) != null) {
      throw new IllegalArgumentException("the name ROOT is reserved for the root blackboard");
    }
    return Blackboards.pack(asked);
  }

  /** Gives the time from which transitions are counted, in microseconds of the epoch. */
  synchronized long startRecording() {
    recorded.clear();
    recordingStart = System.nanoTime();
    recording = true;
    return Protocol.epochMicros();
  }

  void stopRecording() {
    recording = false;
  }

  synchronized byte[] takeRecorded() {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    recorded.forEach(all::writeBytes);
    recorded.clear();
    return all.toByteArray();
  }

  private Map<String, Object> entriesOf(Scope scope) {
    return Objects.requireNonNull(entries.get(scope));
  }

  private void changed(int uid, int before, int now) {
    statuses.lazySet(uid, now == Protocol.IDLE ? Protocol.IDLE_AFTER + before : now);
    if (recording) {
      keep(uid, now);
    }
  }

  private synchronized void keep(int uid, int code) {
    if (recorded.size() == MOST_RECORDED) {
      recorded.removeFirst();
    }
    recorded.add(Protocol.transition((System.nanoTime() - recordingStart) / 1000, uid, code));
  }
}
