package org.tickwood.ros2.cdr;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The numbers of ROS. An unsigned one maps to a wider Java type, but for {@code uint64}. */
public enum Primitive {
  BOOL(1, boolean.class, Boolean.class),
  INT8(1, byte.class, Byte.class),
  INT16(2, short.class, Short.class),
  INT32(4, int.class, Integer.class),
  INT64(8, long.class, Long.class),
  FLOAT32(4, float.class, Float.class),
  FLOAT64(8, double.class, Double.class),
  UINT8(1, int.class, Integer.class),
  UINT16(2, int.class, Integer.class),
  UINT32(4, long.class, Long.class),
  UINT64(8, long.class, Long.class);

  private final int size;
  private final Class<?> javaType;
  private final Class<?> boxedType;

  Primitive(int size, Class<?> javaType, Class<?> boxedType) {
    this.size = size;
    this.javaType = javaType;
    this.boxedType = boxedType;
  }

  /** The primitive that an interface file calls so. */
  public static Optional<Primitive> named(String name) {
    String plain = name.equals("byte") || name.equals("char") ? "uint8" : name;
    return Arrays.stream(values()).filter(each -> each.rosName().equals(plain)).findFirst();
  }

  /** The signed primitive of a Java type. */
  static Optional<Primitive> of(Class<?> type) {
    return Arrays.stream(values()).filter(each -> each.isHeldBy(type)).findFirst();
  }

  public String rosName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** In bytes, which is also the alignment. */
  public int size() {
    return size;
  }

  public boolean isUnsigned() {
    return compareTo(UINT8) >= 0;
  }

  public Class<?> javaType() {
    return javaType;
  }

  public Class<?> boxedType() {
    return boxedType;
  }

  boolean isHeldBy(Class<?> type) {
    return type == javaType || type == boxedType;
  }

  Object get(ByteBuffer bytes, int at) {
    return switch (this) {
      case BOOL -> truth(bytes.get(at));
      case INT8 -> bytes.get(at);
      case INT16 -> bytes.getShort(at);
      case INT32 -> bytes.getInt(at);
      case INT64, UINT64 -> bytes.getLong(at);
      case FLOAT32 -> bytes.getFloat(at);
      case FLOAT64 -> bytes.getDouble(at);
      case UINT8 -> Byte.toUnsignedInt(bytes.get(at));
      case UINT16 -> Short.toUnsignedInt(bytes.getShort(at));
      case UINT32 -> Integer.toUnsignedLong(bytes.getInt(at));
    };
  }

  void put(ByteBuffer bytes, Object value) {
    switch (this) {
      case BOOL -> bytes.put((byte) ((Boolean) value ? 1 : 0));
      case INT8 -> bytes.put((Byte) value);
      case INT16 -> bytes.putShort((Short) value);
      case INT32 -> bytes.putInt((Integer) value);
      case INT64, UINT64 -> bytes.putLong((Long) value);
      case FLOAT32 -> bytes.putFloat((Float) value);
      case FLOAT64 -> bytes.putDouble((Double) value);
      case UINT8 -> bytes.put((byte) unsigned((Integer) value));
      case UINT16 -> bytes.putShort((short) unsigned((Integer) value));
      case UINT32 -> bytes.putInt((int) unsigned((Long) value));
    }
  }

  private long unsigned(long value) {
    if (value >>> (Byte.SIZE * size) != 0) {
      throw new CdrException(value + " is out of range for " + rosName());
    }
    return value;
  }

  private static boolean truth(byte value) {
    if (value != 0 && value != 1) {
      throw new CdrException("a bool is " + Byte.toUnsignedInt(value) + ", not 0 or 1");
    }
    return value == 1;
  }
}
