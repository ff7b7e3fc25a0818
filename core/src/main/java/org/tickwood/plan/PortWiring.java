package org.tickwood.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.plan.Access.Way;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Tree;
import org.tickwood.version.Quirk;

/** Connects a node's ports to keys, literals and scripts. */
final class PortWiring {
  /** BehaviorTree.CPP's numbers for the statuses, which a stand-in's scripts may name. */
  private static final Map<String, Long> STATUS_NUMBERS =
      Map.of("RUNNING", 1L, "SUCCESS", 2L, "FAILURE", 3L, "SKIPPED", 4L);

  private final Draft draft;
  private final Literals literals;
  private final UnknownPorts unknown;

  /** The port that gave each key its type. */
  private final Map<Key, Access> declarers = new HashMap<>();

  /** Both ends of each clash, which many routes of remaps may join. */
  private final Set<List<Span>> clashes = new HashSet<>();

  private final Map<String, Set<String>> keysInUse = new HashMap<>();

  PortWiring(Draft draft) {
    this.draft = draft;
    this.literals = new Literals(draft);
    this.unknown = new UnknownPorts(draft);
  }

  List<Wire> wire(PlanNode node) {
    NodeModel model = node.model();
    List<Wire> wires = new ArrayList<>(model.ports().size());
    for (Attribute attribute : node.written().attributes()) {
      PortModel port = model.port(attribute.name());
      if (port == null && Attributes.isPortName(attribute.name())) {
        unknown.report(node, attribute);
        port = PortModel.of(attribute.name(), Direction.UNKNOWN, "");
      } else if (port != null) {
        unknown.checkKnownToCode(node, port, attribute);
      }
      if (port != null) {
        wires.add(wire(node, port, attribute));
      }
    }
    for (PortModel port : model.ports()) {
      if (node.written().attribute(port.name()) == null) {
        wires.add(omitted(node, port));
      }
    }
    for (String name : model.reads()) {
      draft.access(node, name, Way.READ, "_reads", node.span());
    }
    for (String name : model.writes()) {
      draft.access(node, name, Way.WRITE, "_writes", node.span());
    }
    return List.copyOf(wires);
  }

  private Wire omitted(PlanNode node, PortModel port) {
    ValueType type = draft.vocabulary.types().named(port.type());
    String byDefault = port.defaultValue();
    if (byDefault == null) {
      if (port.role() != Role.VALUE
          && port.role() != Role.READ_AT_LOAD
          && port.role() != Role.OPTIONAL_SCRIPT) {
        draft.report(
            PlanRules.MISSING_PORT
                .at(node.span(), Grade.FATAL, node + " needs the port '" + port.name() + "'")
                .suggesting("add " + port.name() + "=\"...\""));
      }
      return new Wire(port, type, null, null, null, null, null);
    }
    String name = Attributes.keyIn(byDefault, port.name());
    return name != null
        ? new Wire(port, type, null, access(node, port, name, node.span()), null, null, null)
        : new Wire(
            port, type, null, null, literals.parseDefault(node, port, type, byDefault), null, null);
  }

  private Wire wire(PlanNode node, PortModel port, Attribute attribute) {
    ValueType type = draft.vocabulary.types().named(port.type());
    String name = Attributes.keyIn(attribute.value(), port.name());
    if (name == null) {
      return literal(node, port, type, attribute);
    }
    if (port.role() == Role.READ_AT_LOAD) {
      return literals.readAtLoad(node, port, type, attribute, name);
    }
    Key key = access(node, port, name, attribute.span());
    Access access = draft.accesses.get(draft.accesses.size() - 1);
    declare(key, port.role() == Role.LIST ? ValueType.ANY : type, access);
    switch (port.role()) {
      case SCRIPT, OPTIONAL_SCRIPT, GUARD -> checkStoredScript(node, port, key, attribute);
      case WRITTEN_KEY, REMOVED_KEY -> draft.accessAtRunTime(node, Way.WRITE, attribute);
      case VALUE, READ_AT_LOAD, REQUIRED, LIST, WATCHED_KEY -> {}
    }
    return new Wire(
        port, type, attribute, key, null, port.role() == Role.WATCHED_KEY ? key : null, null);
  }

  private Wire literal(PlanNode node, PortModel port, ValueType type, Attribute attribute) {
    String text = attribute.value();
    if (port.role() == Role.SCRIPT && text.isEmpty()) {
      draft.report(
          PlanRules.SCRIPT_SYNTAX
              .at(
                  attribute.span(),
                  Grade.WARNING,
                  "the script is empty, so " + node + " does nothing")
              .suggesting("write its code, or use <AlwaysSuccess/>"));
      return new Wire(port, type, attribute, null, text, null, null);
    }
    return switch (port.role()) {
      case SCRIPT, OPTIONAL_SCRIPT, GUARD ->
          new Wire(
              port,
              type,
              attribute,
              null,
              text,
              null,
              draft.script(node, attribute, constantsFor(node)));
      case WATCHED_KEY, WRITTEN_KEY, REMOVED_KEY ->
          new Wire(port, type, attribute, null, text, named(node, port, attribute), null);
      case VALUE, READ_AT_LOAD, REQUIRED -> {
        Key written = bareInout(node, port, attribute);
        Object value =
            written != null ? type.parse(text) : literals.parse(node, port, type, attribute, text);
        yield new Wire(port, type, attribute, null, value, written, null);
      }
      case LIST -> {
        List<Object> items =
            ValueType.split(text).stream()
                .map(item -> literals.parse(node, port, type, attribute, item))
                .filter(Objects::nonNull)
                .toList();
        yield new Wire(port, type, attribute, null, items, null, null);
      }
    };
  }

  /** In older versions such a port reads its text, and writes to the key of that name. */
  private @Nullable Key bareInout(PlanNode node, PortModel port, Attribute attribute) {
    Tree tree = node.scope().tree();
    if (port.direction() != Direction.INOUT
        || !draft.readerOf(tree).has(Quirk.BARE_OUTPUTS)
        || !attribute.value().matches("[A-Za-z_]\\w*")) {
      return null;
    }
    // Old editors made inputs inout too, so it counts as a write only where the key is in use.
    String name = attribute.value();
    return keysInUse.computeIfAbsent(tree.id(), id -> tree.keysInBraces()).contains(name)
            || !node.scope().route(name).isEmpty()
        ? draft.access(node, name, Way.WRITE, port.name(), attribute.span())
        : draft.adopt(node.scope().resolve(name));
  }

  private @Nullable Key named(PlanNode node, PortModel port, Attribute attribute) {
    String name = attribute.value();
    if (name.isEmpty()) {
      draft.report(
          PlanRules.MISSING_PORT
              .at(attribute.span(), Grade.FATAL, port.name() + " of " + node + " is empty")
              .suggesting("name a key"));
      return null;
    }
    // A removal does not reach through a remap, so there it touches nothing.
    if (port.role() == Role.REMOVED_KEY && !node.scope().route(name).isEmpty()) {
      return null;
    }
    return draft.access(
        node,
        name,
        port.role() == Role.WATCHED_KEY ? Way.READ : Way.WRITE,
        port.name(),
        attribute.span());
  }

  private Key access(PlanNode node, PortModel port, String name, Span span) {
    Direction direction = port.direction();
    if (direction == Direction.INOUT) {
      draft.access(node, name, Way.READ, port.name(), span);
    }
    Way way = direction.writes() ? Way.WRITE : direction.reads() ? Way.READ : Way.UNKNOWN;
    return draft.access(node, name, way, port.name(), span);
  }

  private void declare(Key key, ValueType type, Access access) {
    // A class that came first may be only one of those that will be written.
    boolean widens =
        type.isWiderThan(key.type()) && (access.writes() || key.declaredAt().equals(Span.NOWHERE));
    if (!key.existsAtLoad() || widens) {
      key.create(type, key.initialValue(), access.span());
      declarers.put(key, access);
    } else if (!key.type().admits(type) && clashes.add(List.of(access.span(), key.declaredAt()))) {
      reportClash(key, type, access);
    }
  }

  private void reportClash(Key key, ValueType type, Access access) {
    Access declarer = declarers.get(key);
    boolean byHost = key.declaredAt().equals(Span.NOWHERE);
    Set<Finding.Remark> remarks = new LinkedHashSet<>();
    if (!byHost) {
      remarks.add(key.declaration());
    }
    if (declarer != null) {
      remarks.addAll(declarer.node().scope().explain(declarer.name()));
    }
    remarks.addAll(access.node().scope().explain(access.name()));
    String cause =
        declarer != null
            ? "as '" + declarer.via() + "' of " + declarer.node() + " is"
            : byHost
                ? "as the host stored it (the host is the application that loads the tree)"
                : "as the literal on its SubTree is";
    String message =
        "the port '%s' of %s is %s, but the key '%s' is %s, %s"
            .formatted(access.via(), access.node(), type, key.name(), key.type(), cause);
    draft.report(
        PlanRules.TYPE_CLASH
            .at(access.span(), gradeFor(access.node()), message)
            .about(key.name())
            .with(List.copyOf(remarks))
            .suggesting("give both the same type, or use two keys"));
  }

  private void checkStoredScript(PlanNode node, PortModel port, Key key, Attribute attribute) {
    if (key.initialValue() instanceof String text) {
      draft.parse(text, attribute);
    } else {
      draft.report(
          PlanRules.MISSING_PORT
              .at(
                  attribute.span(),
                  Grade.INCOMPLETE,
                  "the script of "
                      + node
                      + " comes from '"
                      + key.name()
                      + "', which holds no text at load time")
              .suggesting(
                  "write the script here, or have the host store it before loading. The host is"
                      + " the application that loads the tree"));
    }
    draft.accessAtRunTime(node, Way.READ, attribute);
    if (port.role() != Role.GUARD) {
      draft.accessAtRunTime(node, Way.WRITE, attribute);
    }
  }

  private Map<String, Long> constantsFor(PlanNode node) {
    if (!node.model().id().equals(Substitution.TEST_NODE)) {
      return draft.vocabulary.constants();
    }
    Map<String, Long> constants = new HashMap<>(draft.vocabulary.constants());
    constants.putAll(STATUS_NUMBERS);
    return constants;
  }

  static Grade gradeFor(PlanNode node) {
    return node.origin() == PlanNode.Origin.BUILT_IN ? Grade.FATAL : Grade.INCOMPLETE;
  }
}
