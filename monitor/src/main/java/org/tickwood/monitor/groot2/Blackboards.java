package org.tickwood.monitor.groot2;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.Value;
import org.msgpack.value.ValueFactory;
import org.tickwood.monitor.recording.Values;

/** Blackboards as the protocol packs them: for each blackboard's name, a map of its entries. */
final class Blackboards {
  static {
    // Else the library uses sun.misc.Unsafe, for which newer JVMs print a warning.
    System.getProperties().putIfAbsent("msgpack.universal-buffer", "true");
  }

  private Blackboards() {}

  static byte[] pack(Map<String, Map<String, Object>> blackboards) {
    try (MessageBufferPacker packer = MessagePack.newDefaultBufferPacker()) {
      packer.packValue(value(blackboards));
      return packer.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Values are as a trace holds them. An entry that its sender could not pack is left out. */
  static Map<String, Map<String, Object>> unpack(byte[] packed) throws IOException {
    Map<String, Map<String, Object>> blackboards = new HashMap<>();
    try (MessageUnpacker unpacker = MessagePack.newDefaultUnpacker(packed)) {
      // Skipping allocates nothing, so it finds a false length before one is believed.
      unpacker.skipValue();
    } catch (MessagePackException e) {
      throw new IOException("its blackboards are not MessagePack", e);
    }
    try (MessageUnpacker unpacker = MessagePack.newDefaultUnpacker(packed)) {
      fields(unpacker.unpackValue())
          .forEach(
              (name, entries) -> {
                Map<String, Object> values = new TreeMap<>();
                fields(entries).forEach((key, value) -> values.put(key, shown(value)));
                blackboards.put(name, values);
              });
    }
    return blackboards;
  }

  private static Map<String, Value> fields(Value value) {
    Map<String, Value> fields = new HashMap<>();
    if (value.isMapValue()) {
      value.asMapValue().map().forEach((key, field) -> fields.put(key.toString(), field));
    }
    fields.values().removeIf(Value::isNilValue);
    return fields;
  }

  private static Object shown(Value value) {
    if (value.isBooleanValue()) {
      return value.asBooleanValue().getBoolean();
    }
    if (value.isIntegerValue() && value.asIntegerValue().isInLongRange()) {
      return value.asIntegerValue().toLong();
    }
    if (value.isFloatValue()) {
      return value.asFloatValue().toDouble();
    }
    return Values.shortened(value.toString());
  }

  private static Value value(Object value) {
    if (value instanceof Map<?, ?> map) {
      ValueFactory.MapBuilder fields = ValueFactory.newMapBuilder();
      map.forEach((name, field) -> fields.put(value(name), value(field)));
      return map.isEmpty() ? ValueFactory.newNil() : fields.build();
    }
    if (value instanceof Boolean truth) {
      return ValueFactory.newBoolean(truth);
    }
    if (value instanceof Long integer) {
      return ValueFactory.newInteger(integer);
    }
    return value instanceof Double real
        ? ValueFactory.newFloat(real)
        : ValueFactory.newString(value.toString());
  }
}
