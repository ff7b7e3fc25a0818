package org.tickwood.monitor.recording;

import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.Program;
import org.tickwood.event.TickException;
import org.tickwood.event.batch.BatchObserver;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;

/**
 * An observer that encodes each tick and hands it to another thread. A tick for which there is no
 * room is dropped whole, and the trace says how many were.
 */
public final class Recorder implements BatchObserver, Closeable {
  /** The bytes that may wait to be written, and so the most that one tick may take. */
  static final int CAPACITY = 8 << 20;

  /** An outline takes proofs. So the writing thread makes it, and a restored state reuses it. */
  private static final class Description implements Supplier<Outline> {
    final Program program;
    private @Nullable Outline outline;

    Description(Program program, @Nullable Outline outline) {
      this.program = program;
      this.outline = outline;
    }

    @Override
    public Outline get() {
      outline = outline != null ? outline : Outliner.of(program);
      return outline;
    }
  }

  private final Instance instance;
  private final Handover handover;
  private final boolean timesNodes;
  private final int capacity;
  private final Map<Key, Integer> laterKeys = new HashMap<>();
  private Encoder encoder;
  private Description description;
  private int planKeys;
  private boolean inTick;
  private boolean isAsleep;
  private boolean waits;
  private boolean started;
  private boolean closed;
  private long origin;
  private long tickNanos;
  private long realTickNanos = System.nanoTime();
  private long latestNanos;
  private long gap;
  private long dropped;

  /**
   * Starts the writing thread, and observes the instance until closed.
   *
   * @param timesNodes whether to read the system's clock at every node, which costs more than all
   *     the rest
   */
  public Recorder(Instance instance, Outline outline, Destination destination, boolean timesNodes) {
    this(instance, outline, destination, timesNodes, CAPACITY);
  }

  Recorder(
      Instance instance,
      Outline outline,
      Destination destination,
      boolean timesNodes,
      int capacity) {
    this.instance = instance;
    this.encoder = new Encoder(capacity);
    this.handover = new Handover(destination, capacity);
    this.timesNodes = timesNodes;
    this.capacity = capacity;
    this.description = new Description(instance.program(), outline);
    this.planKeys = outline.keys().size();
    stateEntries();
    instance.observe(this);
  }

  private void stateEntries() {
    Values.forEachEntry(
        instance, (key, value) -> encoder.restated(number(key), Values.shown(value), 0, 0));
  }

  /** Makes a tick wait for room, where it would be dropped. */
  public void waitForRoom() {
    waits = true;
  }

  /** How many ticks have been dropped. */
  public long droppedTicks() {
    return dropped;
  }

  @Override
  public void tickStarted(long tick, long nanoTime) {
    if (!started) {
      started = true;
      origin = nanoTime;
    }
    // Times of nodes run ahead of a virtual clock that stands still.
    tickNanos = Math.max(nanoTime - origin, latestNanos);
    if (timesNodes) {
      realTickNanos = System.nanoTime();
    }
    if (isAsleep) {
      // Should this tick hang, the instance must not seem to sleep on.
      encoder.timePassed(tickNanos);
      catchUp();
    }
    inTick = true;
    encoder.tickStarted(tick, tickNanos);
  }

  @Override
  public void tickEnded(Status status) {
    noteTime();
    encoder.tickEnded(status);
    handOver();
  }

  @Override
  public void tickFailed(TickException failure) {
    noteTime();
    encoder.tickFailed(uid(failure.node()), Values.shortened(String.valueOf(failure.getMessage())));
    handOver();
  }

  @Override
  public boolean takesBatches() {
    return !timesNodes;
  }

  @Override
  public void visited(int[] visits, int count) {
    encoder.visited(visits, count);
  }

  @Override
  public void entered(PlanNode node) {
    noteTime();
    encoder.entered(node.uid());
  }

  @Override
  public void returned(PlanNode node, Status status) {
    noteTime();
    encoder.returned(node.uid(), status);
  }

  @Override
  public void skipped(PlanNode node, Skip why) {
    encoder.skipped(node.uid(), why);
  }

  @Override
  public void evaluatedOffThread(PlanNode node, @Nullable Status status, long nanosTaken) {
    encoder.evaluatedOffThread(node.uid(), status, nanosTaken);
  }

  @Override
  public void halted(PlanNode node, Cause cause, @Nullable PlanNode by) {
    noteTime();
    encoder.halted(node.uid(), cause, uid(by));
    catchUp();
  }

  @Override
  public void stopping(PlanNode action, Stop stage) {
    // A closing instance asks hundreds of times, which tells nothing new.
    if (inTick || stage != Stop.CONTINUES) {
      noteTime();
      encoder.stopping(action.uid(), stage);
      catchUp();
    }
  }

  @Override
  public void heldBack(PlanNode action, PlanNode stopping) {
    encoder.heldBack(action.uid(), stopping.uid());
  }

  @Override
  public void fellAsleep(long nanosToAlarm) {
    isAsleep = true;
    encoder.fellAsleep(nanosToAlarm);
    offer();
  }

  @Override
  public void released() {
    if (isAsleep) {
      noteTime();
      catchUp();
    }
  }

  @Override
  public void wrote(
      Key key, @Nullable Object value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    Object shown = value == null ? null : Values.shown(value);
    encoder.wrote(number(key), shown, uid(writer), uid(seenBy));
  }

  @Override
  public void wroteDouble(
      Key key, double value, @Nullable PlanNode writer, @Nullable PlanNode seenBy) {
    encoder.wroteDouble(number(key), value, uid(writer), uid(seenBy));
  }

  /** Ends this run, and begins the next. */
  @Override
  public void reloaded(Plan plan) {
    makeRoomForEnd();
    encoder.reloaded();
    encoder.ended("");
    if (!instance.program().equals(description.program)) {
      description = new Description(instance.program(), null);
    }
    handover.endRun(encoder.bytes(), encoder.size(), plan, description);
    encoder = new Encoder(capacity);
    planKeys = plan.keys().size();
    laterKeys.clear();
    gap = 0;
    stateEntries();
    catchUp();
  }

  /** Ends the trace and waits until it is written. To be called between ticks. */
  @Override
  public void close() throws IOException {
    if (closed) {
      return;
    }
    instance.stopObserving(this);
    closed = true;
    makeRoomForEnd();
    encoder.ended("");
    handover.close(encoder.bytes(), encoder.size());
  }

  private void makeRoomForEnd() {
    if (encoder.overflowed()) {
      resume();
    }
    if (encoder.overflowed()) {
      encoder.clear();
      encoder.dropped(gap);
    }
  }

  /** No tick may follow what happens between ticks, so that is written at once. */
  private void catchUp() {
    if (!inTick) {
      isAsleep = false;
      encoder.caughtUp();
      offer();
    }
  }

  private void handOver() {
    inTick = false;
    if (!offer()) {
      gap++;
      dropped++;
      resume();
    }
  }

  /** Records for which there is no room stay in the encoder. */
  private boolean offer() {
    if (encoder.overflowed() || !handover.offer(encoder.bytes(), encoder.size(), waits)) {
      return false;
    }
    gap = 0;
    encoder.clear();
    return true;
  }

  private void resume() {
    encoder.clear();
    encoder.dropped(gap);
    encoder.restateEntries();
  }

  private void noteTime() {
    if (timesNodes && started) {
      latestNanos = tickNanos + System.nanoTime() - realTickNanos;
      encoder.timePassed(latestNanos);
    }
  }

  private int number(Key key) {
    if (key.index() >= 0) {
      return key.index();
    }
    Integer number = laterKeys.get(key);
    if (number == null) {
      number = planKeys + laterKeys.size();
      laterKeys.put(key, number);
      encoder.keyNamed(number, Values.shortened(key.toString()));
    }
    return number;
  }

  private static int uid(@Nullable PlanNode node) {
    return node == null ? 0 : node.uid();
  }
}
