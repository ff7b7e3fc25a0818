package org.tickwood.ros2.generator;

import java.nio.file.Path;
import java.util.Set;

/** A type's name in ROS, such as {@code sensor_msgs/msg/BatteryState}. */
record TypeName(String rosPackage, String kind, String name) {
  /** A class with one of these names would hide the JDK's from whoever imports it. */
  private static final Set<String> TAKEN =
      Set.of(
          "Boolean",
          "Byte",
          "Character",
          "Class",
          "Collections",
          "Double",
          "Enum",
          "Error",
          "Exception",
          "Float",
          "Integer",
          "List",
          "Long",
          "Math",
          "Module",
          "Number",
          "Object",
          "Package",
          "Process",
          "Record",
          "RosType",
          "Runtime",
          "Short",
          "String",
          "System",
          "Thread",
          "Void");

  TypeName {
    if (!rosPackage.matches("[a-z][a-z0-9_]*")) {
      throw new IllegalArgumentException(
          "'"
              + rosPackage
              + "' is not a package name, which has lower-case letters, digits and '_'");
    }
    if (!name.matches("[A-Z][A-Za-z0-9]*")) {
      throw new IllegalArgumentException(
          "'" + name + "' is neither a primitive nor a name such as BatteryState");
    }
  }

  /** The message that a field of this type's file refers to. */
  TypeName referenceTo(String element) {
    String[] parts = element.replace("/msg/", "/").split("/", 2);
    return new TypeName(parts.length == 1 ? rosPackage : parts[0], "msg", parts[parts.length - 1]);
  }

  /** Where the file is, below a directory of packages. */
  Path file() {
    return Path.of(rosPackage, kind, name + "." + kind);
  }

  String javaPackage(String base) {
    return base + "." + JavaNames.legal(rosPackage) + "." + kind;
  }

  String className(String base) {
    return javaPackage(base) + "." + javaName();
  }

  String javaName() {
    boolean nestsItsName =
        !kind.equals("msg") && name.matches("Request|Response|Goal|Result|Feedback");
    return TAKEN.contains(name) || nestsItsName ? name + "Msg" : name;
  }

  @Override
  public String toString() {
    return rosPackage + "/" + kind + "/" + name;
  }
}
