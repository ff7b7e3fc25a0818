package org.tickwood.testkit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.model.Category;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueTypes;
import org.tickwood.tree.Document;
import org.tickwood.tree.NodeBuilder;
import org.tickwood.tree.Trees;
import org.tickwood.xml.XmlReader;

/**
 * Runs conditions to see that they only read, for those that the verifier leaves unproven.
 *
 * <pre>{@code
 * conditions(nodes).given("level", 50.0).watching("sent", radio::sent).assertRepeatable("IsCharged");
 * }</pre>
 *
 * <p>Around each call it compares the blackboard, the agent, all that the condition's fields and
 * captured variables lead to, the static fields of its class and those around it, and what is
 * {@link #watching watched}. Nothing else may change these meanwhile. A failure is an {@link
 * AssertionError} that shows what changed, so any test framework will do.
 */
public final class ConditionAssertions {
  private static final int ORDERS_PER_TICK = 3;

  private final Nodes nodes;
  private final Map<String, Object> entries = new LinkedHashMap<>();
  private final Map<String, Supplier<?>> watched = new LinkedHashMap<>();
  private final Set<Class<?>> ignored = new HashSet<>();
  private @Nullable Object agent;
  private int times = 100;

  private ConditionAssertions(Nodes nodes) {
    this.nodes = nodes;
  }

  public static ConditionAssertions conditions(Nodes nodes) {
    return new ConditionAssertions(nodes);
  }

  /** A blackboard entry. A condition that is named by its ID gets it on the port of this name. */
  public ConditionAssertions given(String key, Object value) {
    entries.put(key, value);
    return this;
  }

  public ConditionAssertions agent(Object agent) {
    this.agent = agent;
    return this;
  }

  /** Outside state that must not change, such as what a fake publisher has been sent. */
  public ConditionAssertions watching(String name, Supplier<?> state) {
    watched.put(name, state);
    return this;
  }

  /** Leaves out what objects of a type hold, such as a cache or a sensor that a thread updates. */
  public ConditionAssertions ignoring(Class<?> type) {
    ignored.add(type);
    return this;
  }

  /** How many calls, orders or ticks to try. The default is 100. */
  public ConditionAssertions times(int times) {
    if (times < 2) {
      throw new IllegalArgumentException(
          "a condition must be evaluated at least 2 times to compare its results, not " + times);
    }
    this.times = times;
    return this;
  }

  /** Asserts that every call of a condition gives one answer and changes nothing. */
  public void assertRepeatable(String id) {
    requireUsed(List.of(id));
    try (Trial trial = trial(Trees.document(wired(id)), node -> true)) {
      trial.repeat(trial.tick(), times);
    }
  }

  /** Asserts that neither their order nor leaving some out changes an answer or any state. */
  public void assertIndependent(String... ids) {
    requireUsed(List.of(ids));
    List<NodeBuilder> each =
        Stream.of(ids).map(id -> Trees.node("ForceSuccess", wired(id))).toList();
    try (Trial trial = trial(Trees.document(Trees.node("Sequence", each)), node -> true)) {
      trial.tick();
      trial.reorder(times);
    }
  }

  /** The same for the tree in a file. */
  public void assertIndependent(Path tree) throws IOException {
    assertIndependent(XmlReader.read(tree));
  }

  /**
   * Runs a tree, with its real actions and 100 ms of virtual time a tick, until it finishes. After
   * each tick it asserts the independence of all its Java conditions, save those allowed effects.
   */
  public void assertIndependent(Document tree) {
    try (Trial trial = trial(tree, node -> node.model().effects() == null)) {
      Status status = Status.RUNNING;
      for (int tick = 0; tick < times && status == Status.RUNNING; tick++) {
        status = trial.tick();
        trial.reorder(ORDERS_PER_TICK);
      }
    }
  }

  /** A misspelt port would leave the condition with its default, and the test with no meaning. */
  private void requireUsed(List<String> ids) {
    for (String key : entries.keySet()) {
      if (ids.stream().allMatch(id -> model(id).port(key) == null)) {
        throw new IllegalArgumentException(
            "'" + key + "' is given, but is not a port of " + String.join(" or ", ids));
      }
    }
  }

  private NodeModel model(String id) {
    return nodes.models().stream()
        .filter(model -> model.id().equals(id) && model.category() == Category.CONDITION)
        .findAny()
        .orElseThrow(
            () -> new IllegalArgumentException("no condition is registered as '" + id + "'"));
  }

  private NodeBuilder wired(String id) {
    NodeBuilder node = Trees.node(id);
    for (PortModel port : model(id).ports()) {
      if (entries.containsKey(port.name())) {
        node = node.port(port.name(), "{" + port.name() + "}");
      }
    }
    return node;
  }

  /** A trial has one instance, so that may have the caller's own mutable object. */
  private void give(Loader loader, String key, Object value) {
    ValueTypes types = nodes.vocabulary().types();
    if (types.immutability().mutablePartOf(value) == null) {
      loader.entry(key, value);
    } else {
      giveAs(loader, key, types.ofValue(value).javaType(), value);
    }
  }

  private static <T> void giveAs(Loader loader, String key, Class<T> type, Object value) {
    loader.entryPerInstance(key, type, () -> type.cast(value));
  }

  private Trial trial(Document tree, Predicate<PlanNode> tested) {
    Loader loader = new Loader(nodes).quiet();
    entries.forEach((key, value) -> give(loader, key, value));
    return new Trial(loader, tree, tested, agent, watched, ignored);
  }
}
