package org.tickwood.workspace.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tickwood.LoadException;
import org.tickwood.Nodes;
import org.tickwood.check.Checker;
import org.tickwood.check.MisspeltNode;
import org.tickwood.check.UncheckedGuard;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlanNode.Origin;
import org.tickwood.plan.Scope;
import org.tickwood.plan.Vocabulary;
import org.tickwood.plan.internal.PlanRules;
import org.tickwood.prove.AssertionComments;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.workspace.Workspace;
import org.tickwood.workspace.proof.Conclusion;
import org.tickwood.workspace.proof.FileProofs;
import org.tickwood.workspace.proof.TreeProofs;
import org.tickwood.xml.format.XmlRules;

/**
 * Checks every tree of a project. A tree that others call is checked within its callers, where its
 * keys and guards have their real meaning.
 */
final class Inspection {
  /** The same tree, read once by itself and once as an include. */
  private record TreeKey(Path file, String id) {
    TreeKey(Tree tree) {
      this(Workspace.place(tree.span().source()), tree.id());
    }
  }

  /** The same fault, met through several callers. Its key says more than its wording does. */
  private record Fault(String rule, Path file, int start, String what) {
    Fault(Finding finding) {
      this(
          finding.rule().name(),
          Workspace.place(finding.span().source()),
          finding.span().start(),
          Objects.requireNonNullElse(finding.key(), finding.message()));
    }
  }

  private record Place(Path file, int start) {
    Place(Span span) {
      this(Workspace.place(span.source()), span.start());
    }
  }

  private static final int MOST_NAMED = 100;

  private final Workspace workspace;
  private final Workspace.Project project;
  private final Nodes code;
  private final Vocabulary vocabulary;
  private final Mode mode;
  private final Consumer<Plan> onPlan;
  private final Map<Fault, Finding> findings = new LinkedHashMap<>();
  private final UncheckedGuard guards = new UncheckedGuard();
  private final OddLiterals literals = new OddLiterals();
  private final OddOmissions omissions = new OddOmissions();
  private final Set<TreeKey> covered = new HashSet<>();

  /** The nodes whose finding already says why they have no model. */
  private final Set<Place> misnamed = new HashSet<>();

  private final Set<String> unmodelled = new HashSet<>();
  private final Map<Path, List<TreeNode>> unmodelledByFile = new LinkedHashMap<>();

  private Inspection(
      Workspace workspace, Workspace.Project project, Nodes nodes, Consumer<Plan> onPlan) {
    this.workspace = workspace;
    this.code = nodes;
    this.vocabulary = project.settings().vocabulary(nodes);
    this.project = project;
    this.mode = project.settings().mode();
    this.onPlan = onPlan;
  }

  static List<Finding> of(
      Workspace workspace, Workspace.Project project, Nodes nodes, Consumer<Plan> onPlan) {
    return new Inspection(workspace, project, nodes, onPlan).run();
  }

  private List<Finding> run() {
    Set<TreeKey> called = new HashSet<>();
    for (Document file : project.files()) {
      file.findings().forEach(this::add);
      FileProofs.strayComments(file).forEach(this::add);
      checkMain(file);
      workspace.treesOf(file).stream()
          .flatMap(tree -> tree.nodes().stream())
          .filter(TreeNode::isSubTree)
          .forEach(use -> workspace.subtree(file, use).map(TreeKey::new).ifPresent(called::add));
    }
    project.libraries().stream()
        .flatMap(library -> library.findings().stream())
        .filter(finding -> finding.grade() != Grade.NOTE)
        .forEach(this::add);
    checkTrees(tree -> !called.contains(tree) && !covered.contains(tree));
    checkTrees(tree -> !covered.contains(tree));
    guards.findings().forEach(this::add);
    literals.findings().forEach(this::add);
    omissions.findings().forEach(this::add);
    unmodelledByFile.values().forEach(nodes -> add(summary(nodes)));
    return List.copyOf(findings.values());
  }

  /** A file of several trees need name none: the program that loads it chooses. */
  private void checkMain(Document file) {
    String main = file.main();
    boolean isEmpty =
        file.trees().isEmpty() && file.models().isEmpty() && file.subtreeModels().isEmpty();
    if (main == null ? isEmpty : !workspace.defines(file, main)) {
      Plan.of(file, main, vocabulary, Map.of(), List.of()).findings().stream()
          .filter(finding -> finding.rule().equals(PlanRules.MAIN_TREE))
          .forEach(this::add);
    }
  }

  private void checkTrees(Predicate<TreeKey> wanted) {
    for (Document file : project.files()) {
      for (Tree tree : workspace.treesOf(file)) {
        if (wanted.test(new TreeKey(tree))) {
          check(workspace.around(tree, file), file);
        }
      }
    }
  }

  private void check(Document document, Document file) {
    Plan plan = Plan.of(document, null, vocabulary, Map.of(), List.of());
    onPlan.accept(plan);
    Stream<Tree> trees =
        plan.nodes().isEmpty()
            ? document.trees().values().stream()
            : plan.scopes().stream().map(Scope::tree);
    Set<String> ids = new HashSet<>();
    trees.filter(tree -> ids.add(tree.id())).map(TreeKey::new).forEach(covered::add);
    Prover prover = new Prover(plan, mode);
    // First, so that the prover has been asked only what it would have been in verify.
    if (TreeProofs.hasComments(plan)) {
      decideAssertions(document, prover);
    }
    guards.learn(prover);
    literals.learn(plan);
    omissions.learn(plan);
    SecondWriter.check(plan, project.settings().singleWriters(), this::add);
    BorrowedModels borrowed = new BorrowedModels(plan, workspace, file);
    for (Finding finding : Checker.all(prover)) {
      if (!finding.rule().equals(PlanRules.UNMODELLED_NODE)) {
        add(borrowed.weigh(finding));
      }
    }
    code.check(plan).forEach(this::add);
    for (PlanNode node : plan.nodes()) {
      if (node.origin() == Origin.UNKNOWN
          && !node.written().isSubTree()
          && (misnamed.isEmpty() || !misnamed.contains(new Place(node.span())))
          && unmodelled.add(node.model().id())) {
        unmodelledByFile
            .computeIfAbsent(Workspace.place(node.span().source()), first -> new ArrayList<>())
            .add(node.written());
      }
    }
  }

  private void decideAssertions(Document document, Prover prover) {
    try {
      TreeProofs.load(
              project.settings().loaderWithoutModels(code),
              document,
              prover,
              TreeProofs.USUAL_PERIOD)
          .decideComments(this::add)
          .stream()
          .filter(conclusion -> conclusion.verdict() != Conclusion.Verdict.HOLDS)
          .forEach(conclusion -> add(conclusion.asFinding()));
    } catch (LoadException refused) {
      // Its assertions must not pass for proved, even where the causes are silenced.
      Span first =
          document.trees().values().stream()
              .flatMap(tree -> AssertionComments.in(tree).stream())
              .findFirst()
              .orElseThrow();
      add(
          Conclusion.RULE
              .at(
                  first,
                  Grade.WARNING,
                  "the assertions of this tree were not checked, since it does not load")
              .suggesting("fix the tree's errors first"));
    }
  }

  /** Each node type without a model is named once, with the others of the first file to use it. */
  private static Finding summary(List<TreeNode> nodes) {
    String ids = Repeats.some(nodes.stream().map(TreeNode::id).toList(), MOST_NAMED);
    String whose = nodes.size() == 1 ? "its" : "their";
    return PlanRules.UNMODELLED_NODE
        .at(
            nodes.get(0).span(),
            Grade.NOTE,
            "no model describes " + ids + ", so " + whose + " ports are not checked")
        .suggesting(
            "list the folder of the nodes' C++ sources under \"sources\" in .tickwood.json,"
                + " or pass a file with their <TreeNodesModel> to --model");
  }

  private void add(Finding finding) {
    if (finding.rule().equals(XmlRules.OLD_FORMAT) && finding.grade() != Grade.NOTE) {
      misnamed.add(new Place(finding.span()));
    } else if (finding.rule().equals(MisspeltNode.RULE)
        && !misnamed.add(new Place(finding.span()))) {
      return;
    }
    findings.merge(
        new Fault(finding),
        finding,
        (first, again) ->
            again.grade().severity(mode).compareTo(first.grade().severity(mode)) < 0
                ? again
                : first);
  }
}
