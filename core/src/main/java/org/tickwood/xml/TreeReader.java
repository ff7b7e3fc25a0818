package org.tickwood.xml;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;

/** Reads the nodes of one file's trees. */
final class TreeReader {
  private final List<Finding> findings;

  TreeReader(List<Finding> findings) {
    this.findings = findings;
  }

  /** Null if the {@code <BehaviorTree>} holds nothing usable. */
  @Nullable Tree tree(String id, Element element, Format format) {
    List<Element> top = element.children();
    if (top.isEmpty()) {
      misplaced(element.span(), "the tree " + id + " is empty", "give it one top node");
      return null;
    }
    if (top.size() > 1) {
      misplaced(
          top.get(1).span(),
          "the tree " + id + " has " + top.size() + " top nodes",
          "put them in a <Sequence>, or another control");
    }
    TreeNode root = node(top.get(0));
    return root == null ? null : new Tree(id, root, element.span(), format == Format.OLD);
  }

  /** Null if the element does not say which node it is. */
  @Nullable TreeNode node(Element element) {
    Category category = element.category();
    Attribute idAttribute = element.attribute("ID");
    String id = category == null ? element.name() : element.value("ID", "");
    if (category != null && id.isEmpty()) {
      misplaced(element.span(), "<" + element.name() + "> has no ID", "add ID=\"...\"");
      return null;
    }
    if (category == null && idAttribute != null) {
      misplaced(
          idAttribute.span(),
          "<" + id + "> takes no ID, because its tag already says which node it is",
          "use name=\"...\" for a label");
    }
    checkNames(element, id);
    checkAge(element);
    List<TreeNode> children = new ArrayList<>(element.children().size());
    for (Element child : element.children()) {
      TreeNode node = node(child);
      if (node != null) {
        children.add(node);
      }
    }
    List<Attribute> attributes = element.attributes();
    if (idAttribute != null) {
      attributes = new ArrayList<>(attributes);
      attributes.remove(idAttribute);
    }
    return new TreeNode(id, category, attributes, children, element.span(), element.extent());
  }

  /** The ID of a long form is only looked up, so any that is registered will do. */
  private void checkNames(Element element, String id) {
    Category category = element.category();
    String fault =
        category == null
            ? Names.faultOfNodeId(id)
            : category == Category.SUBTREE ? Names.faultOfTreeId(id) : null;
    if (fault != null) {
      findings.add(Names.invalid(element.span(), "ID", id, fault));
    }
    Attribute name = element.attribute("name");
    fault = name == null ? null : Names.faultOfInstanceName(name.value());
    if (name != null && fault != null) {
      findings.add(Names.invalid(name.span(), "name", name.value(), fault));
    }
  }

  /** What is left of format 3 by now stands in a file of format 4, or has no counterpart. */
  private void checkAge(Element element) {
    String successor = Upgrade.successorOf(element.type());
    if (successor != null) {
      outdated(element.span(), "format 4 has no node " + element.type(), successor);
    }
    Attribute shared = element.name().equals("SubTree") ? element.attribute(Upgrade.SHARED) : null;
    if (shared != null) {
      outdated(shared.span(), "format 4 ignores " + shared.name(), "_autoremap");
    }
  }

  private void outdated(Span span, String message, String successor) {
    findings.add(
        XmlRules.OLD_FORMAT.at(span, Grade.WARNING, message).suggesting("use " + successor));
  }

  private void misplaced(Span span, String message, String suggestion) {
    findings.add(XmlRules.STRUCTURE.at(span, Grade.FATAL, message).suggesting(suggestion));
  }
}
