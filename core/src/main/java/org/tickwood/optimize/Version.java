package org.tickwood.optimize;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.tickwood.analysis.ConditionSchedule;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Habit;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Vocabulary;
import org.tickwood.plan.internal.Reuse;
import org.tickwood.prove.Prover;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Mode;
import org.tickwood.source.Source;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.xml.format.XmlRules;

/** One version of the file's text, planned in every way in which its trees are used. */
final class Version {
  /** One use of a node that is written in the file. */
  record Use(PlanNode node, ConditionSchedule asking, Writers writers) {}

  private final Source source;
  private final Set<Finding> obstacles = new LinkedHashSet<>();

  /** By the node's offset, so in document order. */
  private final NavigableMap<Integer, List<Use>> uses = new TreeMap<>();

  /** Hoisting keeps the order of leaves, so their numbers mean the same in every version. */
  private final List<TreeNode> leaves = new ArrayList<>();

  private final Map<Integer, Integer> leafNumbers = new HashMap<>();

  Version(Document document, Vocabulary vocabulary) {
    source = document.source();
    List<Tree> own = document.trees().values().stream().filter(tree -> isOwn(tree.root())).toList();
    Set<String> called = new HashSet<>();
    for (Tree tree : own) {
      for (TreeNode node : tree.nodes()) {
        if (node.isSubTree()) {
          called.add(node.id());
        }
        if (node.children().isEmpty()) {
          leafNumbers.put(node.span().start(), leaves.size());
          leaves.add(node);
        }
      }
    }
    note(document.findings());
    for (Tree tree : own) {
      if (!called.contains(tree.id()) || tree.id().equals(document.main())) {
        add(Plan.of(document, tree.id(), vocabulary, Map.of(), List.of()));
      }
    }
  }

  private void add(Plan plan) {
    note(plan.findings());
    ConditionSchedule asking = new ConditionSchedule(new Prover(plan, Mode.DEFAULT));
    Writers writers = new Writers(plan);
    for (PlanNode node : plan.nodes()) {
      if (isOwn(node.written())) {
        uses.computeIfAbsent(node.span().start(), first -> new ArrayList<>())
            .add(new Use(node, asking, writers));
      }
    }
  }

  private void note(List<Finding> findings) {
    findings.stream()
        .filter(
            finding -> finding.grade() == Grade.FATAL || finding.rule().equals(XmlRules.ENCODING))
        .forEach(obstacles::add);
  }

  private boolean isOwn(TreeNode node) {
    return node.span().source().equals(source);
  }

  Source source() {
    return source;
  }

  List<Finding> obstacles() {
    return List.copyOf(obstacles);
  }

  /** The uses of each written node, last node first, so that children come before parents. */
  Collection<List<Use>> lastFirst() {
    return uses.descendingMap().values();
  }

  TreeNode leaf(int number) {
    return leaves.get(number);
  }

  int numberOf(TreeNode leaf) {
    return Objects.requireNonNull(leafNumbers.get(leaf.span().start()));
  }

  /** The leaves that lead a reactive sequence, and of which nothing says what they are. */
  List<TreeNode> undescribedGuards() {
    List<TreeNode> guards = new ArrayList<>();
    for (List<Use> all : uses.values()) {
      PlanNode node = all.get(0).node();
      if (node.written().id().equals("ReactiveSequence") && node.children().size() > 1) {
        PlanNode first = node.children().get(0);
        TreeNode written = first.written();
        if (first.origin() == PlanNode.Origin.UNKNOWN
            && first.children().isEmpty()
            && !written.isSubTree()
            && written.attribute(Attributes.KIND) == null) {
          guards.add(written);
        }
      }
    }
    return guards;
  }

  /** The numbers of the invariant leaves that BehaviorTree.CPP asks in every tick. */
  Set<Integer> needlesslyAsked() {
    Set<Integer> numbers = new TreeSet<>();
    for (List<Use> all : uses.values()) {
      for (Use use : all) {
        PlanNode node = use.node();
        boolean invariant = node.children().isEmpty() && Reuse.invariantUntil(node) != null;
        PlanNode repeater = invariant ? use.asking().repeater(node) : null;
        if (repeater != null && !repeater.has(Habit.ADVANCES_ON_FAILURE)) {
          numbers.add(numberOf(node.written()));
        }
      }
    }
    return numbers;
  }
}
