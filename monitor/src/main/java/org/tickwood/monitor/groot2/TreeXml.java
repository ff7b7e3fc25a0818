package org.tickwood.monitor.groot2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.model.NodeModel;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Scope;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.xml.XmlWriter;
import org.tickwood.xml.format.Entities;

/** A plan as Groot2 is given it: a tree for each use of a subtree, and a uid on each node. */
final class TreeXml {
  private static final Pattern TREE_TAG = Pattern.compile("(?m)^  <BehaviorTree ID=\"[^\"]*\"");

  private TreeXml() {}

  /**
   * The XML of a plan.
   *
   * @throws IllegalArgumentException if the plan has more nodes than a uid can number
   */
  static byte[] of(Plan plan) {
    BtlogWriter.requireFits(plan);
    Map<String, NodeModel> models = new TreeMap<>(plan.vocabulary().builtIn());
    plan.nodes().stream()
        .filter(node -> !node.written().isSubTree())
        .forEach(node -> models.putIfAbsent(node.model().id(), node.model()));
    List<Tree> trees = plan.scopes().stream().map(scope -> tree(plan, scope)).toList();
    String file = XmlWriter.write(trees, null, models.values());

    // A Tree has no attributes, so the paths are added to the text.
    Iterator<Scope> scopes = plan.scopes().iterator();
    return TREE_TAG
        .matcher(file.substring(file.indexOf("<root")))
        .replaceAll(
            tag ->
                Matcher.quoteReplacement(
                    tag.group() + " _fullpath=\"" + Entities.escape(scopes.next().path()) + '"'))
        .getBytes(UTF_8);
  }

  private static Tree tree(Plan plan, Scope scope) {
    PlanNode owner = scope.owner();
    PlanNode root = owner == null ? plan.root() : owner.children().get(0);
    return new Tree(scope.tree().id(), numbered(root), Span.NOWHERE);
  }

  private static TreeNode numbered(PlanNode node) {
    TreeNode written = node.written();
    Map<String, String> values = new LinkedHashMap<>();
    if (written.isSubTree()) {
      values.put("_fullpath", node.path());
    } else {
      values.put("name", node.name());
    }
    values.put("_uid", Integer.toString(node.uid()));
    written.attributes().forEach(each -> values.putIfAbsent(each.name(), each.value()));
    List<Attribute> attributes = new ArrayList<>();
    values.forEach(
        (name, value) -> attributes.add(new Attribute(name, value, Span.NOWHERE, Span.NOWHERE)));
    List<TreeNode> children = new ArrayList<>();
    if (!written.isSubTree()) {
      node.children().forEach(child -> children.add(numbered(child)));
    }
    return new TreeNode(
        written.id(), node.model().category(), attributes, children, Span.NOWHERE, Span.NOWHERE);
  }
}
