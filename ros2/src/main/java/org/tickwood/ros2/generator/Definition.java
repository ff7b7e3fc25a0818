package org.tickwood.ros2.generator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.ros2.cdr.FieldType;

/** One interface file: a part for a message, two for a service, three for an action. */
record Definition(TypeName name, List<Part> parts) {
  record Part(List<Constant> constants, List<Field> fields) {}

  /** The value is a Java expression. */
  record Constant(FieldType type, String name, String value) {}

  /**
   * One field.
   *
   * @param message what it holds, unless that is a primitive or a string
   * @param byDefault a Java expression, if the file gives a default
   * @param place its file and line
   */
  record Field(
      FieldType type,
      @Nullable TypeName message,
      String name,
      @Nullable String byDefault,
      String place) {}
}
