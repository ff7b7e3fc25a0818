package org.tickwood.monitor.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.monitor.trace.TraceEvents;

/**
 * Reads records, and hands on whole batches only. A batch ends with a tick, with the run, or where
 * the writer has caught up between two ticks.
 */
final class Decoder {
  /** The bytes are no record of this trace. */
  static final class Damage extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private static final TraceEvents IGNORED = new TraceEvents() {};

  private final int nodes;
  private final TraceEvents events;
  private int keys;
  private int lastNode;
  private boolean inTick;
  private boolean ended;
  private boolean isReloaded;

  Decoder(Outline outline, TraceEvents events) {
    this.nodes = outline.nodes().size();
    this.keys = outline.keys().size();
    this.events = events;
  }

  boolean hasEnded() {
    return ended;
  }

  /** Whether another header follows the end. */
  boolean isReloaded() {
    return isReloaded;
  }

  /** Takes the whole batches from a buffer, and leaves the rest in it. */
  void read(ByteBuffer in) {
    in.order(ByteOrder.LITTLE_ENDIAN);
    while (!ended && startsWithWholeBatch(in)) {
      ended = readBatch(in, events);
    }
  }

  private boolean startsWithWholeBatch(ByteBuffer in) {
    int start = in.position();
    int keysBefore = keys;
    try {
      readBatch(in, IGNORED);
      return true;
    } catch (BufferUnderflowException partial) {
      return false;
    } finally {
      in.position(start);
      keys = keysBefore;
    }
  }

  /** Gives whether the run has ended. */
  private boolean readBatch(ByteBuffer in, TraceEvents to) {
    lastNode = 0;
    inTick = false;
    while (true) {
      int type = Byte.toUnsignedInt(in.get());
      switch (type) {
        case Format.TICK_STARTED -> {
          expect(!inTick);
          inTick = true;
          to.tickStarted(number(in), number(in));
        }
        case Format.TICK_ENDED -> {
          expect(inTick);
          to.tickEnded(constant(in, Format.STATUSES));
          return false;
        }
        case Format.TICK_FAILED -> {
          expect(inTick);
          to.tickFailed(nodeOrNone(in), text(in));
          return false;
        }
        case Format.ENDED -> {
          to.ended(text(in));
          return true;
        }
        case Format.FELL_ASLEEP -> {
          expect(!inTick);
          long nanosToAlarm = number(in);
          to.fellAsleep(nanosToAlarm == 0 ? -1 : nanosToAlarm);
          return false;
        }
        case Format.CAUGHT_UP -> {
          expect(!inTick);
          to.caughtUp();
          return false;
        }
        case Format.RELOADED -> {
          isReloaded = true;
          to.reloaded();
        }
        case Format.STOPPING -> to.stopping(node(in), constant(in, Format.STOPS));
        case Format.HELD_BACK -> to.heldBack(node(in), node(in));
        case Format.TIME_PASSED -> to.timePassed(number(in));
        case Format.KEY_NAMED -> {
          int key = upTo(in, keys);
          keys = Math.max(keys, key + 1);
          to.keyNamed(key, text(in));
        }
        case Format.WROTE -> {
          int key = upTo(in, keys - 1);
          int writer = nodeOrNone(in);
          int seenBy = nodeOrNone(in);
          to.wrote(key, value(in), writer, seenBy);
        }
        case Format.RESTATED -> {
          int key = upTo(in, keys - 1);
          int writer = nodeOrNone(in);
          long tick = number(in);
          to.restated(key, value(in), writer, tick);
        }
        case Format.DROPPED -> to.dropped(number(in));
        default -> readAboutNode(type, in, to);
      }
    }
  }

  private void readAboutNode(int type, ByteBuffer in, TraceEvents to) {
    expect(type >= Format.ENTERED);
    int which = type & 0x0F;
    int node = which == Format.FAR ? nodeOrNone(in) : lastNode + which - Format.NEAR;
    expect(node >= 1 && node <= nodes);
    lastNode = node;
    switch (type & 0xF0) {
      case Format.ENTERED -> to.entered(node);
      case Format.RETURNED_RUNNING -> to.returned(node, Status.RUNNING);
      case Format.RETURNED_SUCCESS -> to.returned(node, Status.SUCCESS);
      case Format.RETURNED_FAILURE -> to.returned(node, Status.FAILURE);
      case Format.RETURNED_SKIPPED -> to.returned(node, Status.SKIPPED);
      case Format.SKIPPED -> to.skipped(node, constant(in, Format.SKIPS));
      case Format.HALTED -> to.halted(node, constantOrNone(in, Format.CAUSES), nodeOrNone(in));
      default -> to.evaluatedOffThread(node, constantOrNone(in, Format.STATUSES), number(in));
    }
  }

  private int node(ByteBuffer in) {
    int node = nodeOrNone(in);
    expect(node != 0);
    return node;
  }

  private int nodeOrNone(ByteBuffer in) {
    return upTo(in, nodes);
  }

  private static <T> T constant(ByteBuffer in, List<T> constants) {
    T constant = constantOrNone(in, constants);
    if (constant == null) {
      throw new Damage();
    }
    return constant;
  }

  private static <T> @Nullable T constantOrNone(ByteBuffer in, List<T> constants) {
    int code = upTo(in, constants.size());
    return code == 0 ? null : constants.get(code - 1);
  }

  private static @Nullable Object value(ByteBuffer in) {
    return switch (in.get()) {
      case Format.NO_VALUE -> null;
      case Format.FALSE -> false;
      case Format.TRUE -> true;
      case Format.INTEGER -> Long.valueOf(in.getLong());
      case Format.REAL -> Double.valueOf(in.getDouble());
      case Format.TEXT -> text(in);
      default -> throw new Damage();
    };
  }

  private static String text(ByteBuffer in) {
    int length = upTo(in, Recorder.CAPACITY);
    if (length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    byte[] encoded = new byte[length];
    in.get(encoded);
    return new String(encoded, UTF_8);
  }

  private static int upTo(ByteBuffer in, int most) {
    long number = number(in);
    expect(number <= most);
    return (int) number;
  }

  private static long number(ByteBuffer in) {
    long value = 0;
    for (int shift = 0; shift < 63; shift += 7) {
      byte next = in.get();
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw new Damage();
  }

  private static void expect(boolean holds) {
    if (!holds) {
      throw new Damage();
    }
  }
}
