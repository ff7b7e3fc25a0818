package org.tickwood.cpp.eval;

import static org.tickwood.cpp.eval.Value.Plain.UNKNOWN;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.symbols.Context;
import org.tickwood.cpp.symbols.Declarator;
import org.tickwood.cpp.symbols.Lookup;
import org.tickwood.cpp.symbols.Lookup.Found;
import org.tickwood.cpp.symbols.Name;
import org.tickwood.cpp.symbols.Symbol;
import org.tickwood.cpp.symbols.Symbol.Routine;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.cpp.syntax.Syntax;

/** Decides which code a call runs, and follows it. */
final class Calls {
  private static final int DEEPEST = 12;
  private static final Set<String> POINTERS =
      Set.of("shared_ptr", "unique_ptr", "weak_ptr", "optional");

  /** These keep a lambda for later. */
  private static final Pattern DEFERRING =
      Pattern.compile(
          "create_?\\w+|subscribe\\w*|async\\w*|j?thread|register\\w+|connect|\\w*[cC]allback\\w*");

  private final Interpreter interpreter;
  private final Deque<Syntax> entered = new ArrayDeque<>();

  Calls(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  Value evaluate(Syntax node, Frame frame) {
    Syntax callee = node.field("function");
    if (callee == null) {
      return UNKNOWN;
    }
    boolean isMethod = callee.is("field_expression");
    Value receiver = isMethod ? interpreter.places.of(callee.field("argument"), frame) : null;
    boolean isNamed =
        isMethod
            || callee
                .kind()
                .matches("\\w*identifier|template_function|primitive_type|dependent_name");
    Name name = Name.of(isMethod ? callee.textOf("field") : isNamed ? callee.text() : "");
    List<Syntax> written = node.childrenOf("arguments");
    List<Value> arguments = new ArrayList<>();
    // Whether an argument is read or filled is not known until the call is.
    written.forEach(each -> arguments.add(interpreter.places.of(each, frame)));
    Call call =
        new Call(
            node,
            name,
            receiver instanceof Value.OfType ? null : receiver,
            arguments,
            written,
            frame);
    Frame.Local local = isMethod ? null : frame.local(callee.text());
    if (local != null || !isNamed) {
      Value result =
          invoke(local != null ? local.value() : interpreter.evaluate(callee, frame), arguments);
      return result == null ? UNKNOWN : result;
    }
    Value result = interpreter.listener.call(call);
    if (result == null) {
      result = LibraryCalls.evaluate(call, interpreter);
    }
    if (result == null) {
      result = call.receiver() == null ? function(call) : method(call, call.receiver());
    }
    return result != null ? result : unknown(call);
  }

  /** The function at hand, unless it is the one where following started. */
  @Nullable Syntax helper() {
    return entered.size() > 1 ? entered.peek() : null;
  }

  private Value unknown(Call call) {
    if (call.receiver() != null) {
      interpreter.read(call.receiver());
    }
    for (Value argument : call.arguments()) {
      interpreter.read(argument);
      if (argument instanceof Value.Lambda && !DEFERRING.matcher(call.name().simple()).matches()) {
        invoke(argument, List.of());
      } else if (argument instanceof Value.Items list
          && call.receiver() == null
          && list.items().stream().anyMatch(Value.Port.class::isInstance)) {
        // It may add ports to the list.
        list.items().add(UNKNOWN);
      }
    }
    return call.name().simple().startsWith("create") ? Value.Plain.HANDLE : UNKNOWN;
  }

  private @Nullable Value function(Call call) {
    Frame frame = call.frame();
    Lookup lookup = interpreter.lookup;
    List<Found<Symbol>> found = lookup.values(call.name(), frame.context);
    if (frame.self != null
        && call.name().qualifier().isEmpty()
        && (found.isEmpty() || found.get(0).context().owner() != null)) {
      // The most derived class may override it, unless it is static.
      List<Found<Symbol>> overriding = lookup.members(frame.self, call.name().simple());
      found =
          overriding.isEmpty() || call.name().simple().startsWith("provided") ? found : overriding;
    }
    Type owner = found.isEmpty() ? null : found.get(0).context().owner();
    boolean isOwn =
        owner != null
            && frame.self != null
            && lookup.lineage(frame.self).stream()
                .anyMatch(each -> each.fullName().equals(owner.fullName()));
    return follow(call, found, isOwn ? frame.self : owner, frame.isLasting || !isOwn);
  }

  private @Nullable Value method(Call call, Value receiver) {
    if (!(receiver instanceof Value.Instance object) || !interpreter.listener.followsObject(call)) {
      return null;
    }
    Name declared = Name.of(object.type());
    boolean isPointer =
        declared.simple().matches("(Const)?(Shared|Unique)?Ptr") && !declared.qualifier().isEmpty();
    Type type =
        interpreter.lookup.type(isPointer ? declared.qualifier() : object.type(), object.context());
    if (POINTERS.contains(type.name().simple()) && !type.arguments().isEmpty()) {
      type = type.arguments().get(0);
      isPointer = true;
    }
    return follow(
        call,
        interpreter.lookup.members(type, call.name().simple()),
        type,
        isPointer || object.state() != null);
  }

  private @Nullable Value follow(
      Call call, List<Found<Symbol>> overloads, @Nullable Type self, boolean isLasting) {
    List<Found<Symbol>> wanted =
        overloads.stream()
            .filter(
                it ->
                    it.symbol() instanceof Routine routine
                        && interpreter.listener.follows(call, routine))
            .toList();
    Found<Symbol> chosen = choose(wanted, call.arguments().size());
    if (chosen == null) {
      return null;
    }
    List<Type> types =
        call.name().arguments().stream()
            .map(it -> interpreter.lookup.type(it, call.frame().context))
            .toList();
    return enter(chosen, self, isLasting, types, call.arguments());
  }

  /** Types are not known well enough to pick an overload, so the number of arguments does. */
  private @Nullable Found<Symbol> choose(List<Found<Symbol>> overloads, int arguments) {
    return overloads.stream()
        .flatMap(it -> interpreter.lookup.defined(it).stream())
        .filter(it -> it.symbol() instanceof Routine)
        .min(
            Comparator.comparingInt(
                it -> {
                  int spare = ((Routine) it.symbol()).parameters().size() - arguments;
                  return spare < 0 ? Integer.MAX_VALUE : spare;
                }))
        .orElse(null);
  }

  /** Null if the value is nothing that can be called. */
  @Nullable Value invoke(Value callable, List<Value> arguments) {
    if (callable instanceof Value.Lambda lambda) {
      Syntax head = lambda.syntax().field("declarator");
      return body(
          lambda.syntax(),
          head == null ? List.of() : head.childrenOf("parameters"),
          arguments,
          lambda.frame().nested());
    }
    Found<Symbol> chosen =
        callable instanceof Value.Function function
            ? choose(function.overloads(), arguments.size())
            : null;
    return chosen == null
        ? null
        : enter(chosen, chosen.context().owner(), true, List.of(), arguments);
  }

  Value enter(
      Found<Symbol> function,
      @Nullable Type self,
      boolean isLasting,
      List<Type> types,
      List<Value> arguments) {
    if (!(function.symbol() instanceof Routine routine) || routine.definition() == null) {
      return UNKNOWN;
    }
    Context context = function.context();
    if (!types.isEmpty()) {
      context = context.with(interpreter.lookup.bind(routine.typeParameters(), types, context));
    }
    Value result =
        body(
            routine.definition(),
            routine.parameters(),
            arguments,
            new Frame(context, self, isLasting));
    return result instanceof Value.Instance || result == UNKNOWN
        ? Interpreter.typed(UNKNOWN, routine.returnType(), context)
        : result;
  }

  private Value body(
      Syntax definition, List<Syntax> parameters, List<Value> arguments, Frame frame) {
    if (entered.size() > DEEPEST || entered.contains(definition)) {
      return UNKNOWN;
    }
    for (int at = 0; at < parameters.size(); at++) {
      Syntax parameter = parameters.get(at);
      Value value =
          at < arguments.size()
              ? arguments.get(at)
              : arguments.isEmpty()
                  ? UNKNOWN
                  : interpreter.evaluate(parameter.field("default_value"), frame);
      Declarator declarator = Declarator.of(parameter.field("declarator"));
      if (!declarator.isReference()) {
        interpreter.read(value);
      }
      interpreter.bind(
          declarator, Interpreter.typed(value, parameter.textOf("type"), frame.context), frame);
    }
    entered.push(definition);
    for (Syntax part : definition.children()) {
      if (part.is("field_initializer_list")
          || part.is("compound_statement")
          || part.is("try_statement")) {
        interpreter.evaluate(part, frame);
      }
    }
    entered.pop();
    Value result = frame.results.stream().reduce(Frame::either).orElse(UNKNOWN);
    return result instanceof Value.Items && !definition.isWhole()
        ? Frame.either(result, UNKNOWN)
        : result;
  }
}
