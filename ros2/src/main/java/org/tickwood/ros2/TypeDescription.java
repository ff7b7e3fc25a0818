package org.tickwood.ros2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.RecordComponent;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.ros2.cdr.FieldType;
import org.tickwood.ros2.cdr.RosType;

/**
 * A message type's name and fields as ROS sees them, and the hash that endpoints announce from Iron
 * on. That is RIHS01 of REP 2011: the SHA-256 of the description as JSON, which must equal the text
 * of rosidl_generator_type_description to the last space.
 *
 * @param name empty for a nested record that has no {@link RosType}
 */
record TypeDescription(String name, List<Field> fields) {
  record Field(String name, FieldType type, @Nullable TypeDescription nested) {}

  /** IDL has no empty structure, so ROS gives one this field. */
  private static final Field PLACEHOLDER =
      new Field("structure_needs_at_least_one_member", FieldType.parse("uint8"), null);

  /** The description of a topic's record, which must carry its name. */
  static TypeDescription of(Class<? extends Record> message) {
    if (nameOf(message).isEmpty()) {
      throw new IllegalArgumentException(
          message.getSimpleName() + " needs its ROS name, as in @RosType(\"pkg/msg/Name\")");
    }
    return of(nameOf(message), message);
  }

  /** The record must have passed {@code Codec.of}. */
  static TypeDescription of(String name, Class<?> message) {
    List<Field> fields =
        Arrays.stream(message.getRecordComponents()).map(TypeDescription::fieldOf).toList();
    return new TypeDescription(name, fields.isEmpty() ? List.of(PLACEHOLDER) : fields);
  }

  private static String nameOf(Class<?> message) {
    RosType type = message.getAnnotation(RosType.class);
    return type == null ? "" : type.value();
  }

  private static Field fieldOf(RecordComponent component) {
    Class<?> element = FieldType.elementClass(component);
    // This undoes the generator's spelling: camel case, and '_' after a name that Java has taken.
    String name = component.getName().replaceAll("(?=[A-Z])", "_").replaceFirst("_$", "");
    return new Field(
        name.toLowerCase(Locale.ROOT),
        FieldType.of(component),
        element.isRecord() ? of(nameOf(element), element) : null);
  }

  /** This type with one more field, as ROS wraps an action's goal, result and feedback. */
  TypeDescription with(String field, TypeDescription nested) {
    Field last = new Field(field, FieldType.parse("Message"), nested);
    return new TypeDescription(name, Stream.concat(fields.stream(), Stream.of(last)).toList());
  }

  /** Empty if a nested type has no name, since a guess would give a hash that no peer has. */
  Optional<String> hash() {
    Map<String, String> referenced = new TreeMap<>();
    describeNested(referenced);
    if (referenced.containsKey("")) {
      return Optional.empty();
    }
    String text =
        "{\"type_description\": %s, \"referenced_type_descriptions\": [%s]}"
            .formatted(json(), String.join(", ", referenced.values()));
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return Optional.of("RIHS01_" + HexFormat.of().formatHex(digest));
    } catch (NoSuchAlgorithmException e) {
      throw new LinkageError("every JVM has SHA-256", e);
    }
  }

  private void describeNested(Map<String, String> byName) {
    for (Field field : fields) {
      TypeDescription nested = field.nested();
      if (nested != null && byName.putIfAbsent(nested.name, nested.json()) == null) {
        nested.describeNested(byName);
      }
    }
  }

  private String json() {
    return fields.stream()
        .map(TypeDescription::json)
        .collect(Collectors.joining(", ", "{\"type_name\": \"" + name + "\", \"fields\": [", "]}"));
  }

  private static String json(Field field) {
    FieldType type = field.type();
    TypeDescription nested = field.nested();
    return """
    {"name": "%s", "type": {"type_id": %s, "capacity": %s, "string_capacity": %s, \
    "nested_type_name": "%s"}}\
    """
        .formatted(
            field.name(),
            elementId(type) + shapeOffset(type),
            capacity(type.length()),
            capacity(type.stringBound()),
            nested == null ? "" : nested.name);
  }

  private static int capacity(int bound) {
    return bound == FieldType.UNBOUNDED ? 0 : bound;
  }

  /** The constants of type_description_interfaces/msg/FieldType. */
  private static int elementId(FieldType type) {
    return switch (type.element()) {
      case "int8" -> 2;
      case "uint8", "char" -> 3;
      case "int16" -> 4;
      case "uint16" -> 5;
      case "int32" -> 6;
      case "uint32" -> 7;
      case "int64" -> 8;
      case "uint64" -> 9;
      case "float32" -> 10;
      case "float64" -> 11;
      case "bool" -> 15;
      case "byte" -> 16;
      case "string" -> type.stringBound() == FieldType.UNBOUNDED ? 17 : 21;
      default -> 1;
    };
  }

  private static int shapeOffset(FieldType type) {
    return switch (type.shape()) {
      case SINGLE -> 0;
      case ARRAY -> 48;
      case SEQUENCE -> type.length() == FieldType.UNBOUNDED ? 144 : 96;
    };
  }
}
