package org.tickwood.ros2.transport;

import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Native buffers that any message fits in: one for each thread that receives at the same time. */
final class ReceiveBuffers {
  /** Fast DDS lets a message exceed its type's size by this much padding. */
  static final int PADDING = 3;

  private final int maxBytes;
  private final Queue<ByteBuffer> free = new ConcurrentLinkedQueue<>();

  ReceiveBuffers(int maxBytes) {
    this.maxBytes = maxBytes;
    giveBack(borrow());
  }

  ByteBuffer borrow() {
    ByteBuffer buffer = free.poll();
    return buffer == null ? ByteBuffer.allocateDirect(maxBytes + PADDING) : buffer;
  }

  void giveBack(ByteBuffer buffer) {
    free.add(buffer);
  }
}
