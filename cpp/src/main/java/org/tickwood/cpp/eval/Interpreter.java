package org.tickwood.cpp.eval;

import static org.tickwood.cpp.eval.Value.Plain.UNKNOWN;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Context;
import org.tickwood.cpp.symbols.Declarator;
import org.tickwood.cpp.symbols.Lookup;
import org.tickwood.cpp.symbols.Lookup.Found;
import org.tickwood.cpp.symbols.Name;
import org.tickwood.cpp.symbols.Symbol;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.cpp.syntax.Syntax;
import org.tickwood.cpp.syntax.Unreadable;

/**
 * Goes through code once, into both sides of every branch and into the functions that it calls. It
 * keeps strings, lists and the origins of objects, and tells a {@link Listener} what it meets.
 */
public final class Interpreter {
  private static final int MOST_STEPS = 500_000;

  final Lookup lookup;
  final Listener listener;
  final Places places = new Places(this);
  private final Calls calls = new Calls(this);
  private @Nullable Syntax branch;
  private boolean isLogging;
  private int steps;

  public Interpreter(Lookup lookup, Listener listener) {
    this.lookup = lookup;
    this.listener = listener;
  }

  /**
   * Follows a function, of whose arguments nothing is known.
   *
   * @param self the most derived class of its object
   * @throws Unreadable if that takes too many steps
   */
  public Value run(Found<Symbol> function, @Nullable Type self) {
    return calls.enter(function, self, true, List.of(), List.of());
  }

  /** The same for a lambda or a named function. Anything else gives null. */
  public @Nullable Value run(Value callable) {
    return calls.invoke(callable, List.of());
  }

  Value evaluate(@Nullable Syntax node, Frame frame) {
    if (node == null) {
      return UNKNOWN;
    }
    spend(1);
    return switch (node.kind()) {
      case "string_literal" -> Literals.string(node.text());
      case "user_defined_literal" ->
          node.text().matches("(?s).*\"sv?") ? Literals.string(node.text()) : UNKNOWN;
      case "number_literal" -> Literals.number(node.text());
      case "true", "false" -> new Value.Constant(node.kind(), false);
      case "concatenated_string" ->
          all(node.children(), frame).stream().reduce(Literals::join).orElse(UNKNOWN);
      case "identifier", "qualified_identifier", "template_function" ->
          read(places.of(node, frame));
      case "field_expression", "subscript_expression", "pointer_expression" ->
          read(places.of(node, frame));
      case "this" -> frame.self == null ? UNKNOWN : new Value.OfType(frame.self);
      case "initializer_list", "argument_list" -> new Value.Items(all(node.children(), frame));
      case "compound_literal_expression" ->
          construct(node.textOf("type"), evaluate(node.field("value"), frame), frame);
      case "parenthesized_expression" ->
          all(node.children(), frame).stream().reduce((first, last) -> last).orElse(UNKNOWN);
      case "cast_expression" -> evaluate(node.field("value"), frame);
      case "call_expression" -> calls.evaluate(node, frame);
      case "lambda_expression" -> lambda(node, frame);
      case "assignment_expression" -> assign(node, frame);
      case "update_expression" -> write(places.of(node.field("argument"), frame), null, node);
      case "unary_expression" -> {
        Value operand = evaluate(node.field("argument"), frame);
        yield node.textOf("operator").equals("-") ? Literals.negate(operand) : UNKNOWN;
      }
      case "binary_expression" -> {
        Value left = evaluate(node.field("left"), frame);
        Value right = evaluate(node.field("right"), frame);
        yield node.textOf("operator").equals("+") ? Literals.join(left, right) : UNKNOWN;
      }
      case "conditional_expression" -> {
        evaluate(node.field("condition"), frame);
        yield Frame.either(
            evaluate(node.field("consequence"), frame), evaluate(node.field("alternative"), frame));
      }
      case "new_expression" -> {
        evaluate(node.field("arguments"), frame);
        yield Value.Plain.HANDLE;
      }
      default -> {
        boolean wasLogging = isLogging;
        isLogging |= Logging.isAllOf(node);
        execute(node, frame);
        isLogging = wasLogging;
        yield UNKNOWN;
      }
    };
  }

  void spend(int more) {
    steps += more;
    if (steps > MOST_STEPS) {
      throw new Unreadable("following its code takes too many steps");
    }
  }

  List<Value> all(List<Syntax> nodes, Frame frame) {
    List<Value> values = new ArrayList<>();
    nodes.forEach(node -> values.add(evaluate(node, frame)));
    return values;
  }

  private void execute(Syntax node, Frame frame) {
    switch (node.kind()) {
      case "declaration" -> node.fields("declarator").forEach(each -> declare(node, each, frame));
      case "return_statement" -> {
        Value result =
            node.children().isEmpty() ? UNKNOWN : evaluate(node.children().get(0), frame);
        frame.results.add(result);
        if (result == Value.Plain.RUNNING) {
          listener.running();
        }
      }
      case "compound_statement" -> {
        frame.enter();
        all(node.children(), frame);
        frame.leave();
      }
      case "field_initializer" ->
          listener.initialises(
              Name.of(node.children().get(0).text()),
              evaluate(node.children().get(node.children().size() - 1), frame).parts());
      case "for_range_loop" -> loop(node, frame);
      case "if_statement",
          "for_statement",
          "while_statement",
          "do_statement",
          "switch_statement",
          "catch_clause" -> {
        Syntax outer = branch;
        frame.enter();
        frame.branches++;
        for (Syntax part : node.children()) {
          branch = node.is("if_statement") && !part.is("condition_clause") ? part : outer;
          evaluate(part, frame);
        }
        frame.branches--;
        frame.leave();
        branch = outer;
      }
      case "class_specifier",
          "struct_specifier",
          "alias_declaration",
          "using_declaration",
          "type_descriptor" -> {}
      default -> all(node.children(), frame);
    }
  }

  private void loop(Syntax node, Frame frame) {
    Value range = evaluate(node.field("right"), frame);
    Declarator variable = Declarator.of(node.field("declarator"));
    for (Value item : elements(range)) {
      frame.enter();
      frame.branches++;
      bind(variable, item, frame);
      evaluate(node.field("body"), frame);
      frame.branches--;
      frame.leave();
    }
  }

  /** One unknown element stands for those of a range that is not known. */
  private static List<Value> elements(Value range) {
    if (range instanceof Value.Items list) {
      return Ports.in(list).all().isEmpty()
          ? list.items().isEmpty() ? List.of(UNKNOWN) : List.copyOf(list.items())
          : Ports.leaves(list);
    }
    return List.of(
        range instanceof Value.Instance object
            ? new Value.Instance("", object.context(), object.state())
            : UNKNOWN);
  }

  private void declare(Syntax declaration, Syntax each, Frame frame) {
    Declarator declarator = Declarator.of(each);
    Syntax initial = declarator.value() != null ? declarator.value() : declaration.field("value");
    String type = declaration.textOf("type");
    // The parser takes "Type name(other);" for a function.
    Value value =
        declarator.parameters() != null
            ? construct(type, new Value.Items(new ArrayList<>(List.of(UNKNOWN))), frame)
            : initialise(type, initial, frame);
    if (Declarator.says(declaration, "static")
        && !Declarator.says(declaration, "const")
        && !(value instanceof Value.Items)) {
      frame.declare(
          declarator.name(), new Value.Instance(type, frame.context, declarator.name()), true);
    } else {
      bind(declarator, typed(value, type, frame.context), frame);
    }
  }

  Value initialise(String type, @Nullable Syntax initial, Frame frame) {
    if (initial == null) {
      return construct(type, new Value.Items(new ArrayList<>()), frame);
    }
    Value value = evaluate(initial, frame);
    return initial.is("initializer_list") || initial.is("argument_list")
        ? construct(type, value, frame)
        : value;
  }

  /** What a constructor makes of its arguments. */
  Value construct(String type, Value arguments, Frame frame) {
    if (type.matches("(?s).*(PortsList|vector|array|list|map|set|pair)\\b.*")
        || !(arguments instanceof Value.Items list)) {
      return arguments;
    }
    if (type.endsWith("Manifest")) {
      Map<String, Value> fields = new HashMap<>();
      List<String> names = List.of("type", "registration_ID", "ports");
      for (int at = 0; at < Math.min(names.size(), list.items().size()); at++) {
        fields.put(names.get(at), list.items().get(at));
      }
      return new Value.Fields(fields);
    }
    if (list.items().size() == 1 && !(list.items().get(0) instanceof Value.Instance)) {
      return list.items().get(0);
    }
    return type.matches("auto|char|(std::)?string") && list.items().size() > 1
        ? arguments
        : typed(UNKNOWN, type, frame.context);
  }

  /** Where nothing else is known of a value, its declared type is. */
  static Value typed(Value value, String type, Context context) {
    if (type.contains("Blackboard")
        && Name.of(type).qualified().matches("(BT::)?Blackboard(::Ptr)?|std::shared_ptr")) {
      return Value.Plain.BLACKBOARD;
    }
    return (value == UNKNOWN || value == Value.Plain.HANDLE)
            && !type.equals("auto")
            && !type.isEmpty()
        ? new Value.Instance(type, context, null)
        : value;
  }

  void bind(Declarator declarator, Value value, Frame frame) {
    if (!declarator.name().startsWith("[")) {
      frame.declare(
          declarator.name(),
          declarator.isReference() ? value : value.copy(),
          declarator.isReference());
      return;
    }
    String[] names = declarator.name().replaceAll("[\\[\\]\\s]", "").split(",", -1);
    for (int at = 0; at < names.length; at++) {
      frame.declare(
          names[at], value.parts().size() == names.length ? value.parts().get(at) : UNKNOWN, false);
    }
  }

  private Value lambda(Syntax node, Frame frame) {
    Value lambda = new Value.Lambda(node, frame.nested());
    if (listener.followsCallbacks()) {
      calls.invoke(lambda, List.of());
    }
    return lambda;
  }

  private Value assign(Syntax node, Frame frame) {
    Value value = evaluate(node.field("right"), frame);
    Syntax left = node.field("left");
    boolean replaces = node.textOf("operator").equals("=");
    if (left == null) {
      return value;
    }
    Frame.Local local = left.is("identifier") ? frame.local(left.text()) : null;
    if (local != null && (!local.isReference() || local.value().state() == null)) {
      if (local.value() != Value.Plain.BLACKBOARD) {
        frame.assign(left.text(), replaces ? value.copy() : Literals.join(local.value(), value));
      }
      return value;
    }
    Frame.Local whole = frame.local(left.textOf("argument"));
    if (whole != null && whole.value() instanceof Value.Fields struct) {
      struct.byName().put(left.textOf("field"), value);
    } else if (whole != null && whole.value() instanceof Value.Items list) {
      list.items().add(UNKNOWN);
    }
    write(
        places.of(left, frame), replaces && !left.is("subscript_expression") ? value : null, node);
    return value;
  }

  Value write(Value target, @Nullable Value value, Syntax where) {
    if (target.state() != null) {
      if (isLogging) {
        read(target);
      }
      listener.write(new Write(target.state(), value, where, branch, calls.helper()));
    }
    return UNKNOWN;
  }

  Value read(Value value) {
    if (value.state() != null) {
      listener.read(value.state(), isLogging);
    }
    return value;
  }
}
