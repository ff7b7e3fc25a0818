package org.tickwood.saving;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.state.Fields;
import org.tickwood.wiring.Fault;

/** Reads what a {@link ValueWriter} wrote, and keeps the checksum. */
final class ValueReader {
  private final Codecs codecs;
  private final JsonParser json;
  private final Checksum checksum = new Checksum();

  ValueReader(Codecs codecs, JsonParser json) {
    this.codecs = codecs;
    this.json = json;
  }

  String checksum() {
    return checksum.text();
  }

  /** The name of the next member, or null at the end of its object. */
  @Nullable String nextName() throws IOException {
    String name = json.nextFieldName();
    if (name == null) {
      checksum.add(Checksum.END);
    } else {
      checksum.add(name);
    }
    return name;
  }

  void startObject() throws IOException {
    expect(json.nextToken() == JsonToken.START_OBJECT, "an object");
    checksum.add(Checksum.OBJECT_START);
  }

  void startArray() throws IOException {
    expect(json.nextToken() == JsonToken.START_ARRAY, "a list");
    checksum.add(Checksum.ARRAY_START);
  }

  void endArray() throws IOException {
    expect(json.nextToken() == JsonToken.END_ARRAY, "the end of the list");
    checksum.add(Checksum.END);
  }

  String text() throws IOException {
    expect(json.nextToken() == JsonToken.VALUE_STRING, "text in quotes");
    return currentText();
  }

  long whole() throws IOException {
    expect(json.nextToken() == JsonToken.VALUE_NUMBER_INT, "a whole number");
    return currentWhole();
  }

  private void expect(boolean holds, String what) throws IOException {
    if (!holds) {
      String found = json.hasCurrentToken() ? json.getText() : "the end of the file";
      throw new Fault("expected " + what + ", but found " + found);
    }
  }

  private String currentText() throws IOException {
    String text = json.getText();
    checksum.add(text);
    return text;
  }

  private long currentWhole() throws IOException {
    long number = json.getLongValue();
    checksum.add(number);
    return number;
  }

  /** Codecs count times from {@code now}. */
  @Nullable Object value(long now) throws IOException {
    return current(json.nextToken(), now);
  }

  private @Nullable Object current(JsonToken token, long now) throws IOException {
    return switch (token) {
      case VALUE_NUMBER_INT -> currentWhole();
      case VALUE_NUMBER_FLOAT -> currentReal();
      case VALUE_STRING -> currentText();
      case VALUE_TRUE -> counted(Checksum.TRUE, true);
      case VALUE_FALSE -> counted(Checksum.FALSE, false);
      case START_OBJECT -> object(now);
      case START_ARRAY -> list(now);
      default -> counted(Checksum.NULL, null);
    };
  }

  private double currentReal() throws IOException {
    double real = json.getDoubleValue();
    checksum.add(real);
    return real;
  }

  private @Nullable Object counted(int token, @Nullable Object value) {
    checksum.add(token);
    return value;
  }

  private Object list(long now) throws IOException {
    checksum.add(Checksum.ARRAY_START);
    List<@Nullable Object> items = new ArrayList<>();
    for (JsonToken next = json.nextToken(); next != JsonToken.END_ARRAY; next = json.nextToken()) {
      Object item = current(next, now);
      boolean isInt =
          next == JsonToken.VALUE_NUMBER_INT && item instanceof Long it && it == it.intValue();
      items.add(isInt ? (Object) json.getIntValue() : item);
    }
    checksum.add(Checksum.END);
    return items.stream().toList();
  }

  private Object object(long now) throws IOException {
    checksum.add(Checksum.OBJECT_START);
    Fields fields = new Fields(now);
    Codec codec = null;
    for (String name = nextName(); name != null; name = nextName()) {
      if (name.equals(Fields.CLASS)) {
        codec = codecs.named(text());
      } else {
        fields.values().put(name, value(now));
      }
    }
    if (codec == null) {
      return fields;
    }
    Object restored = codec.restore().apply(fields);
    if (restored == null) {
      throw new Fault("the codec '" + codec.name() + "' gave null");
    }
    return restored;
  }
}
