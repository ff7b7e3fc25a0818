package org.tickwood.workspace.proof;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.prove.Assertion;
import org.tickwood.prove.AssertionComments;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.workspace.TreeFile;
import org.tickwood.workspace.Workspace;

/**
 * What has been decided about the trees of one file.
 *
 * @param faults the assertions that cannot be read, or that name what no tree has
 */
public record FileProofs(List<Conclusion> conclusions, List<Finding> faults) {
  /**
   * Decides the assertions in a file's comments, and some more.
   *
   * @param main the ID of the tree to verify; null for each one that no other calls
   * @throws org.tickwood.LoadException if one of those trees is refused
   */
  public static FileProofs of(
      TreeFile file, @Nullable String main, List<String> texts, Duration period) {
    List<String> ids = main != null ? List.of(main) : uncalledTrees(file.document());
    if (ids.isEmpty()) {
      // The loader can say best why there is nothing to verify.
      TreeProofs.load(file.loader(), file.document(), file.mode(), period);
    }
    List<TreeProofs> trees =
        ids.stream()
            .map(
                id -> TreeProofs.load(file.loader().main(id), file.document(), file.mode(), period))
            .toList();
    return of(file, trees, texts);
  }

  /** The same for trees of that file which have been loaded already. */
  public static FileProofs of(TreeFile file, List<TreeProofs> trees, List<String> texts) {
    Set<Finding> faults = new LinkedHashSet<>(strayComments(file.document()));
    List<Assertion> given =
        texts.stream()
            .map(
                text ->
                    Assertion.parse(
                        new Span(new Source("<assertion>", text), 0, text.length()), faults::add))
            .filter(Objects::nonNull)
            .toList();
    List<Conclusion> conclusions = new ArrayList<>();
    Map<Assertion, Finding> misfits = new LinkedHashMap<>();
    for (TreeProofs tree : trees) {
      conclusions.addAll(tree.decideComments(faults::add));
      for (Assertion assertion : given) {
        Optional.ofNullable(tree.decide(assertion, fault -> misfits.putIfAbsent(assertion, fault)))
            .ifPresent(conclusions::add);
      }
    }
    conclusions.forEach(conclusion -> misfits.remove(conclusion.assertion()));
    faults.addAll(misfits.values());
    return new FileProofs(List.copyOf(conclusions), List.copyOf(faults));
  }

  /** The IDs of the file's trees that no other calls. */
  public static List<String> uncalledTrees(Document file) {
    Set<String> called =
        file.trees().values().stream()
            .flatMap(tree -> tree.nodes().stream())
            .filter(TreeNode::isSubTree)
            .map(TreeNode::id)
            .collect(Collectors.toSet());
    return file.trees().values().stream()
        .filter(
            tree ->
                !called.contains(tree.id())
                    && (Workspace.isOwn(tree, file) || tree.id().equals(file.main())))
        .map(Tree::id)
        .toList();
  }

  /** An assertion outside every tree would be passed over in silence. */
  public static List<Finding> strayComments(Document file) {
    Set<Span> strays = new LinkedHashSet<>(AssertionComments.in(file.source()));
    if (!strays.isEmpty()) {
      file.trees().values().forEach(tree -> AssertionComments.in(tree).forEach(strays::remove));
    }
    return file.trees().isEmpty()
        ? List.of()
        : strays.stream()
            .map(
                span ->
                    Assertion.FAULTY
                        .at(
                            span,
                            Grade.REFUSED_HARMFUL,
                            "this assertion is outside every <BehaviorTree>, so it applies to no tree")
                        .suggesting("move it inside a <BehaviorTree>"))
            .toList();
  }
}
