package org.tickwood.kotlin;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A Protocol Buffers message, whose fields are read by their numbers. */
final class Message {
  static final Message EMPTY = new Message(ByteBuffer.allocate(0));

  private static final int VARINT = 0;
  private static final int FIXED_64 = 1;
  private static final int DELIMITED = 2;
  private static final int FIXED_32 = 5;

  /** Each value is an Integer or a ByteBuffer. */
  private final Map<Integer, List<Object>> fields = new HashMap<>();

  /** Reads all that remains. */
  Message(ByteBuffer bytes) {
    while (bytes.hasRemaining()) {
      int tag = varint(bytes);
      Object value =
          switch (tag & 7) {
            case VARINT -> varint(bytes);
            case FIXED_64 -> take(bytes, Long.BYTES);
            case DELIMITED -> take(bytes, varint(bytes));
            case FIXED_32 -> take(bytes, Integer.BYTES);
            default -> throw new IllegalArgumentException("no field has the tag " + tag);
          };
      fields.computeIfAbsent(tag >>> 3, number -> new ArrayList<>()).add(value);
    }
  }

  /** Reads a message that follows its length. */
  static Message delimited(ByteBuffer bytes) {
    return new Message(take(bytes, varint(bytes)));
  }

  private static ByteBuffer take(ByteBuffer bytes, int length) {
    ByteBuffer part = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length);
    return part;
  }

  private static int varint(ByteBuffer bytes) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes.get();
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return (int) value;
      }
    }
  }

  boolean has(int field) {
    return fields.containsKey(field);
  }

  int number(int field, int byDefault) {
    return has(field) ? numbers(field).get(0) : byDefault;
  }

  /** The values of a repeated field, packed or not. */
  List<Integer> numbers(int field) {
    List<Integer> numbers = new ArrayList<>();
    for (Object value : fields.getOrDefault(field, List.of())) {
      if (value instanceof ByteBuffer packed) {
        for (ByteBuffer rest = packed.duplicate(); rest.hasRemaining(); ) {
          numbers.add(varint(rest));
        }
      } else {
        numbers.add((Integer) value);
      }
    }
    return numbers;
  }

  /** Empty if the field is absent. */
  Message message(int field) {
    return has(field) ? messages(field).get(0) : EMPTY;
  }

  List<Message> messages(int field) {
    return fields.getOrDefault(field, List.of()).stream()
        .map(value -> new Message(((ByteBuffer) value).duplicate()))
        .toList();
  }
}
