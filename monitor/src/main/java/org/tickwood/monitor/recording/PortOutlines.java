package org.tickwood.monitor.recording;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.monitor.trace.Outline;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.plan.Wire;

/** Describes the ports that a node uses. */
final class PortOutlines {
  private PortOutlines() {}

  static List<Outline.Port> of(PlanNode node) {
    if (!node.written().isSubTree()) {
      return node.wires().stream()
          .filter(wire -> wire.attribute() != null || wire.key() != null)
          .map(PortOutlines::of)
          .toList();
    }
    // A subtree that is missing or recursive has no nodes that could give its ports a direction.
    if (node.children().isEmpty()) {
      return node.accesses().stream()
          .filter(access -> access.way() == Access.Way.UNKNOWN)
          .map(access -> port(access.via(), Direction.UNKNOWN, access.key()))
          .toList();
    }
    Scope inner = node.children().get(0).scope();
    return node.written().attributes().stream()
        .flatMap(attribute -> remapping(node, inner, attribute.name()))
        .toList();
  }

  private static Outline.Port of(Wire wire) {
    PortModel port = wire.port();
    if (wire.key() != null || wire.named() == null) {
      return port(port.name(), port.direction(), wire.key());
    }
    // The port takes in a key's name. What matters to a reader is what the node does to that key.
    boolean watches = port.role() == PortModel.Role.WATCHED_KEY;
    return port(port.name(), watches ? Direction.INPUT : Direction.OUTPUT, wire.named());
  }

  /** A subtree's port has the direction in which the nodes inside use its key. */
  private static Stream<Outline.Port> remapping(PlanNode subtree, Scope inner, String name) {
    if (name.equals("name") || inner.route(name).isEmpty()) {
      return Stream.empty();
    }
    Key key = inner.resolve(name);
    List<Access> uses =
        subtree.children().get(0).subtreeAccesses().stream()
            .filter(access -> key.equals(access.key()))
            .toList();
    boolean reads = uses.stream().anyMatch(Access::reads);
    Direction direction =
        uses.stream().anyMatch(Access::writes)
            ? (reads ? Direction.INOUT : Direction.OUTPUT)
            : (reads ? Direction.INPUT : Direction.UNKNOWN);
    return uses.isEmpty() ? Stream.empty() : Stream.of(port(name, direction, key));
  }

  private static Outline.Port port(String name, Direction direction, @Nullable Key key) {
    String word =
        switch (direction) {
          case INPUT -> "in";
          case OUTPUT -> "out";
          case INOUT -> "inout";
          case UNKNOWN -> "";
        };
    return new Outline.Port(name, word, key == null ? -1 : key.index());
  }
}
