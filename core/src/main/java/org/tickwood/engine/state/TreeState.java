package org.tickwood.engine.state;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.ticking.Context;
import org.tickwood.engine.ticking.Machine;
import org.tickwood.engine.ticking.StatePart;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.tree.Attribute;

/** What the agents of one program keep, node by node. It never changes. */
public final class TreeState {
  private static final int FINGERPRINT_BYTES = 8;

  private final Machine machine;

  /** The node with uid n is at n - 1. */
  private final List<NodeState> nodes = new ArrayList<>();

  private final List<NodeState> stateful;
  private final Map<String, NodeState> byLabel = new HashMap<>();
  private final Map<Scope, List<Slot>> slots = new HashMap<>();
  private final String fingerprint;

  public TreeState(Machine machine) {
    this.machine = machine;
    Map<PlanNode, List<StatePart>> parts = createParts(machine.layout().stateParts);
    for (PlanNode node : machine.plan().nodes()) {
      NodeState state =
          new NodeState(
              node.uid() + " " + node.label(),
              machine.node(node.uid()).unwrapped(),
              List.copyOf(parts.getOrDefault(node, List.of())));
      nodes.add(state);
      byLabel.put(state.label(), state);
    }
    stateful = nodes.stream().filter(NodeState::hasState).toList();
    for (Scope scope : machine.plan().scopes()) {
      slots.put(scope, scope.keys().stream().map(machine::slot).toList());
    }
    fingerprint = fingerprintOf(machine.plan());
  }

  private static Map<PlanNode, List<StatePart>> createParts(List<StatePart.Declared> declared) {
    Map<PlanNode, List<StatePart>> parts = new HashMap<>();
    Map<List<Object>, Integer> counts = new HashMap<>();
    for (StatePart.Declared part : declared) {
      int number = counts.merge(List.of(part.node(), part.sort()), 1, Integer::sum);
      parts
          .computeIfAbsent(part.node(), first -> new ArrayList<>())
          .add(part.create().apply(number == 1 ? part.sort() : part.sort() + "_" + number));
    }
    return parts;
  }

  /** Saved files hold this, so it must never change for a tree that has not. */
  private static String fingerprintOf(Plan plan) {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("every Java has SHA-256", impossible);
    }
    for (PlanNode node : plan.nodes()) {
      StringBuilder text = new StringBuilder(node.written().id()).append('\0');
      attributesOf(node)
          .forEach((name, value) -> text.append(name).append('=').append(value).append('\0'));
      text.append(node.children().size()).append('\0');
      digest.update(text.toString().getBytes(StandardCharsets.UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest(), 0, FINGERPRINT_BYTES);
  }

  /** Those that bear on what a node does, sorted by name, however the file breaks its lines. */
  public static Map<String, String> attributesOf(PlanNode node) {
    Map<String, String> attributes = new TreeMap<>();
    for (Attribute attribute : node.written().attributes()) {
      attributes.put(attribute.name(), attribute.value().replace("\r\n", "\n"));
    }
    attributes.remove("_description");
    return attributes;
  }

  public Machine machine() {
    return machine;
  }

  public Plan plan() {
    return machine.plan();
  }

  /** It differs between two trees unless they have the same nodes with the same attributes. */
  public String fingerprint() {
    return fingerprint;
  }

  public NodeState of(PlanNode node) {
    return nodes.get(node.uid() - 1);
  }

  public @Nullable NodeState labelled(String label) {
    return byLabel.get(label);
  }

  /** The nodes that may have something to save, in document order. */
  public List<NodeState> stateful() {
    return stateful;
  }

  /** The slots of a blackboard's keys, and of any further ones that this agent has met. */
  public List<Slot> slotsOf(Context context, Scope scope) {
    List<Slot> planned = Objects.requireNonNull(slots.get(scope));
    if (context.unplannedKeys().isEmpty()) {
      return planned;
    }
    Stream<Key> further = context.unplannedKeys().stream().filter(key -> key.scope().equals(scope));
    return Stream.concat(planned.stream(), further.map(context::slot)).toList();
  }
}
