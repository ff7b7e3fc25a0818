package org.tickwood.xml.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;

/**
 * Joins a file with its libraries, which are the files that lend it subtrees and models. Where two
 * of them differ on something that the file uses, the first wins, and a finding says so.
 */
public final class Libraries {
  private Libraries() {}

  /** The file with all that its libraries add. */
  public static Document addTo(Document file, List<Document> libraries) {
    if (libraries.isEmpty()) {
      return file;
    }
    Document whole = file;
    for (Document library : libraries) {
      whole = whole.withLibrary(library);
    }
    List<Finding> clashes = clashes(file, libraries, reached(file, whole));
    return whole.withFindings(clashes);
  }

  /**
   * The same without the libraries' trees that nothing calls, since a fault in one of those is no
   * reason to refuse the file. All stay if one is missing, so that a near name can be suggested.
   *
   * @param main the tree to run, which may be a library's; null for the file's own choice
   */
  public static Document addUsedTo(Document file, List<Document> libraries, @Nullable String main) {
    Document whole = addTo(file, libraries);
    if (libraries.isEmpty()) {
      return whole;
    }
    Set<String> ids = reachedIds(file, whole, main);
    return !ids.isEmpty() && whole.trees().keySet().containsAll(ids) ? whole.withTrees(ids) : whole;
  }

  /** What the file and its libraries define in two ways, among all that some trees use. */
  public static List<Finding> clashes(
      Document file, List<Document> libraries, Collection<Tree> users) {
    if (libraries.isEmpty()) {
      return List.of();
    }
    Set<String> called = new LinkedHashSet<>();
    Set<String> used = new LinkedHashSet<>();
    for (Tree tree : users) {
      tree.nodes().forEach(node -> (node.isSubTree() ? called : used).add(node.id()));
    }
    List<Document> all = Stream.concat(Stream.of(file), libraries.stream()).toList();
    List<Finding> findings = new ArrayList<>();
    for (String id : called) {
      List<Tree> trees = all.stream().flatMap(it -> Stream.ofNullable(it.trees().get(id))).toList();
      // A file may replace a library's tree on purpose. Nothing ranks two libraries.
      Grade grade = file.trees().containsKey(id) ? Grade.WARNING : Grade.REFUSED;
      trees.stream()
          .skip(1)
          .filter(other -> !areEqual(trees.get(0).root(), other.root()))
          .forEach(other -> findings.add(twoTrees(trees.get(0), other, grade)));
    }
    for (String id : used) {
      NodeModel joined = null;
      for (Document document : all) {
        NodeModel next = document.models().get(id);
        if (next != null && joined != null) {
          lostHabits(joined, next).ifPresent(findings::add);
          joined = joined.supplementedBy(next);
        } else if (next != null) {
          joined = next;
        }
      }
    }
    return findings;
  }

  /**
   * The habits of a second entry that do not count, since the first gives others in their place.
   */
  static Optional<Finding> lostHabits(NodeModel first, NodeModel second) {
    if (first.habits().containsAll(second.habits())) {
      return Optional.empty();
    }
    NodeModel joined = first.supplementedBy(second);
    List<Habit> lost = second.habits().stream().filter(it -> !joined.has(it)).sorted().toList();
    if (lost.isEmpty()) {
      return Optional.empty();
    }
    boolean isOnSafety =
        lost.contains(Habit.SAFE_ON_SUCCESS) || lost.contains(Habit.SAFE_ON_FAILURE);
    String problem =
        ("another entry gives %s other habits, so this one's do not count: %s. Only"
                + " one <TreeNodesModel> entry of a node can set its _habits")
            .formatted(
                second.id(), lost.stream().map(Habit::toString).collect(Collectors.joining(", ")));
    return Optional.of(
        XmlRules.MODEL
            .at(second.span(), isOnSafety ? Grade.REFUSED : Grade.WARNING, problem)
            .with(List.of(new Finding.Remark(first.span(), "the other entry")))
            .suggesting("give all of the node's habits in one entry"));
  }

  private static Collection<Tree> reached(Document file, Document whole) {
    return reachedIds(file, whole, null).stream()
        .flatMap(id -> Stream.ofNullable(whole.trees().get(id)))
        .toList();
  }

  private static Set<String> reachedIds(Document file, Document whole, @Nullable String main) {
    Set<String> ids = new LinkedHashSet<>(file.trees().keySet());
    Optional.ofNullable(main != null ? main : file.main()).ifPresent(ids::add);
    for (Deque<String> waiting = new ArrayDeque<>(ids); !waiting.isEmpty(); ) {
      Tree tree = whole.trees().get(waiting.remove());
      if (tree != null) {
        tree.nodes().stream()
            .filter(node -> node.isSubTree() && ids.add(node.id()))
            .forEach(node -> waiting.add(node.id()));
      }
    }
    return ids;
  }

  private static Finding twoTrees(Tree taken, Tree other, Grade grade) {
    return XmlRules.DUPLICATE_TREE
        .at(
            other.span(),
            grade,
            "the tree " + other.id() + " is defined twice, and this one never runs")
        .with(List.of(new Finding.Remark(taken.span(), "this one is taken")))
        .suggesting("rename or remove one of them");
  }

  /** One file may come by two ways, and a copy of a tree loses nothing. */
  private static boolean areEqual(TreeNode a, TreeNode b) {
    boolean equal =
        a.id().equals(b.id())
            && values(a).equals(values(b))
            && a.children().size() == b.children().size();
    for (int i = 0; equal && i < a.children().size(); i++) {
      equal = areEqual(a.children().get(i), b.children().get(i));
    }
    return equal;
  }

  private static Map<String, String> values(TreeNode node) {
    return node.attributes().stream()
        .collect(Collectors.toMap(Attribute::name, Attribute::value, (first, second) -> second));
  }
}
