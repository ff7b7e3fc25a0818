package org.tickwood.monitor.groot2;

import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;

/** The numbers and records that the monitor protocol and {@code .btlog} files share. */
final class Protocol {
  static final byte VERSION = 2;
  static final int REQUEST_HEADER = 6;
  static final int REPLY_HEADER = 22;
  static final int TRANSITION = 9;
  static final long TIME_MASK = 0xFFFF_FFFF_FFFFL;
  static final int MOST_NODES = 0xFFFF;

  static final int IDLE = 0;
  static final int RUNNING = 1;
  static final int SUCCESS = 2;
  static final int FAILURE = 3;
  static final int SKIPPED = 4;

  /** In a list of statuses, an idle node has this plus the code that it had before. */
  static final int IDLE_AFTER = 10;

  private Protocol() {}

  /** Null for IDLE, and for what is no code. */
  static @Nullable Status status(int code) {
    return switch (code) {
      case RUNNING -> Status.RUNNING;
      case SUCCESS -> Status.SUCCESS;
      case FAILURE -> Status.FAILURE;
      case SKIPPED -> Status.SKIPPED;
      default -> null;
    };
  }

  static ByteBuffer buffer(int size) {
    return reading(new byte[size]);
  }

  static ByteBuffer reading(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  static byte[] header(char letter) {
    int id = ThreadLocalRandom.current().nextInt();
    return buffer(REQUEST_HEADER).put(VERSION).put((byte) letter).putInt(id).array();
  }

  static byte[] transition(long micros, int uid, int code) {
    long timeAndUid = (micros & TIME_MASK) | ((long) uid << 48);
    return buffer(TRANSITION).putLong(timeAndUid).put((byte) code).array();
  }

  static long epochMicros() {
    return ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
  }

  /**
   * JeroMQ's threads recover from some races, as when a socket closes, and by default print a stack
   * trace for each.
   */
  static ZContext context() {
    ZContext context = new ZContext();
    context.setNotificationExceptionHandler(
        (thread, e) ->
            System.getLogger(Protocol.class.getName()).log(Level.DEBUG, thread.getName(), e));
    return context;
  }

  /** Every frame of the next message; none if the socket's timeout came first. */
  static List<byte[]> receive(ZMQ.Socket socket) {
    List<byte[]> frames = new ArrayList<>();
    for (byte[] frame = socket.recv(); frame != null; frame = socket.recv()) {
      frames.add(frame);
      if (!socket.hasReceiveMore()) {
        break;
      }
    }
    return frames;
  }

  static void send(ZMQ.Socket socket, byte[] first, byte @Nullable [] second) {
    if (second == null) {
      socket.send(first);
    } else {
      socket.sendMore(first);
      socket.send(second);
    }
  }

  static String endpoint(String host, int port) {
    return "tcp://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }
}
