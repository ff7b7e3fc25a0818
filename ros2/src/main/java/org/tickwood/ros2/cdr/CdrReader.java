package org.tickwood.ros2.cdr;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads one payload of either byte order, and trusts no length in it. */
public final class CdrReader {
  /** The encapsulation header: two bytes that name the encoding, and two of options. */
  public static final int HEADER_BYTES = 4;

  static final byte LITTLE_ENDIAN = 1;
  private static final byte BIG_ENDIAN = 0;

  /** DDS rounds a payload up to a multiple of four bytes. */
  private static final int MOST_PADDING = 3;

  private final ByteBuffer bytes;

  /** The payload must not change afterwards, since lists of numbers are views of it. */
  public CdrReader(byte[] payload) {
    if (payload.length < HEADER_BYTES) {
      throw new CdrException("the message ends within its header");
    }
    if (payload[0] != 0 || (payload[1] != LITTLE_ENDIAN && payload[1] != BIG_ENDIAN)) {
      throw new CdrException(
          "the encapsulation is %02x%02x, not plain CDR".formatted(payload[0], payload[1]));
    }
    ByteOrder order = payload[1] == BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    // A sender that pads may say by how much. Those zeros must not pass for a missing last field.
    int padding = payload.length % Integer.BYTES == 0 ? payload[3] & MOST_PADDING : 0;
    int end = Math.max(HEADER_BYTES, payload.length - padding);
    bytes = ByteBuffer.wrap(payload, 0, end).order(order).position(HEADER_BYTES);
  }

  public long readLong() {
    return bytes.getLong(skip(Long.BYTES, Long.BYTES));
  }

  /** Reads an array of fixed length. */
  public byte[] readBytes(int count) {
    int at = skip(1, count);
    byte[] values = new byte[count];
    bytes.get(at, values);
    return values;
  }

  /** More bytes after the last value mean that the sender has another definition. */
  public void expectEnd() {
    if (bytes.remaining() > MOST_PADDING) {
      throw new CdrException(
          bytes.remaining()
              + " bytes follow the last field: the sender defines this type otherwise");
    }
  }

  Object read(Primitive primitive) {
    return primitive.get(bytes, skip(primitive.size(), primitive.size()));
  }

  /** Reads the length of a string or a sequence. Every element takes at least one byte. */
  int readLength() {
    long length = (Long) read(Primitive.UINT32);
    if (length > bytes.remaining()) {
      throw new CdrException("a length of " + length + " runs past the end of the message");
    }
    return (int) length;
  }

  /** The bytes of so many values of one size. No values need no alignment. */
  ByteBuffer readPacked(int size, int count) {
    int at = skip(count == 0 ? 1 : size, (long) size * count);
    return bytes.slice(at, size * count).order(bytes.order());
  }

  private int skip(int alignment, long count) {
    int start = aligned(bytes.position(), alignment);
    if (start + count > bytes.limit()) {
      throw new CdrException("the message ends too early");
    }
    bytes.position(start + (int) count);
    return start;
  }

  /** Alignment counts from the end of the header. */
  static int aligned(int position, int alignment) {
    return position + ((HEADER_BYTES - position) & (alignment - 1));
  }
}
