package org.tickwood.xml.format;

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
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;

/** Reads the nodes of one file's trees. */
final class TreeReader {
  private final List<Finding> findings;
  private final BtcppVersion version;
  private final Format format;

  TreeReader(List<Finding> findings, BtcppVersion version, Format format) {
    this.findings = findings;
    this.version = version;
    this.format = format;
  }

  /** Null if the {@code <BehaviorTree>} holds nothing usable. */
  @Nullable Tree tree(String id, Element element) {
    checkName(element.span(), "tree ID", id, Names.faultOfTreeId(id));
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
    // Several top nodes are read as that Sequence, so that the faults in all of them are found.
    TreeNode root =
        node(
            top.size() == 1
                ? top.get(0)
                : new Element("Sequence", List.of(), top, "", element.span(), element.extent()));
    return root == null ? null : new Tree(id, root, element.span(), format.ofTrees());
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
    if (category == null && idAttribute != null && !version.isVersion3()) {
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
    checkName(element.span(), "ID", id, fault);
    Attribute name = element.attribute("name");
    if (name != null) {
      checkName(name.span(), "name", name.value(), Names.faultOfInstanceName(name.value()));
    }
  }

  /** Older versions take any name. A control character would still garble every message. */
  private void checkName(Span span, String what, String name, @Nullable String fault) {
    boolean isLenient =
        version.has(Quirk.UNCHECKED_NAMES) || (format.isOld() && !format.isInDoubt());
    if (fault != null && (!isLenient || Names.faultOfInstanceName(name) != null)) {
      findings.add(Names.invalid(span, what, name, fault));
    }
  }

  /** What is left of format 3 by now stands in a file of format 4, or has no counterpart. */
  private void checkAge(Element element) {
    if (version.isVersion3()) {
      return;
    }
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
    Grade grade = version.isNamed() ? Grade.INCOMPLETE : Grade.WARNING;
    findings.add(XmlRules.OLD_FORMAT.at(span, grade, message).suggesting("use " + successor));
  }

  private void misplaced(Span span, String message, String suggestion) {
    findings.add(XmlRules.STRUCTURE.at(span, Grade.FATAL, message).suggesting(suggestion));
  }
}
