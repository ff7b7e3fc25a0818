package org.tickwood.cpp.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Context;
import org.tickwood.cpp.symbols.Lookup;
import org.tickwood.cpp.symbols.Name;
import org.tickwood.cpp.symbols.Symbol;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.cpp.syntax.Syntax;
import org.tickwood.model.PortModel;

/** What is known of an expression. */
public sealed interface Value {
  /** Values of which only the origin matters. */
  enum Plain implements Value {
    UNKNOWN,
    BLACKBOARD,
    /** What a port or a key held. */
    INPUT,
    /** A new object or connection. */
    HANDLE,
    RUNNING
  }

  /** A string, a number or a truth value, as XML would spell it. */
  record Constant(String text, boolean isString) implements Value {}

  /** A list or a pair. It can grow, as a list of ports does. */
  record Items(List<Value> items) implements Value {}

  /** A port, whose type is as written. */
  record Port(PortModel model, Type type) implements Value {}

  /** A local struct, with the fields that were assigned. */
  record Fields(Map<String, Value> byName) implements Value {}

  /** A type that is handed on, as in a node's manifest. */
  record OfType(Type type) implements Value {}

  /**
   * An object of which only the type is known.
   *
   * @param state the member or static variable that it is, or is part of; null for a local
   */
  record Instance(String type, Context context, @Nullable String state) implements Value {
    /** Whether a copy of it still leads to the same object. */
    public boolean isPointer() {
      String name = Name.of(type).simple();
      return type.endsWith("*") || name.endsWith("Ptr") || name.equals("shared_ptr");
    }
  }

  /** A lambda, and the frame that it was written in. */
  record Lambda(Syntax syntax, Frame frame) implements Value {}

  /** A function that is named and not called. */
  record Function(List<Lookup.Found<Symbol>> overloads) implements Value {}

  /** The text of a string, or null. */
  default @Nullable String string() {
    return this instanceof Constant constant && constant.isString() ? constant.text() : null;
  }

  /** The member or static variable that this is, or null. */
  default @Nullable String state() {
    return null;
  }

  /** The items of a list or a pair. A port is a pair of its name and the rest. */
  default List<Value> parts() {
    if (this instanceof Port port) {
      return List.of(new Constant(port.model().name(), true), port);
    }
    return this instanceof Items list ? list.items() : List.of();
  }

  /** What a variable holds that is initialised with this. */
  default Value copy() {
    if (this instanceof Items list) {
      return new Items(new ArrayList<>(list.items()));
    }
    return this instanceof Instance object && !object.isPointer()
        ? new Instance(object.type(), object.context(), null)
        : this;
  }
}
