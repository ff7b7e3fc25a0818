package org.tickwood.ros2.cdr;

/** Writes and reads the values of one type. Both throw {@link CdrException}. */
public interface Codec<T> {
  /**
   * The codec of a record, whose components are the message's fields in order.
   *
   * @throws IllegalArgumentException if a component has no ROS type
   */
  static <T extends Record> Codec<T> of(Class<T> type) {
    return RecordCodec.of(type);
  }

  void write(CdrWriter out, T value);

  T read(CdrReader in);

  default byte[] encode(T value) {
    CdrWriter out = new CdrWriter();
    write(out, value);
    return out.toBytes();
  }

  default T decode(byte[] payload) {
    CdrReader in = new CdrReader(payload);
    T value = read(in);
    in.expectEnd();
    return value;
  }
}
