package org.tickwood.cpp;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.eval.Interpreter;
import org.tickwood.cpp.eval.Listener;
import org.tickwood.cpp.eval.Ports;
import org.tickwood.cpp.eval.Value;
import org.tickwood.cpp.symbols.Lookup;
import org.tickwood.cpp.symbols.Lookup.Found;
import org.tickwood.cpp.symbols.Name;
import org.tickwood.cpp.symbols.Symbol;
import org.tickwood.cpp.symbols.Symbol.ClassDefinition;
import org.tickwood.cpp.symbols.Symbol.Routine;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.model.Category;
import org.tickwood.workspace.cpp.Declared;

/** What the class of a node says, with all that it inherits. */
final class NodeClass {
  /** The base classes of BehaviorTree.CPP. */
  enum Base {
    INSTANT_ACTION(
        Category.ACTION, "SyncActionNode|SimpleActionNode|AlwaysSuccessNode|AlwaysFailureNode"),
    LONG_ACTION(
        Category.ACTION,
        "StatefulActionNode|StatefulAsyncAction|ThreadedAction|AsyncActionNode|CoroActionNode"),
    ACTION(Category.ACTION, "ActionNodeBase"),
    CONDITION(Category.CONDITION, "ConditionNode|SimpleConditionNode"),
    CONTROL(
        Category.CONTROL,
        "ControlNode|SequenceNode|FallbackNode|ReactiveSequence|ReactiveFallback|SequenceWithMemory"),
    DECORATOR(Category.DECORATOR, "DecoratorNode|SimpleDecoratorNode|InverterNode"),
    /** These have ports of their own, which depend on the library's version. */
    CONTROL_WITH_PORTS(Category.CONTROL, "ParallelNode|ParallelAllNode|SwitchNode"),
    DECORATOR_WITH_PORTS(
        Category.DECORATOR, "RetryNode|RepeatNode|TimeoutNode|DelayNode|RunOnceNode|ConsumeQueue");

    final Category category;
    private final String classes;

    Base(Category category, String classes) {
      this.category = category;
      this.classes = "|" + classes + "|";
    }
  }

  private final Type type;
  private final Lookup lookup;

  NodeClass(Type type, Lookup lookup) {
    this.type = type;
    this.lookup = lookup;
  }

  /** Null if it derives from none that is known. */
  @Nullable Base base() {
    for (Type each : lookup.lineage(type)) {
      for (Base base : Base.values()) {
        if (each.definition() == null && base.classes.contains("|" + each.name().simple() + "|")) {
          return base;
        }
      }
    }
    return null;
  }

  /** The first class of its lineage that no file defines. */
  String missingClass() {
    return lookup.lineage(type).stream()
        .filter(each -> each.definition() == null)
        .findFirst()
        .orElse(type)
        .fullName();
  }

  Ports ports() {
    List<Found<Symbol>> declared = lookup.members(type, "providedPorts");
    if (declared.isEmpty()) {
      Base base = base();
      return new Ports(
          List.of(), base != Base.CONTROL_WITH_PORTS && base != Base.DECORATOR_WITH_PORTS);
    }
    return Ports.in(
        code(declared).stream()
            .findFirst()
            .map(it -> new Interpreter(lookup, new Listener() {}).run(it, type))
            .orElse(Value.Plain.UNKNOWN));
  }

  /** Follows what a tick runs, and says whether its code was found. */
  boolean tick(Listener listener) {
    // The library's own tick only fetches the latest message for it.
    boolean subscribes =
        lookup.lineage(type).stream().anyMatch(it -> it.name().simple().equals("RosTopicSubNode"));
    List<Found<Symbol>> tick = code(lookup.members(type, subscribes ? "onTick" : "tick"));
    if (tick.isEmpty()) {
      return tickFunction(listener);
    }
    tick.stream().limit(1).forEach(it -> new Interpreter(lookup, listener).run(it, type));
    return tick.get(0).symbol() instanceof Routine routine
        && Objects.requireNonNull(routine.definition()).isWhole();
  }

  /** A SimpleConditionNode has no tick of its own, but is given a function. */
  private boolean tickFunction(Listener listener) {
    List<Value> functions = new ArrayList<>();
    methods(
        true,
        new Listener() {
          @Override
          public void initialises(Name name, List<Value> arguments) {
            if (name.simple().equals("SimpleConditionNode") && arguments.size() > 1) {
              functions.add(arguments.get(1));
            }
          }
        });
    return !functions.isEmpty() && new Interpreter(lookup, listener).run(functions.get(0)) != null;
  }

  /** Follows the constructors, or else all other methods that are not overridden. */
  void methods(boolean constructors, Listener listener) {
    Set<String> overridden = new HashSet<>(Set.of("providedPorts", "providedBasicPorts"));
    for (Type each : lookup.lineage(type)) {
      ClassDefinition definition = each.definition();
      for (Symbol member : definition == null ? List.<Symbol>of() : definition.members()) {
        boolean isConstructor = member.name().equals(each.name().simple());
        if (member instanceof Routine
            && isConstructor == constructors
            && overridden.add(member.name())) {
          code(lookup.members(each, member.name()))
              .forEach(it -> new Interpreter(lookup, listener).run(it, type));
        }
      }
    }
  }

  private List<Found<Symbol>> code(List<Found<Symbol>> declared) {
    return declared.stream().flatMap(it -> lookup.defined(it).stream()).toList();
  }

  /** What the comments on it and on its bases declare. The most derived class decides. */
  List<Declared> declared() {
    Map<String, Declared> byName = new LinkedHashMap<>();
    for (Type each : lookup.lineage(type)) {
      ClassDefinition definition = each.definition();
      if (definition != null) {
        ClassComment.above(definition.start().span())
            .forEach(it -> byName.putIfAbsent(it.name(), it));
      }
    }
    return List.copyOf(byName.values());
  }
}
