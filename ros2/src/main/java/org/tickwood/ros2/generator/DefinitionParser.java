package org.tickwood.ros2.generator;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.ros2.cdr.FieldType;
import org.tickwood.ros2.generator.Definition.Constant;
import org.tickwood.ros2.generator.Definition.Field;
import org.tickwood.ros2.generator.Definition.Part;

/** Reads the text of one interface file. */
final class DefinitionParser {
  static final Map<String, List<String>> PARTS =
      Map.of(
          "msg", List.of(""),
          "srv", List.of("Request", "Response"),
          "action", List.of("Goal", "Result", "Feedback"));

  /** A Java constructor takes 254 parameters, of which a long or a double counts as two. */
  private static final int MOST_PARAMETER_SLOTS = 254;

  private static final Pattern CONSTANT = Pattern.compile("(\\S+)\\s+(\\w+)\\s*=\\s*(.*)");
  private static final Pattern FIELD = Pattern.compile("(\\S+)\\s+(\\S+)\\s*(.*)");
  private static final Map<String, String> FROM_ROS_1 =
      Map.of("time", "builtin_interfaces/Time", "duration", "builtin_interfaces/Duration");

  private final TypeName name;
  private final List<Part> parts = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private int slots;

  private DefinitionParser(TypeName name) {
    this.name = name;
    startPart();
  }

  static Definition parse(TypeName name, Path file, String text) {
    DefinitionParser parser = new DefinitionParser(name);
    List<String> lines = text.replaceFirst("^\uFEFF", "").lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String place = file + ":" + (i + 1);
      try {
        // As in rosidl, a comment starts at any '#', even between quotes.
        parser.read(lines.get(i).replaceFirst("(?s)#.*", "").strip(), place);
      } catch (IllegalArgumentException e) {
        throw new InterfaceException(place, String.valueOf(e.getMessage()));
      }
    }
    int separators = Objects.requireNonNull(PARTS.get(name.kind())).size() - 1;
    if (parser.parts.size() - 1 != separators) {
      throw new InterfaceException(
          file,
          "it has %s lines of '---', where .%s files have %s"
              .formatted(parser.parts.size() - 1, name.kind(), separators));
    }
    return new Definition(name, parser.parts);
  }

  private void startPart() {
    parts.add(new Part(new ArrayList<>(), new ArrayList<>()));
    names.clear();
    slots = 0;
  }

  private void read(String line, String place) {
    Part part = parts.get(parts.size() - 1);
    Matcher constant = CONSTANT.matcher(line);
    Matcher field = FIELD.matcher(line);
    if (line.equals("---")) {
      startPart();
    } else if (constant.matches()) {
      part.constants().add(constant(type(constant.group(1)), constant.group(2), constant.group(3)));
    } else if (field.matches()) {
      part.fields().add(field(type(field.group(1)), field.group(2), field.group(3), place));
    } else if (!line.isEmpty()) {
      throw new IllegalArgumentException("expected a type and a name, as in 'float64 x'");
    }
  }

  private static FieldType type(String text) {
    FieldType type = FieldType.parse(text);
    if (type.element().equals("wstring")) {
      throw new IllegalArgumentException(
          "wstring is not supported, since the middlewares encode it differently");
    }
    if (FROM_ROS_1.containsKey(type.element())) {
      throw new IllegalArgumentException(
          type.element() + " is from ROS 1; use " + FROM_ROS_1.get(type.element()));
    }
    return type;
  }

  private Constant constant(FieldType type, String constant, String value) {
    claim(constant, "[A-Z][A-Z0-9_]*", "a constant's name is in upper case");
    if (type.shape() != FieldType.Shape.SINGLE) {
      throw new IllegalArgumentException("a constant cannot be an array");
    }
    return new Constant(type, constant, Literals.of(type, value));
  }

  private Field field(FieldType type, String field, String byDefault, String place) {
    claim(
        field, "(?!.*__|.*_$)[a-z][a-z0-9_]*", "a field's name is lower-case words joined by '_'");
    boolean isWide =
        type.shape() == FieldType.Shape.SINGLE
            && type.primitive()
                .filter(each -> each.javaType() == long.class || each.javaType() == double.class)
                .isPresent();
    slots += isWide ? 2 : 1;
    if (slots > MOST_PARAMETER_SLOTS) {
      throw new IllegalArgumentException("more fields than a Java record can have");
    }
    boolean isMessage = type.primitive().isEmpty() && !type.isString();
    return new Field(
        type,
        isMessage ? name.referenceTo(type.element()) : null,
        field,
        byDefault.isEmpty() ? null : Literals.of(type, byDefault),
        place);
  }

  private void claim(String member, String syntax, String rule) {
    if (!member.matches(syntax)) {
      throw new IllegalArgumentException("'" + member + "' is not allowed: " + rule);
    }
    if (!names.add(member)) {
      throw new IllegalArgumentException("'" + member + "' is defined twice");
    }
  }
}
