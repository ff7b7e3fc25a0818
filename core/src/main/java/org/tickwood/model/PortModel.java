package org.tickwood.model;

import org.jspecify.annotations.Nullable;

/**
 * One port of a node type.
 *
 * @param type the type's name as a model spells it; empty if the port takes any type
 * @param defaultValue a literal, {@code {key}} or {@code {=}}
 */
public record PortModel(
    String name,
    Direction direction,
    String type,
    @Nullable String defaultValue,
    String description,
    Role role) {

  /** A name that ends in this stands for a port for each child, with 1, 2 and so on for the #. */
  public static final String PER_CHILD = "_#";

  /** Which way data moves. */
  public enum Direction {
    INPUT,
    OUTPUT,
    INOUT,
    /** The port is used in a tree, but no model declares it. */
    UNKNOWN;

    public boolean reads() {
      return this == INPUT || this == INOUT;
    }

    public boolean writes() {
      return this == OUTPUT || this == INOUT;
    }
  }

  /** What the port's text means. */
  public enum Role {
    /** A literal, or a key in braces. */
    VALUE,
    /** As VALUE, but a key is read only once, when the tree is loaded. */
    READ_AT_LOAD,
    /** As VALUE, but the node cannot run without it. */
    REQUIRED,
    /** A required literal {@code a;b;c} of the port's type, or a key that holds a list. */
    LIST,
    /** A script. */
    SCRIPT,
    /** A script that may be left out. */
    OPTIONAL_SCRIPT,
    /** A script that is asked as a condition, and so must not assign. */
    GUARD,
    /** A key whose writes the node watches. Braces are optional. */
    WATCHED_KEY,
    /** The name of a key that the node writes. With braces, the key that holds that name. */
    WRITTEN_KEY,
    /** The name of a key that the node removes. With braces, the key that holds that name. */
    REMOVED_KEY
  }

  public PortModel withRole(Role other) {
    return new PortModel(name, direction, type, defaultValue, description, other);
  }

  public static PortModel of(String name, Direction direction, String type) {
    return new PortModel(name, direction, type, null, "", Role.VALUE);
  }
}
