package org.tickwood.saving;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.Fields;
import org.tickwood.plan.Immutability;
import org.tickwood.wiring.Fault;

/**
 * Writes Java values as JSON, and keeps the checksum. A plain whole number is a Long, but in a list
 * it is an Integer if it fits one. A plain array is a list that cannot be changed. Every other
 * object names its codec.
 */
final class ValueWriter {
  private final Codecs codecs;
  private final JsonGenerator json;
  private final Checksum checksum = new Checksum();

  ValueWriter(Codecs codecs, JsonGenerator json) {
    this.codecs = codecs;
    this.json = json;
  }

  String checksum() {
    return checksum.text();
  }

  void name(String name) throws IOException {
    checksum.add(name);
    json.writeFieldName(name);
  }

  void text(String text) throws IOException {
    checksum.add(text);
    json.writeString(text);
  }

  void whole(long number) throws IOException {
    checksum.add(number);
    json.writeNumber(number);
  }

  void startObject() throws IOException {
    checksum.add(Checksum.OBJECT_START);
    json.writeStartObject();
  }

  void endObject() throws IOException {
    checksum.add(Checksum.END);
    json.writeEndObject();
  }

  void startArray() throws IOException {
    checksum.add(Checksum.ARRAY_START);
    json.writeStartArray();
  }

  void endArray() throws IOException {
    checksum.add(Checksum.END);
    json.writeEndArray();
  }

  /** Codecs count times from {@code now}. */
  void value(@Nullable Object value, long now) throws IOException {
    if (value instanceof Long whole) {
      whole(whole);
    } else if (value instanceof Double real && Double.isFinite(real)) {
      checksum.add(real.doubleValue());
      json.writeNumber(real.doubleValue());
    } else if (value instanceof String text) {
      text(text);
    } else if (value instanceof Boolean truth) {
      checksum.add(truth ? Checksum.TRUE : Checksum.FALSE);
      json.writeBoolean(truth);
    } else if (value == null) {
      checksum.add(Checksum.NULL);
      json.writeNull();
    } else if (json.getOutputContext().getNestingDepth() > Format.MOST_LEVELS) {
      throw new Fault(
          "its value holds itself, or has more than " + Format.MOST_LEVELS + " levels of objects");
    } else if (value instanceof Fields fields) {
      startObject();
      members(fields, now);
    } else if (value instanceof List<?> items && Immutability.isUnmodifiable(items)) {
      list(items, now);
    } else {
      coded(value, now);
    }
  }

  private void list(List<?> items, long now) throws IOException {
    startArray();
    for (Object item : items) {
      if (item instanceof Integer whole) {
        whole(whole);
      } else if (item instanceof Long small && small == small.intValue()) {
        coded(small, now);
      } else {
        value(item, now);
      }
    }
    endArray();
  }

  private void coded(Object value, long now) throws IOException {
    Codec codec = codecs.of(value);
    Fields fields = new Fields(now);
    codec.save().accept(value, fields);
    startObject();
    name(Fields.CLASS);
    text(codec.name());
    members(fields, now);
  }

  private void members(Fields fields, long now) throws IOException {
    for (Map.Entry<String, @Nullable Object> member : fields.values().entrySet()) {
      name(member.getKey());
      value(member.getValue(), now);
    }
    endObject();
  }
}
