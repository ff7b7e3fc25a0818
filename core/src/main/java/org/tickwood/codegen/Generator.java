package org.tickwood.codegen;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tickwood.engine.port.InputPorts;
import org.tickwood.engine.ticking.BranchNode;
import org.tickwood.engine.ticking.MethodLeaf;
import org.tickwood.engine.ticking.Node;
import org.tickwood.engine.ticking.Tickable;
import org.tickwood.engine.ticking.WrappedNode;
import org.tickwood.plan.Access;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;

/**
 * Cuts a tree into methods that the JIT will compile whole.
 *
 * <p>HotSpot stops inlining into a method after 8,000 bytes of bytecode, and never compiles one
 * that is longer than that itself. So each node has a weight, an estimate of the bytes that it will
 * inline. A node's heaviest children move to classes of their own until it is within the budget,
 * and if that is not enough, runs of its later children do.
 */
final class Generator {
  private static final int BUDGET = 7_000;
  private static final int MOST_RUNS_CALLED_DIRECTLY = 6;

  // Measured from HotSpot's inlining log for plain nodes. An underestimate only costs a call.
  private static final int LEAF = 50;
  private static final int LITERAL_PORT = 15;
  private static final int KEY_READ = 90;
  private static final int KEY_WRITE = 130;
  private static final int SCRIPT_NAME = 220;
  private static final int CALLED_MOVE = 300;
  private static final int OBJECT_PORT = 100;
  private static final int IN_PLACE = 8;
  private static final int STATUS = 250;
  private static final int RESET = 30;
  private static final int CALL = 30;

  final Map<Node, Tickable> outlined = new HashMap<>();

  /** For a wide node, the runs that hold all but its first few children. */
  final Map<Node, List<Segment.Run>> runs = new HashMap<>();

  private final Map<Method, Invoker> invokers = new HashMap<>();

  private Generator() {}

  static Tickable generate(Node root) {
    Generator generator = new Generator();
    generator.partition(root);
    return Emitter.whole(root, generator);
  }

  /** Returns the weight that the node adds to the method in which it is emitted. */
  private int partition(Node node) {
    if (node instanceof WrappedNode wrapped) {
      int inner = partition(wrapped.inner());
      int own = wrapped.aspect().weight();
      boolean mustMove = inner + own > BUDGET;
      return own + (mustMove ? outline(wrapped.inner()) : inner);
    }
    MethodLeaf method = MethodEmitter.callable(node);
    if (method != null) {
      return Math.min(
          LEAF + method.items().stream().mapToInt(Generator::weightOfItem).sum(), BUDGET / 2);
    }
    int own = Math.min(weightOfPorts(node.planned()), BUDGET / 2);
    return node instanceof BranchNode branch
        ? partition(branch, own)
        : LEAF + own + (node.cell() == Node.NO_CELL ? 0 : STATUS);
  }

  private static int weightOfItem(Object item) {
    if (item instanceof InputPorts.Fixed || item instanceof InputPorts.LastingDouble) {
      return IN_PLACE;
    }
    if (item instanceof InputPorts.OfObject<?> port) {
      return port.index() < 0 ? IN_PLACE : OBJECT_PORT + KEY_READ;
    }
    return item instanceof InputPorts.OfDouble ? 3 * IN_PLACE : KEY_WRITE;
  }

  Invoker invoker(MethodLeaf.Call call) {
    return call.adapter() != null
        ? Invoker.of(call.adapter())
        : invokers.computeIfAbsent(call.method(), Invoker::of);
  }

  private static int weightOfPorts(PlanNode node) {
    int weight = 0;
    for (Wire wire : node.wires()) {
      boolean isNumber = wire.type().isWhole() || wire.type().form() == ValueType.Form.REAL;
      weight += isNumber || wire.script() != null ? LITERAL_PORT : OBJECT_PORT;
    }
    for (Access access : node.accesses()) {
      Wire wire = node.wire(access.via());
      weight +=
          wire == null || wire.script() != null
              ? SCRIPT_NAME
              : access.writes() ? KEY_WRITE : KEY_READ;
    }
    return weight;
  }

  private int partition(BranchNode branch, int ports) {
    List<Node> children = branch.children();
    int move = branch.frame().rule().ignoresTick() ? 0 : CALLED_MOVE;
    int own = ports + 2 * move + (branch.frame().hasState() ? STATUS : 0);
    int[] weights = children.stream().mapToInt(this::partition).toArray();
    int perChild = move + (branch.frame().hasState() ? RESET : 0);
    int total = own + IntStream.of(weights).sum() + perChild * weights.length;
    // A tick of a running node visits few children. With all of them out, it fits into its parent.
    boolean movesAll = total > BUDGET && branch.cell() != Node.NO_CELL;
    for (int i :
        IntStream.range(0, weights.length)
            .boxed()
            .sorted(Comparator.comparingInt(i -> -weights[i]))
            .toList()) {
      // Light children are cheaper to call in runs than one by one.
      if ((total <= BUDGET && !movesAll) || weights[i] < BUDGET / 4) {
        break;
      }
      total += CALL - weights[i];
      weights[i] = outline(children.get(i));
    }
    return total <= BUDGET ? total : cutIntoRuns(branch, own, i -> weights[i] + perChild);
  }

  private int cutIntoRuns(BranchNode branch, int own, IntUnaryOperator weight) {
    int count = branch.children().size();
    List<Segment.Run> far = new ArrayList<>();
    for (int from = endOfRun(0, count, BUDGET - own, weight);
        from < count;
        from = far.get(far.size() - 1).to()) {
      int to = endOfRun(from, count, BUDGET, weight);
      far.add(new Segment.Run(from, to, Emitter.segment(branch, from, to, this)));
    }
    runs.put(branch, far.size() > MOST_RUNS_CALLED_DIRECTLY ? List.of(Segment.join(far)) : far);
    return BUDGET;
  }

  private static int endOfRun(int from, int count, int budget, IntUnaryOperator weight) {
    int to = from + 1;
    for (int total = weight.applyAsInt(from);
        to < count && total + weight.applyAsInt(to) <= budget;
        to++) {
      total += weight.applyAsInt(to);
    }
    return to;
  }

  private int outline(Node node) {
    outlined.put(node, Emitter.whole(node, this));
    return CALL;
  }
}
