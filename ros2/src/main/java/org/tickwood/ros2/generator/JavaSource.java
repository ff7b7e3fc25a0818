package org.tickwood.ros2.generator;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tickwood.ros2.cdr.FieldType;
import org.tickwood.ros2.cdr.FieldType.Shape;
import org.tickwood.ros2.cdr.Primitive;
import org.tickwood.ros2.generator.Definition.Constant;
import org.tickwood.ros2.generator.Definition.Field;
import org.tickwood.ros2.generator.Definition.Part;

/** Writes the Java file of one definition. */
final class JavaSource {
  private final TypeName name;
  private final Function<TypeName, String> packages;
  private final Set<String> imports = new TreeSet<>();

  private JavaSource(TypeName name, Function<TypeName, String> packages) {
    this.name = name;
    this.packages = packages;
  }

  /** The function gives the Java package of each type. */
  static String of(Definition definition, Function<TypeName, String> packages) {
    TypeName name = definition.name();
    JavaSource source = new JavaSource(name, packages);
    String body =
        name.kind().equals("msg")
            ? source.message(definition.parts().get(0))
            : source.holder(definition.parts());
    return """
    package %s;

    %s
    /** Generated from %s.%s. */
    %s\
    """
        .formatted(
            packages.apply(name),
            source.imports.stream().map("import %s;\n"::formatted).collect(Collectors.joining()),
            name,
            name.kind(),
            body);
  }

  static String packageInfo(String javaPackage, TypeName member) {
    return """
    /** Generated from %s/%s. */
    @NullMarked
    package %s;

    import org.jspecify.annotations.NullMarked;
    """
        .formatted(member.rosPackage(), member.kind(), javaPackage);
  }

  private String message(Part part) {
    return rosType(name.toString()) + "\n" + record(name.javaName(), part);
  }

  /** A service or an action: its records, and the constant that names them together. */
  private String holder(List<Part> parts) {
    String type = name.kind().equals("srv") ? "ServiceType" : "ActionType";
    imports.add("org.tickwood.ros2." + type);
    List<String> records = Objects.requireNonNull(DefinitionParser.PARTS.get(name.kind()));
    StringBuilder nested = new StringBuilder();
    for (int i = 0; i < parts.size(); i++) {
      nested.append('\n').append(record(records.get(i), parts.get(i)).indent(2));
    }
    return """
    public final class %1$s {
      public static final %2$s<%3$s> TYPE =
          new %2$s<>("%4$s", %5$s.class);

      private %1$s() {}
    %6$s}
    """
        .formatted(
            name.javaName(),
            type,
            String.join(", ", records),
            name,
            String.join(".class, ", records),
            nested.toString().replaceAll("(?m)^ +$", ""));
  }

  private String record(String javaName, Part part) {
    StringBuilder body = new StringBuilder();
    for (Constant constant : part.constants()) {
      body.append(
          "  public static final %s %s = %s;\n"
              .formatted(element(constant.type(), false), constant.name(), constant.value()));
    }
    if (!part.fields().isEmpty()) {
      body.append(body.isEmpty() ? "" : "\n")
          .append("  /** Every field at its default. */\n  public %s() {\n".formatted(javaName))
          .append("    this(%s);\n  }\n".formatted(list(part, this::byDefault, 8)));
    }
    return "public record %s(%s) {%s}\n"
        .formatted(javaName, list(part, this::component, 4), body.isEmpty() ? "" : "\n" + body);
  }

  private static String list(Part part, Function<Field, String> item, int indent) {
    return part.fields().stream()
        .map(field -> "\n" + " ".repeat(indent) + item.apply(field))
        .collect(Collectors.joining(","));
  }

  private String component(Field field) {
    FieldType type = field.type();
    boolean isList = type.shape() != Shape.SINGLE;
    String element = field.message() == null ? element(type, isList) : className(field.message());
    boolean javaSaysAll =
        type.length() == FieldType.UNBOUNDED
            && type.stringBound() == FieldType.UNBOUNDED
            && type.primitive().filter(Primitive::isUnsigned).isEmpty();
    if (isList) {
      imports.add("java.util.List");
    }
    return (javaSaysAll ? "" : rosType(type.toString()) + " ")
        + (isList ? "List<" + element + "> " : element + " ")
        + JavaNames.component(field.name());
  }

  private String byDefault(Field field) {
    if (field.byDefault() != null) {
      return field.byDefault();
    }
    String one =
        field.message() == null
            ? Literals.zero(field.type())
            : "new " + className(field.message()) + "()";
    return switch (field.type().shape()) {
      case SINGLE -> one;
      case SEQUENCE -> "List.of()";
      case ARRAY -> {
        imports.add("java.util.Collections");
        yield "Collections.nCopies(" + field.type().length() + ", " + one + ")";
      }
    };
  }

  private static String element(FieldType type, boolean boxed) {
    return type.primitive()
        .map(primitive -> (boxed ? primitive.boxedType() : primitive.javaType()).getSimpleName())
        .orElse("String");
  }

  private String className(TypeName message) {
    String javaPackage = packages.apply(message);
    return (javaPackage.equals(packages.apply(name)) ? "" : javaPackage + ".") + message.javaName();
  }

  private String rosType(String text) {
    imports.add("org.tickwood.ros2.cdr.RosType");
    return "@RosType(\"" + text + "\")";
  }
}
