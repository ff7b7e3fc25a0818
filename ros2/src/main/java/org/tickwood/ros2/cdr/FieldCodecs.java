package org.tickwood.ros2.cdr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The codecs of everything but records. */
final class FieldCodecs {
  private FieldCodecs() {}

  static void writePresent(Codec<Object> codec, CdrWriter out, @Nullable Object value) {
    if (value == null) {
      throw new CdrException("null cannot be sent");
    }
    codec.write(out, value);
  }

  private static void writeLength(CdrWriter out, int length) {
    out.reserve(Integer.BYTES, Integer.BYTES).putInt(length);
  }

  record OfPrimitive(Primitive primitive) implements Codec<Object> {
    @Override
    public void write(CdrWriter out, Object value) {
      primitive.put(out.reserve(primitive.size(), primitive.size()), value);
    }

    @Override
    public Object read(CdrReader in) {
      return in.read(primitive);
    }
  }

  /** UTF-8 with a closing zero byte, which the length counts. */
  record OfString(FieldType type) implements Codec<Object> {
    @Override
    public void write(CdrWriter out, Object value) {
      String text = (String) value;
      if (text.indexOf(0) >= 0) {
        throw new CdrException("a string holds a zero character, where C would cut it");
      }
      try {
        ByteBuffer encoded = UTF_8.newEncoder().encode(CharBuffer.wrap(text));
        int count = encoded.remaining();
        type.checkStringBytes(count);
        writeLength(out, count + 1);
        out.reserve(1, count + 1).put(encoded).put((byte) 0);
      } catch (CharacterCodingException e) {
        throw new CdrException("a string holds half of a surrogate pair");
      }
    }

    @Override
    public Object read(CdrReader in) {
      int count = in.readLength() - 1;
      if (count < 0) {
        return "";
      }
      type.checkStringBytes(count);
      ByteBuffer encoded = in.readPacked(1, count + 1);
      if (encoded.get(count) != 0) {
        throw new CdrException("a string lacks its closing zero");
      }
      try {
        return UTF_8.newDecoder().decode(encoded.limit(count)).toString();
      } catch (CharacterCodingException e) {
        throw new CdrException("a string is not UTF-8");
      }
    }
  }

  record OfList(FieldType type, Codec<Object> element) implements Codec<Object> {
    @Override
    public void write(CdrWriter out, Object value) {
      List<?> values = (List<?>) value;
      type.checkLength(values.size());
      if (type.shape() == FieldType.Shape.SEQUENCE) {
        writeLength(out, values.size());
      }
      for (Object each : values) {
        writePresent(element, out, each);
      }
    }

    @Override
    public Object read(CdrReader in) {
      int count = type.shape() == FieldType.Shape.SEQUENCE ? in.readLength() : type.length();
      type.checkLength(count);
      // Any bytes are a number, but not any are a bool, so those are checked one by one.
      if (element instanceof OfPrimitive number && number.primitive() != Primitive.BOOL) {
        // A view of the bytes, so that a map or a scan is neither boxed nor copied.
        Primitive primitive = number.primitive();
        ByteBuffer bytes = in.readPacked(primitive.size(), count);
        return Collections.unmodifiableList(
            new ReceivedList(count, index -> primitive.get(bytes, index * primitive.size())));
      }
      List<Object> values = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        values.add(element.read(in));
      }
      return Collections.unmodifiableList(new ReceivedList(count, values::get));
    }
  }
}
