package org.tickwood.bench.tick;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Parallel;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.decorator.Invert;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tickwood.tree.TreeNode;
import org.tickwood.xml.XmlReader;

/** The workload on gdx-ai in its fastest form: a {@code double[]} for a blackboard. */
final class GdxAgents extends Workload {
  private static final Set<String> SUPPORTED =
      Set.of(
          "Sequence",
          "Fallback",
          "Inverter",
          "Parallel",
          "ReactiveSequence",
          "Above",
          "Step",
          "Work",
          "Add");

  private final TreeNode root;
  private final Map<String, Integer> slots = new HashMap<>();
  private final BehaviorTree<double[]>[] trees;

  @SuppressWarnings("unchecked")
  private GdxAgents(TreeNode root, int agents) {
    super(agents);
    this.root = root;
    IntStream.range(0, SENSORS).forEach(i -> slots.put("{s" + i + "}", i));
    trees =
        (BehaviorTree<double[]>[])
            Stream.generate(this::spawn).limit(agents).toArray(BehaviorTree<?>[]::new);
  }

  static Optional<Workload> of(Path tree, int agents) throws IOException {
    TreeNode root = XmlReader.read(tree).trees().values().iterator().next().root();
    return isSupported(root) ? Optional.of(new GdxAgents(root, agents)) : Optional.empty();
  }

  private static boolean isSupported(TreeNode node) {
    return SUPPORTED.contains(node.id())
        && node.children().stream().allMatch(GdxAgents::isSupported);
  }

  @Override
  boolean step(int agent, int sensor, double value) {
    BehaviorTree<double[]> tree = trees[agent];
    tree.getObject()[sensor] = value;
    tree.step();
    return tree.getStatus() == Task.Status.SUCCEEDED;
  }

  @Override
  BehaviorTree<double[]> spawn() {
    Task<double[]> task = build(root);
    double[] blackboard = new double[slots.size()];
    Arrays.fill(blackboard, FIRST_READING);
    return new BehaviorTree<>(task, blackboard);
  }

  private Task<double[]> build(TreeNode node) {
    return switch (node.id()) {
      case "Sequence" -> over(new Sequence<>(), node.children());
      case "Fallback" -> over(new Selector<>(), node.children());
      case "Inverter" -> over(new Invert<>(), node.children());
      case "Parallel" -> over(new Parallel<>(), node.children());
      case "ReactiveSequence" -> guarded(node.children());
      case "Above" -> new Above(slot(node, "value"), Double.parseDouble(port(node, "threshold")));
      case "Step" -> new Step(Integer.parseInt(port(node, "weight")));
      case "Work" -> new Work(Integer.parseInt(port(node, "ticks")));
      default -> new Add(slot(node, "value"), slot(node, "sum"));
    };
  }

  private Task<double[]> over(Task<double[]> parent, List<TreeNode> children) {
    children.forEach(child -> parent.addChild(build(child)));
    return parent;
  }

  private Task<double[]> guarded(List<TreeNode> children) {
    Task<double[]> work = build(children.get(children.size() - 1));
    work.setGuard(over(new Sequence<>(), children.subList(0, children.size() - 1)));
    Task<double[]> selector = new DynamicGuardSelector<>();
    selector.addChild(work);
    return selector;
  }

  private static String port(TreeNode node, String name) {
    return Objects.requireNonNull(node.attribute(name)).value();
  }

  private int slot(TreeNode node, String port) {
    return slots.computeIfAbsent(port(node, port), key -> slots.size());
  }

  private abstract static class Leaf extends LeafTask<double[]> {
    @Override
    protected Task<double[]> copyTo(Task<double[]> task) {
      throw new UnsupportedOperationException("each agent's tree is built afresh");
    }
  }

  private static final class Above extends Leaf {
    private final int slot;
    private final double threshold;

    Above(int slot, double threshold) {
      this.slot = slot;
      this.threshold = threshold;
    }

    @Override
    public Task.Status execute() {
      return getObject()[slot] > threshold ? Task.Status.SUCCEEDED : Task.Status.FAILED;
    }
  }

  private static final class Step extends Leaf {
    private final int weight;

    Step(int weight) {
      this.weight = weight;
    }

    @Override
    public Task.Status execute() {
      checksum += weight;
      return Task.Status.SUCCEEDED;
    }
  }

  private static final class Add extends Leaf {
    private final int from;
    private final int to;

    Add(int from, int to) {
      this.from = from;
      this.to = to;
    }

    @Override
    public Task.Status execute() {
      double[] blackboard = getObject();
      blackboard[to] = blackboard[from] + 1;
      return Task.Status.SUCCEEDED;
    }
  }

  private static final class Work extends Leaf {
    private final int ticks;
    private int left;

    Work(int ticks) {
      this.ticks = ticks;
    }

    @Override
    public void start() {
      left = ticks;
    }

    @Override
    public Task.Status execute() {
      checksum += 1;
      return --left > 0 ? Task.Status.RUNNING : Task.Status.SUCCEEDED;
    }

    @Override
    public void end() {
      if (getStatus() == Task.Status.CANCELLED) {
        checksum += 1000;
      }
    }
  }
}
