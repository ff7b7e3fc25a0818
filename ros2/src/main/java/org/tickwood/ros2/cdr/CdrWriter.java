package org.tickwood.ros2.cdr;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Builds one payload: the encapsulation header, then little-endian values. */
public final class CdrWriter {
  private ByteBuffer bytes = ByteBuffer.allocate(128).order(ByteOrder.LITTLE_ENDIAN);

  public CdrWriter() {
    bytes.put(1, CdrReader.LITTLE_ENDIAN).position(CdrReader.HEADER_BYTES);
  }

  public CdrWriter writeLong(long value) {
    reserve(Long.BYTES, Long.BYTES).putLong(value);
    return this;
  }

  /** Writes the bytes of an array of fixed length. */
  public CdrWriter writeBytes(byte[] values) {
    reserve(1, values.length).put(values);
    return this;
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes.array(), bytes.position());
  }

  /** Pads to the alignment, and returns a buffer with room for so many more bytes. */
  ByteBuffer reserve(int alignment, int count) {
    int start = CdrReader.aligned(bytes.position(), alignment);
    int end = Math.addExact(start, count);
    if (end > bytes.capacity()) {
      byte[] larger = Arrays.copyOf(bytes.array(), Math.max(end, 2 * bytes.capacity()));
      bytes = ByteBuffer.wrap(larger).order(ByteOrder.LITTLE_ENDIAN);
    }
    return bytes.position(start);
  }
}
