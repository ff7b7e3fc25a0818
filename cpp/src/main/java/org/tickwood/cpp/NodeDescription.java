package org.tickwood.cpp;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.eval.Interpreter;
import org.tickwood.cpp.eval.Ports;
import org.tickwood.cpp.eval.Value;
import org.tickwood.cpp.symbols.Lookup;
import org.tickwood.cpp.symbols.Notes;
import org.tickwood.cpp.symbols.Symbol;
import org.tickwood.cpp.symbols.Type;
import org.tickwood.cpp.syntax.Unreadable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.CppNode;
import org.tickwood.workspace.cpp.Declared;

/** Puts together all that the sources say of one registered node type. */
final class NodeDescription {
  private final Registration registration;
  private final Lookup lookup;
  private final Notes notes;
  private final Conduct tick;
  private final Conduct construction;
  private final Conduct anywhere;

  NodeDescription(Registration registration, Lookup lookup, Notes notes) {
    this.registration = registration;
    this.lookup = lookup;
    this.notes = notes;
    Type type = registration.type();
    Symbol.ClassDefinition definition = type == null ? null : type.definition();
    Span home =
        definition == null || definition.file().isLibrary()
            ? registration.span()
            : definition.start().span();
    tick = new Conduct(home, true);
    construction = new Conduct(home, false);
    anywhere = new Conduct(home, false);
  }

  /** Null, with a note, if not even its sort is known. */
  @Nullable CppNode read() {
    Type type = registration.type();
    Value given = registration.ports();
    if (type == null) {
      Category category = Objects.requireNonNull(registration.category());
      boolean isRead = new Interpreter(lookup, tick).run(registration.tick()) != null;
      new Interpreter(lookup, anywhere).run(registration.tick());
      Set<Habit> habits = category == Category.ACTION && isRead ? Set.of(Habit.INSTANT) : Set.of();
      return node(
          category,
          habits,
          false,
          isRead,
          given == null ? Ports.NONE : Ports.in(given),
          ClassComment.above(registration.span()));
    }
    NodeClass nodeClass = new NodeClass(type, lookup);
    NodeClass.Base base = nodeClass.base();
    if (base == null) {
      note(
          "has no model, since the class "
              + nodeClass.missingClass()
              + " is not among the sources");
      return null;
    }
    boolean isRead = base.category == Category.CONDITION && nodeClass.tick(tick);
    try {
      nodeClass.methods(true, construction);
      nodeClass.methods(false, anywhere);
    } catch (Unreadable limit) {
      note("may use more keys than were found, since " + limit.getMessage());
    }
    boolean isLong =
        switch (base) {
          case LONG_ACTION -> true;
          case INSTANT_ACTION -> false;
          case CONDITION -> tick.givesRunning;
          case ACTION -> anywhere.givesRunning;
          // A parent runs for as long as its child does.
          default -> true;
        };
    // A plain action that can give RUNNING may seldom do so, and is not long as a rule.
    Set<Habit> habits =
        base == NodeClass.Base.INSTANT_ACTION
            ? Set.of(Habit.INSTANT)
            : base == NodeClass.Base.LONG_ACTION ? Set.of(Habit.LONG) : Set.of();
    return node(
        base.category,
        habits,
        isLong,
        isRead,
        given == null ? nodeClass.ports() : Ports.in(given),
        nodeClass.declared());
  }

  private CppNode node(
      Category category,
      Set<Habit> habits,
      boolean isLong,
      boolean isTickRead,
      Ports ports,
      List<Declared> declared) {
    boolean isCondition = category == Category.CONDITION;
    if (!ports.isWhole()) {
      note("has ports that cannot be read, so any attribute is taken for one");
    } else if (isCondition && !isTickRead) {
      note("has a tick that cannot be read, so its effects are not known");
    }
    Set<String> reads = new LinkedHashSet<>(construction.reads);
    Set<String> writes = new LinkedHashSet<>(construction.writes);
    for (Conduct conduct : List.of(anywhere, tick)) {
      reads.addAll(conduct.reads);
      writes.addAll(conduct.writes);
    }
    // What is read before any tick comes from the host, and a key named as a port is its fallback.
    Set<String> fromTree = new LinkedHashSet<>(reads);
    Stream.of(construction.reads, anywhere.handles, tick.handles).forEach(fromTree::removeAll);
    ports.all().forEach(port -> fromTree.remove(port.model().name()));
    NodeModel model =
        new NodeModel(
            registration.id(),
            category,
            ports.all().stream().map(PortTypes::resolved).toList(),
            NodeModel.Arity.of(category),
            habits,
            Kind.UNSPECIFIED,
            List.copyOf(fromTree),
            List.copyOf(isCondition ? tick.writes : writes),
            List.of(),
            null,
            registration.span());
    return new CppNode(
        model,
        registration.type() == null ? null : registration.type().fullName(),
        isLong,
        ports.all().stream().map(Value.Port::model).toList(),
        ports.isWhole(),
        List.copyOf(reads),
        List.copyOf(writes),
        isCondition ? tick.effects() : List.of(),
        declared);
  }

  private void note(String fault) {
    notes.add(registration.span(), registration.id() + " " + fault);
  }
}
