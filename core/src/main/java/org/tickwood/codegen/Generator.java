package org.tickwood.codegen;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.tickwood.plan.PlanNode;
import org.tickwood.runtime.BranchNode;
import org.tickwood.runtime.Node;
import org.tickwood.runtime.Tickable;
import org.tickwood.runtime.WrappedNode;

/**
 * Cuts a tree into methods that the JIT will compile whole.
 *
 * <p>HotSpot stops inlining into a method after 8,000 bytes of bytecode, and never compiles one
 * that is longer than that itself. So each node has a weight, an estimate of what it will inline,
 * and the heaviest children move to classes of their own until a method is within the budget.
 */
final class Generator {
  private static final int BUDGET = Integer.getInteger("budget", 110);
  private static final int CALL = 1;

  private final Map<Node, Tickable> outlined = new HashMap<>();

  private Generator() {}

  static Tickable generate(Node root) {
    Generator generator = new Generator();
    generator.partition(root);
    return generator.outline(root);
  }

  /** Returns the weight that the node adds to the method in which it is emitted. */
  private int partition(Node node) {
    if (node instanceof WrappedNode wrapped) {
      int inner = partition(wrapped.inner());
      int own = 2 + (wrapped.inner() instanceof WrappedNode ? 0 : scriptWeight(node.planned()));
      if (inner + own > BUDGET) {
        outline(wrapped.inner());
        inner = CALL;
      }
      return inner + own;
    }
    int ports = node.planned().wires().size() + node.planned().accesses().size() / 2;
    return node instanceof BranchNode branch
        ? partition(branch, ports)
        : 1 + ports + scriptWeight(node);
  }

  private static int scriptWeight(Node leaf) {
    return leaf.planned().wires().stream().anyMatch(wire -> wire.script() != null)
        ? 2 * leaf.planned().accesses().size()
        : 0;
  }

  private static int scriptWeight(PlanNode node) {
    return node.hooks().isEmpty() ? 0 : 3 * node.accesses().size();
  }

  private int partition(BranchNode branch, int ports) {
    List<Node> children = branch.children();
    boolean tabulated = branch.frame().rule().ignoresTick();
    int[] weights = new int[children.size()];
    int[] overheads = new int[children.size()];
    int total = 1 + (tabulated ? 0 : 3 + ports);
    for (int i = 0; i < weights.length; i++) {
      weights[i] = partition(children.get(i));
      overheads[i] = (tabulated ? 0 : 4) + (children.get(i).cell() == Node.NO_CELL ? 0 : 1);
      total += weights[i] + overheads[i];
    }
    List<Integer> heaviestFirst =
        IntStream.range(0, weights.length)
            .boxed()
            .sorted(Comparator.comparingInt(i -> -weights[i]))
            .toList();
    for (int i : heaviestFirst) {
      // A call to a light child would cost more than the child.
      if (total <= BUDGET || weights[i] < BUDGET / 6) {
        break;
      }
      outline(children.get(i));
      total -= weights[i] - CALL;
      weights[i] = CALL;
    }
    if (total <= BUDGET || children.size() < 2) {
      return total;
    }
    outlined.put(branch, segmented(branch, i -> weights[i] + overheads[i]));
    return CALL;
  }

  private Tickable segmented(BranchNode branch, IntUnaryOperator weight) {
    Wide.Segment[] segments = new Wide.Segment[branch.children().size()];
    for (int from = 0, to = 0; from < segments.length; from = to) {
      for (int total = 0;
          to < segments.length && (to == from || total + weight.applyAsInt(to) <= BUDGET);
          to++) {
        total += weight.applyAsInt(to);
      }
      Arrays.fill(segments, from, to, Emitter.segment(branch, from, to, outlined));
    }
    return new Wide(branch, segments);
  }

  private Tickable outline(Node node) {
    Tickable known = outlined.get(node);
    if (known == null) {
      known = Emitter.whole(node, outlined);
      outlined.put(node, known);
    }
    return known;
  }
}
