package org.tickwood.cpp.eval;

import static org.tickwood.cpp.eval.Value.Plain.UNKNOWN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Name;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.cpp.syntax.Syntax;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.workspace.cpp.CppReader;

/** What the functions of the standard library and of BehaviorTree.CPP give. */
final class LibraryCalls {
  private static final Set<String> ADDING =
      Set.of(
          "insert",
          "emplace",
          "merge",
          "push_back",
          "emplace_back",
          "try_emplace",
          "insert_or_assign");
  private static final Set<String> CHANGING =
      Set.of(
          "push",
          "pop",
          "push_front",
          "pop_front",
          "pop_back",
          "emplace_front",
          "erase",
          "clear",
          "resize",
          "assign",
          "append",
          "swap",
          "reset",
          "exchange",
          "fetch_add",
          "fetch_sub",
          "compare_exchange_strong",
          "compare_exchange_weak");

  /** These give their object, or a part of it. */
  private static final Set<String> UNWRAPPING =
      Set.of("value", "value_or", "c_str", "data", "begin", "cbegin", "at", "front", "back");

  private static final Set<String> CONVERTING =
      Set.of(
          "move",
          "forward",
          "ref",
          "string",
          "string_view",
          "StringView",
          "static_cast",
          "bind",
          "bind_front",
          "double",
          "float",
          "int",
          "unsigned",
          "size_t",
          "bool",
          "uint8_t",
          "uint16_t",
          "uint32_t",
          "uint64_t",
          "int32_t",
          "int64_t");

  private LibraryCalls() {}

  /** Null for any other call. */
  static @Nullable Value evaluate(Call call, Interpreter interpreter) {
    Value receiver = call.receiver();
    return receiver == null ? function(call, interpreter) : method(call, receiver, interpreter);
  }

  private static @Nullable Value function(Call call, Interpreter interpreter) {
    String name = call.name().simple();
    if (CONVERTING.contains(name)) {
      return interpreter.read(call.argument(0));
    }
    return switch (name) {
      case "InputPort" -> port(call, Direction.INPUT, 0, interpreter);
      case "OutputPort" -> port(call, Direction.OUTPUT, 0, interpreter);
      case "BidirectionalPort" -> port(call, Direction.INOUT, 0, interpreter);
      case "CreatePort" -> {
        String way = call.written().isEmpty() ? "" : Name.of(call.written().get(0).text()).simple();
        yield way.matches("INPUT|OUTPUT|INOUT")
            ? port(call, Direction.valueOf(way), 1, interpreter)
            : UNKNOWN;
      }
      case "PortsList" ->
          new Value.Items(
              new ArrayList<>(call.arguments().subList(0, Math.min(1, call.arguments().size()))));
      case "make_pair" -> new Value.Items(new ArrayList<>(call.arguments()));
      case "getType", "getProvidedPorts" -> new Value.OfType(typeArgument(call, interpreter));
      case "CreateManifest", "buildManifest" -> {
        Value type = new Value.OfType(typeArgument(call, interpreter));
        yield new Value.Fields(
            new HashMap<>(
                Map.of(
                    "type",
                    type,
                    "registration_ID",
                    call.argument(0),
                    "ports",
                    call.arguments().size() > 1 ? call.argument(1) : type)));
      }
      case "make_shared", "make_unique" -> Value.Plain.HANDLE;
      default -> null;
    };
  }

  private static @Nullable Value method(Call call, Value receiver, Interpreter interpreter) {
    String name = call.name().simple();
    if (name.equals("rootBlackboard")) {
      return Value.Plain.BLACKBOARD;
    }
    if (receiver instanceof Value.Items list) {
      interpreter.spend(list.items().size());
      if (ADDING.contains(name)) {
        // Of "insert(other.begin(), other.end())" the first argument stands for the whole.
        boolean isRange = call.argument(0) instanceof Value.Items;
        boolean isNamedPort =
            call.argument(1) instanceof Value.Port port
                && port.model().name().equals(call.argument(0).string());
        call.arguments().stream()
            .skip(isNamedPort ? 1 : 0)
            .limit(isRange ? 1 : 2)
            .map(Value::copy)
            .forEach(list.items()::add);
        return UNKNOWN;
      }
      if (name.equals("erase") && call.argument(0).string() != null) {
        List<Value> left = Ports.without(list, call.argument(0).string());
        list.items().clear();
        list.items().addAll(left);
        return UNKNOWN;
      }
      return name.matches("c?begin") ? list : UNKNOWN;
    }
    Syntax callee = Objects.requireNonNull(call.syntax().field("function"));
    Frame.Local local = call.frame().local(callee.textOf("argument"));
    boolean isOfACopy =
        local != null && !local.isReference() && callee.textOf("operator").equals(".");
    if (isOfACopy && CHANGING.contains(name)) {
      return UNKNOWN;
    }
    if (name.equals("store") || ADDING.contains(name) || CHANGING.contains(name)) {
      call.arguments().forEach(interpreter::read);
      boolean replaces =
          name.equals("store") || (name.equals("reset") && !call.arguments().isEmpty());
      return interpreter.write(receiver, replaces ? call.argument(0) : null, call.syntax());
    }
    if (!UNWRAPPING.contains(name)) {
      return null;
    }
    interpreter.read(receiver);
    return receiver instanceof Value.Instance && !name.startsWith("value")
        ? Places.part(receiver, call.frame())
        : receiver;
  }

  private static Type typeArgument(Call call, Interpreter interpreter) {
    List<String> types = call.name().arguments();
    return interpreter.lookup.type(types.isEmpty() ? "" : types.get(0), call.frame().context);
  }

  /** With two arguments the second describes the port, and with three it is the default. */
  private static Value port(Call call, Direction direction, int first, Interpreter interpreter) {
    String name = call.argument(first).string();
    if (name == null) {
      return UNKNOWN;
    }
    int count = call.arguments().size() - first;
    Type type = typeArgument(call, interpreter);
    String preset =
        count > 2 && call.argument(first + 1) instanceof Value.Constant constant
            ? constant.text()
            : null;
    String description = count > 1 ? call.argument(first + count - 1).string() : null;
    if (call.frame().context.file().isLibrary()) {
      description = CppReader.OF_A_LIBRARY;
    }
    return new Value.Port(
        new PortModel(
            name,
            direction,
            type.spelling(),
            preset,
            Objects.requireNonNullElse(description, ""),
            PortModel.Role.VALUE),
        type);
  }
}
