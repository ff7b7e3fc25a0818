package org.tickwood.ros2.generator;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Spells ROS's names in Java. */
final class JavaNames {
  /** A record component cannot have the name of a method of Object that takes no argument. */
  private static final Set<String> TAKEN =
      Set.of(
          "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

  /** An underscore before a digit stays, so that {@code x_1} and {@code x1} remain two names. */
  private static final Pattern WORD_START = Pattern.compile("_([a-z])");

  private JavaNames() {}

  static String component(String field) {
    return legal(
        WORD_START.matcher(field).replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT)));
  }

  static String legal(String name) {
    return SourceVersion.isKeyword(name) || TAKEN.contains(name) ? name + "_" : name;
  }
}
