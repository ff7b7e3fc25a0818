package org.tickwood.monitor.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.event.Observer;
import org.tickwood.event.batch.BatchObserver;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.TraceEvents;

/**
 * Writes records into a buffer. It runs on the tick thread, so the usual record, about a node next
 * to the one before, is one byte, and nothing is allocated for it.
 *
 * <p>It remembers each entry's last write, so that a reader can take up a trace after a gap.
 */
class Encoder implements TraceEvents {
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** More than any record takes, texts aside. */
  private static final int RECORD = 48;

  /** The type of record for each sort of visit in a batch. */
  private static final int[] VISITS =
      IntStream.concat(
              IntStream.of(Format.ENTERED), Stream.of(Status.values()).mapToInt(Encoder::returning))
          .toArray();

  /** The most that a visit takes. */
  private static final int VISIT = 5;

  private final int limit;
  private final LastWrites entries = new LastWrites();
  private byte[] bytes = new byte[4096];
  private int size;
  private boolean overflowed;
  private int lastNode;
  private long tick;

  /** Past the limit, in bytes, the buffer is given up as {@link #overflowed}. */
  Encoder(int limit) {
    this.limit = limit;
  }

  byte[] bytes() {
    return bytes;
  }

  int size() {
    return size;
  }

  boolean overflowed() {
    return overflowed;
  }

  /** Empties the buffer. To be called between ticks. */
  void clear() {
    size = 0;
    overflowed = false;
    lastNode = 0;
  }

  /** Writes all that a reader who starts here needs to know of the blackboard. */
  void restateEntries() {
    entries.restateTo(this);
  }

  @Override
  public void tickStarted(long tick, long nanos) {
    this.tick = tick;
    begin(Format.TICK_STARTED);
    number(tick);
    number(nanos);
  }

  @Override
  public void tickEnded(Status status) {
    begin(Format.TICK_ENDED);
    code(Format.STATUSES, status);
    finishTick();
  }

  @Override
  public void tickFailed(int node, String message) {
    begin(Format.TICK_FAILED);
    number(node);
    text(message);
    finishTick();
  }

  @Override
  public void timePassed(long nanos) {
    begin(Format.TIME_PASSED);
    number(nanos);
  }

  @Override
  public void entered(int node) {
    beginAbout(Format.ENTERED, node);
  }

  @Override
  public void returned(int node, Status status) {
    beginAbout(returning(status), node);
  }

  private static int returning(Status status) {
    return switch (status) {
      case RUNNING -> Format.RETURNED_RUNNING;
      case SUCCESS -> Format.RETURNED_SUCCESS;
      case FAILURE -> Format.RETURNED_FAILURE;
      case SKIPPED -> Format.RETURNED_SKIPPED;
    };
  }

  /** Takes visits as a {@link BatchObserver} is given them. */
  void visited(int[] visits, int count) {
    makeRoom(count * VISIT);
    byte[] out = bytes;
    int at = size;
    int last = lastNode;
    for (int i = 0; i < count; i++) {
      int node = visits[i] >>> BatchObserver.UID_SHIFT;
      at = about(VISITS[visits[i] - (node << BatchObserver.UID_SHIFT)], node, last, out, at);
      last = node;
    }
    size = at;
    lastNode = last;
  }

  @Override
  public void skipped(int node, Observer.Skip why) {
    beginAbout(Format.SKIPPED, node);
    code(Format.SKIPS, why);
  }

  @Override
  public void evaluatedOffThread(int node, @Nullable Status status, long nanosTaken) {
    beginAbout(Format.EVALUATED_OFF_THREAD, node);
    code(Format.STATUSES, status);
    number(Math.max(nanosTaken, 0));
  }

  @Override
  public void halted(int node, Observer.@Nullable Cause cause, int by) {
    beginAbout(Format.HALTED, node);
    code(Format.CAUSES, cause);
    number(by);
  }

  @Override
  public void stopping(int action, Observer.Stop stage) {
    begin(Format.STOPPING);
    number(action);
    code(Format.STOPS, stage);
  }

  @Override
  public void heldBack(int action, int stopping) {
    begin(Format.HELD_BACK);
    number(action);
    number(stopping);
  }

  @Override
  public void fellAsleep(long nanosToAlarm) {
    begin(Format.FELL_ASLEEP);
    number(nanosToAlarm < 0 ? 0 : Math.max(nanosToAlarm, 1));
    finishBatch();
  }

  @Override
  public void caughtUp() {
    begin(Format.CAUGHT_UP);
    finishBatch();
  }

  @Override
  public void reloaded() {
    begin(Format.RELOADED);
  }

  @Override
  public void keyNamed(int key, String name) {
    entries.name(key, name);
    begin(Format.KEY_NAMED);
    number(key);
    text(name);
  }

  @Override
  public void wrote(int key, @Nullable Object value, int writer, int seenBy) {
    if (seenBy == 0) {
      entries.keep(key, value, writer, tick);
    }
    entryRecord(Format.WROTE, key, writer, seenBy, value);
  }

  void wroteDouble(int key, double value, int writer, int seenBy) {
    if (seenBy == 0) {
      entries.keepDouble(key, value, writer, tick);
    }
    beginEntry(Format.WROTE, key, writer, seenBy);
    real(value);
  }

  @Override
  public void restated(int key, @Nullable Object value, int writer, long tick) {
    entries.keep(key, value, writer, tick);
    entryRecord(Format.RESTATED, key, writer, tick, value);
  }

  @Override
  public void dropped(long ticks) {
    begin(Format.DROPPED);
    number(ticks);
  }

  @Override
  public void ended(String problem) {
    begin(Format.ENDED);
    text(problem);
  }

  /** What comes before the next tick counts as part of it. */
  void finishTick() {
    tick++;
    finishBatch();
  }

  /** The records so far can be read without those that follow. */
  void finishBatch() {
    lastNode = 0;
  }

  private void beginEntry(int type, int key, int writer, long detail) {
    begin(type);
    number(key);
    number(writer);
    number(detail);
  }

  private void real(double value) {
    eightBytes(Format.REAL, Double.doubleToRawLongBits(value));
  }

  private void entryRecord(int type, int key, int writer, long detail, @Nullable Object value) {
    beginEntry(type, key, writer, detail);
    if (value instanceof Double real) {
      real(real);
    } else if (value instanceof Long integer) {
      eightBytes(Format.INTEGER, integer);
    } else if (value instanceof Boolean truth) {
      put(truth ? Format.TRUE : Format.FALSE);
    } else if (value == null) {
      put(Format.NO_VALUE);
    } else {
      put(Format.TEXT);
      text(value.toString());
    }
  }

  private void beginAbout(int type, int node) {
    makeRoom(RECORD);
    size = about(type, node, lastNode, bytes, size);
    lastNode = node;
  }

  // This and the next take and give the place in the buffer, so that a loop can keep it in a
  // register.

  private static int about(int type, int node, int last, byte[] out, int at) {
    int which = node - last + Format.NEAR;
    if (which >= 0 && which < Format.FAR) {
      out[at] = (byte) (type | which);
      return at + 1;
    }
    out[at] = (byte) (type | Format.FAR);
    return number(node, out, at + 1);
  }

  private static int number(long value, byte[] out, int start) {
    int at = start;
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      out[at++] = (byte) (rest | 0x80);
    }
    out[at] = (byte) rest;
    return at + 1;
  }

  private void number(long value) {
    size = number(value, bytes, size);
  }

  private void begin(int type) {
    makeRoom(RECORD);
    put(type);
  }

  private void makeRoom(int needed) {
    if (size > bytes.length - needed) {
      grow(needed);
    }
  }

  private void grow(int needed) {
    if (size > limit - needed) {
      overflowed = true;
      size = 0;
    }
    if (size > bytes.length - needed) {
      bytes = Arrays.copyOf(bytes, Math.max(size + needed, Math.min(2 * bytes.length, limit)));
    }
  }

  private void put(int value) {
    bytes[size++] = (byte) value;
  }

  private <T> void code(List<T> constants, @Nullable T constant) {
    put(constant == null ? 0 : constants.indexOf(constant) + 1);
  }

  private void eightBytes(int tag, long bits) {
    put(tag);
    EIGHT_BYTES.set(bytes, size, bits);
    size += Long.BYTES;
  }

  private void text(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    makeRoom(encoded.length + RECORD);
    number(encoded.length);
    System.arraycopy(encoded, 0, bytes, size, encoded.length);
    size += encoded.length;
  }
}
