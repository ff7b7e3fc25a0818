package org.tickwood.cpp.eval;

import static org.tickwood.cpp.eval.Value.Plain.UNKNOWN;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Lookup.Found;
import org.tickwood.cpp.symbols.Name;
import org.tickwood.cpp.symbols.Symbol;
import org.tickwood.cpp.symbols.Symbol.Routine;
import org.tickwood.cpp.symbols.Symbol.Variable;
import org.tickwood.cpp.syntax.Syntax;

/** Finds the variable, member or constant that an expression names. */
final class Places {
  private final Interpreter interpreter;
  private final Set<Symbol> constantsAtHand = Collections.newSetFromMap(new IdentityHashMap<>());

  Places(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /** What an expression refers to, without that being read. */
  Value of(@Nullable Syntax node, Frame frame) {
    if (node == null) {
      return UNKNOWN;
    }
    return switch (node.kind()) {
      case "identifier", "qualified_identifier", "template_function" -> named(node.text(), frame);
      case "pointer_expression" -> {
        Value operand = of(node.field("argument"), frame);
        yield operand instanceof Value.Instance object && object.isPointer()
            ? part(operand, frame)
            : operand;
      }
      case "subscript_expression" -> {
        interpreter.all(node.childrenOf("indices"), frame);
        Value whole = of(node.field("argument"), frame);
        yield whole instanceof Value.Items ? UNKNOWN : part(whole, frame);
      }
      case "field_expression" -> field(node, frame);
      default -> interpreter.evaluate(node, frame);
    };
  }

  private Value field(Syntax node, Frame frame) {
    String name = node.textOf("field");
    Value whole = of(node.field("argument"), frame);
    if (whole instanceof Value.OfType self) {
      return valueOf(interpreter.lookup.members(self.type(), name), frame);
    }
    if (name.equals("blackboard")) {
      return Value.Plain.BLACKBOARD;
    }
    List<Value> pair = whole.parts();
    if (pair.size() == 2 && name.matches("first|second")) {
      return pair.get(name.equals("first") ? 0 : 1);
    }
    return whole instanceof Value.Fields struct
        ? struct.byName().getOrDefault(name, UNKNOWN)
        : part(whole, frame);
  }

  /** A field or an element, which has the origin of the whole. */
  static Value part(Value whole, Frame frame) {
    if (whole.state() != null) {
      return new Value.Instance("", frame.context, whole.state());
    }
    return whole == Value.Plain.INPUT ? whole : UNKNOWN;
  }

  private Value named(String text, Frame frame) {
    Frame.Local local = frame.local(text);
    if (local != null) {
      return local.value();
    }
    Name name = Name.of(text);
    if (name.simple().equals("RUNNING")
        && (name.qualifier().isEmpty() || name.qualifier().endsWith("Status"))) {
      return Value.Plain.RUNNING;
    }
    if (name.qualifier().endsWith("NodeType") || name.qualifier().endsWith("NodeStatus")) {
      return new Value.Constant(name.simple(), false);
    }
    return valueOf(interpreter.lookup.values(name, frame.context), frame);
  }

  private Value valueOf(List<Found<Symbol>> meanings, Frame frame) {
    if (meanings.isEmpty()) {
      return UNKNOWN;
    }
    Found<Symbol> found = meanings.get(0);
    if (found.symbol() instanceof Routine) {
      return new Value.Function(meanings);
    }
    if (!(found.symbol() instanceof Variable variable)) {
      return UNKNOWN;
    }
    boolean isField = found.context().owner() != null;
    // Names are often kept in a string that nothing changes, though it is not declared constant.
    boolean isName =
        !isField
            && variable.value() != null
            && variable.type().matches("(std::)?string|char|(BT::)?PortsList");
    if (variable.isConstant() || isName) {
      for (Found<Symbol> each : interpreter.lookup.defined(found)) {
        if (each.symbol() instanceof Variable constant && constantsAtHand.add(constant)) {
          Value value =
              interpreter.initialise(
                  constant.type(),
                  constant.value(),
                  new Frame(each.context(), each.context().owner(), false));
          constantsAtHand.remove(constant);
          return Interpreter.typed(value, constant.type(), each.context());
        }
      }
    }
    Value value = Interpreter.typed(UNKNOWN, variable.type(), found.context());
    return value != Value.Plain.BLACKBOARD && (frame.isLasting || !isField)
        ? new Value.Instance(variable.type(), found.context(), variable.name())
        : value;
  }
}
