package org.tickwood.testkit.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.tickwood.event.Observer;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.tree.TreeNode;

/**
 * Which written nodes have been ticked, over any number of runs. A node of a subtree counts once,
 * whichever of its uses was ticked.
 */
public final class Coverage {
  /**
   * The coverage of one file.
   *
   * @param missed the nodes that were never ticked, without those below them
   */
  public record OfFile(String file, int ticked, int nodes, List<TreeNode> missed) {}

  /** Scenarios reach one file by different paths, and each reads it anew. */
  private record Place(Path file, int offset) {
    static Place of(TreeNode node) {
      return new Place(
          Path.of(node.span().file()).toAbsolutePath().normalize(), node.span().start());
    }
  }

  private final Map<Place, TreeNode> roots = new LinkedHashMap<>();
  private final Set<Place> ticked = new HashSet<>();

  public Coverage() {}

  /** An observer for one run of a plan. */
  public Observer observer(Plan plan) {
    for (Scope scope : plan.scopes()) {
      roots.putIfAbsent(Place.of(scope.tree().root()), scope.tree().root());
    }
    BitSet seen = new BitSet();
    return new Observer() {
      @Override
      public void entered(PlanNode node) {
        if (!seen.get(node.uid())) {
          seen.set(node.uid());
          ticked.add(Place.of(node.written()));
        }
      }
    };
  }

  /** One entry for each file that a run took a tree from. */
  public List<OfFile> byFile() {
    Map<Path, List<TreeNode>> trees = new TreeMap<>();
    roots.forEach(
        (place, root) -> trees.computeIfAbsent(place.file(), file -> new ArrayList<>()).add(root));
    return trees.values().stream().map(this::ofFile).toList();
  }

  private OfFile ofFile(List<TreeNode> trees) {
    List<TreeNode> missed = new ArrayList<>();
    trees.forEach(root -> collectMissed(root, missed));
    missed.sort(Comparator.comparingInt(node -> node.span().start()));
    int nodes = size(trees);
    String file = Path.of(trees.get(0).span().file()).normalize().toString();
    return new OfFile(file, nodes - size(missed), nodes, List.copyOf(missed));
  }

  private void collectMissed(TreeNode node, List<TreeNode> missed) {
    if (ticked.contains(Place.of(node))) {
      node.children().forEach(child -> collectMissed(child, missed));
    } else {
      missed.add(node);
    }
  }

  private static int size(List<TreeNode> nodes) {
    int size = nodes.size();
    for (TreeNode node : nodes) {
      size += size(node.children());
    }
    return size;
  }
}
