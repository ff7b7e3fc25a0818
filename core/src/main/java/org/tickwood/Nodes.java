package org.tickwood;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.builtin.BuiltIns;
import org.tickwood.engine.binding.NodeSetup;
import org.tickwood.engine.placement.Population;
import org.tickwood.model.Category;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.node.Action;
import org.tickwood.node.BlockingAction;
import org.tickwood.node.Condition;
import org.tickwood.node.ConditionPorts;
import org.tickwood.node.Implementation;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Rule;
import org.tickwood.node.RuleSetup;
import org.tickwood.plan.Isolation;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.ValueTypes;
import org.tickwood.plan.Vocabulary;
import org.tickwood.purity.Verdict;
import org.tickwood.registry.ConditionCode;
import org.tickwood.registry.NodeLibrary;
import org.tickwood.registry.RegisteredCode;
import org.tickwood.scan.Marks;
import org.tickwood.scan.MethodNode;
import org.tickwood.scan.Scanner;
import org.tickwood.source.Finding;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Versions;

/**
 * The node types, port types and services that trees may use, beside the built-in nodes and Nav2's
 * controls. Fill it on one thread; after that any thread may load with it.
 *
 * <p>A mistake in a registration throws {@link IllegalArgumentException} at once. So does a
 * condition whose code has a side effect, or reads outside state although its kind is pure.
 */
public final class Nodes {
  private static final Pattern ID =
      Pattern.compile("(?![Rr]oot$)[^<>&\"'/\\\\:*?|.\\s\\p{Cntrl}]+");

  private final NodeLibrary registered = new NodeLibrary();
  private final ValueTypes types = new ValueTypes();
  private final Map<String, Long> constants = new HashMap<>();
  private final Map<Class<?>, Object> services = new HashMap<>();
  private final Map<String, Function<List<Object>, Object>> merges = new HashMap<>();
  private final Map<String, Class<?>> mergeTypes = new HashMap<>();
  final ConditionCode conditions = new ConditionCode(services);
  final Population population = new Population();
  private boolean refusesAtOnce = true;
  private @Nullable Scanner scanner;
  private boolean hasGameNodes;

  public Nodes() {}

  /**
   * Adds the game nodes: RandomFallback, WeightedFallback, UtilityFallback, RandomSequence, Chance,
   * Cooldown, RandomWait and Semaphore. A node of your own with one of these IDs takes its place.
   */
  public Nodes gameNodes() {
    hasGameNodes = true;
    return this;
  }

  public Nodes condition(String id, Function<ConditionPorts, Condition> factory) {
    return register(id, new Implementation.OfCondition(factory));
  }

  public Nodes condition(String id, Kind kind, Function<ConditionPorts, Condition> factory) {
    return condition(
        id,
        ports -> {
          ports.kind(kind);
          return factory.apply(ports);
        });
  }

  public Nodes action(String id, Function<Ports, Action> factory) {
    return register(id, new Implementation.OfAction(factory));
  }

  /**
   * Registers an action that takes several ticks. The factory is called for each instance, and must
   * return a new object of the same class each time.
   */
  public Nodes longAction(String id, Function<Ports, LongAction> factory) {
    return register(id, new Implementation.OfLongAction(factory));
  }

  public Nodes blockingAction(String id, Function<Ports, BlockingAction> factory) {
    return register(id, new Implementation.OfBlockingAction(factory));
  }

  public Nodes control(String id, Function<RuleSetup, Rule> factory) {
    return register(id, new Implementation.OfRule(Category.CONTROL, factory));
  }

  public Nodes decorator(String id, Function<RuleSetup, Rule> factory) {
    return register(id, new Implementation.OfRule(Category.DECORATOR, factory));
  }

  public Nodes register(String id, Implementation implementation) {
    return register(id, implementation, null);
  }

  /**
   * Registers the methods that are marked {@link AsCondition} or {@link AsAction}, inherited ones
   * too, and the member classes that are marked {@link AsAction}. In Kotlin, the marks of a
   * companion object count as well.
   *
   * @param owner an object, a {@code Class} for its static members, or a {@code Class} that is
   *     itself marked. In Kotlin it may also be {@code Robot::class} or {@code ::isCharged}.
   */
  public Nodes scan(Object owner) {
    if (scanner == null) {
      scanner = new Scanner(types, this::register);
    }
    scanner.scan(owner);
    return this;
  }

  /** The methods of a class that {@link #scan} would register, by ID. */
  public static Map<String, Method> markedMethods(Class<?> type) {
    return new Marks(type).methods();
  }

  /** Whether {@link #scan} has seen the methods of a class. */
  public boolean hasScanned(Class<?> type) {
    return scanner != null && scanner.hasScanned(type);
  }

  private Nodes register(String id, Implementation implementation, @Nullable MethodNode method) {
    if (NodeLibrary.builtIn(BtcppVersion.UNNAMED).models.containsKey(id)
        || registered.models.containsKey(id)) {
      throw new IllegalArgumentException("there is already a node with the ID '" + id + "'");
    }
    if (!ID.matcher(id).matches()
        || Stream.of(Category.values()).anyMatch(sort -> sort.tag().equals(id))) {
      throw new IllegalArgumentException(
          "'" + id + "' cannot be a node's ID, since a tree file could not name it");
    }
    NodeSetup.Declared declared = NodeSetup.declare(id, implementation, types, services);
    if (implementation instanceof Implementation.OfCondition) {
      conditions.register(
          declared.model(), (Condition) declared.behaviour(), method, refusesAtOnce);
    }
    registered.add(declared, implementation);
    return this;
  }

  /** Lets trees write literals of a class. Register it before the nodes that use it. */
  public <T> Nodes type(Class<T> type, Function<String, T> converter) {
    return type(type, type.getName(), converter);
  }

  /** The same, under the name that models have for it, such as {@code geometry_msgs::msg::Pose}. */
  public <T> Nodes type(Class<T> type, String name, Function<String, T> converter) {
    types.define(type, name, converter);
    return this;
  }

  /**
   * Declares that objects of a class never change. This is not needed for enums, or for records of
   * immutable parts. Only immutable values may be shared by the children of a Parallel with {@code
   * _isolation="snapshot"}, or be an input of a {@code pure} condition.
   */
  public Nodes immutable(Class<?> type) {
    types.vouchFor(type);
    return this;
  }

  /** Lets scripts and Switch name an enum's constants, which they see as their ordinals. */
  public <E extends Enum<E>> Nodes constants(Class<E> type) {
    for (E constant : type.getEnumConstants()) {
      constant(constant.name(), (Long) ValueType.toStored(constant));
    }
    return this;
  }

  /** Lets scripts and Switch name a number. */
  public Nodes constant(String name, long value) {
    Long earlier = constants.putIfAbsent(name, value);
    if (earlier != null && earlier != value) {
      throw new IllegalArgumentException("'" + name + "' already stands for " + earlier);
    }
    return this;
  }

  /** Offers an object to the nodes that are registered after it. */
  public <T> Nodes service(Class<T> type, T service) {
    if (services.put(type, service) != null) {
      conditions.verifyAgain();
    }
    return this;
  }

  /**
   * Registers a function for {@code _merge}. It gets the latest write of each child that has made
   * one, and its result must not depend on their order.
   */
  public <T> Nodes merge(String name, Class<T> type, Function<List<T>, T> function) {
    if (Isolation.STANDARD_MERGES.contains(name) || merges.containsKey(name)) {
      throw new IllegalArgumentException("there is already a merge named '" + name + "'");
    }
    @SuppressWarnings("unchecked") // double.class is a Class<Double>, and so is its wrapper.
    Class<T> boxed = (Class<T>) MethodType.methodType(type).wrap().returnType();
    mergeTypes.put(name, boxed);
    merges.put(name, values -> function.apply(values.stream().map(boxed::cast).toList()));
    return this;
  }

  /**
   * Declares that using this type is a side effect, so that a condition which uses it is refused.
   * It is for types that you cannot annotate with {@code @Effect}.
   */
  public Nodes markEffect(Class<?> type) {
    conditions.verifier().markEffect(type);
    conditions.verifyAgain();
    return this;
  }

  /** The same for the methods of one name. */
  public Nodes markEffect(Class<?> type, String methodName) {
    conditions.verifier().markEffect(type, methodName);
    conditions.verifyAgain();
    return this;
  }

  /**
   * Registers later conditions whatever their code does, and leaves the refusal to the trees that
   * use them. A tool can then list every verdict, and compat mode can run such a tree.
   */
  public Nodes refuseAtLoad() {
    refusesAtOnce = false;
    return this;
  }

  /** The registered node types, from which {@code XmlWriter} writes a {@code <TreeNodesModel>}. */
  public List<NodeModel> models() {
    return List.copyOf(registered.models.values());
  }

  /** What the bytecode of each registered condition shows, by ID. */
  public Map<String, Verdict> verdicts() {
    return conditions.verdicts();
  }

  /** The findings that {@link #verdicts} cause in a tree. Every load includes them. */
  public List<Finding> check(Plan plan) {
    return conditions.check(plan);
  }

  public Vocabulary vocabulary() {
    return vocabulary(Versions.DEFAULT);
  }

  /** The same with the built-in nodes, and Nav2's, as these versions have them. */
  public Vocabulary vocabulary(Versions versions) {
    return vocabulary(versions, false);
  }

  Vocabulary vocabulary(Versions versions, boolean addsGameNodes) {
    Map<String, NodeModel> builtIn = NodeLibrary.builtIn(versions.btcpp()).models;
    Map<String, NodeModel> game = new LinkedHashMap<>();
    if (hasGameNodes || addsGameNodes) {
      game.putAll(NodeLibrary.game().models);
      game.keySet().removeAll(registered.models.keySet());
      builtIn = new LinkedHashMap<>(builtIn);
      builtIn.putAll(game);
    }
    return new Vocabulary(
        versions,
        Collections.unmodifiableMap(builtIn),
        Set.copyOf(game.keySet()),
        Map.copyOf(registered.models),
        Collections.unmodifiableMap(NodeLibrary.bundled(versions.nav2()).models),
        types,
        Map.copyOf(constants),
        Map.copyOf(mergeTypes),
        new RegisteredCode(
            node -> codeOf(node, versions),
            node -> libraryOf(node, versions),
            services(),
            conditions::verifier),
        Set.of());
  }

  /** Null for a node that has no Java code. */
  @Nullable Implementation codeOf(PlanNode node, Versions versions) {
    if (node.written().isSubTree()) {
      return BuiltIns.SUBTREE;
    }
    return libraryOf(node, versions).code.get(node.model().id());
  }

  private NodeLibrary libraryOf(PlanNode node, Versions versions) {
    String id = node.model().id();
    NodeLibrary builtIn = NodeLibrary.builtIn(versions.btcpp());
    return switch (node.origin()) {
      case BUILT_IN ->
          node.written().isSubTree()
              ? NodeLibrary.EMPTY
              : builtIn.code.containsKey(id) ? builtIn : NodeLibrary.game();
      case JAVA ->
          registered.code.containsKey(id) ? registered : NodeLibrary.bundled(versions.nav2());
      case MODEL, UNKNOWN -> NodeLibrary.EMPTY;
    };
  }

  Map<Class<?>, Object> services() {
    return Map.copyOf(services);
  }

  Map<String, Function<List<Object>, Object>> merges() {
    return Map.copyOf(merges);
  }
}
