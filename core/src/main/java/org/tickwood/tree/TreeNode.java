package org.tickwood.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.source.Span;
import org.tickwood.text.Nearest;

/**
 * One node, in the terms of format 4 whatever the file's format.
 *
 * @param id the node type, whether written {@code <Foo>} or {@code <Action ID="Foo">}; for a {@code
 *     <SubTree>}, the tree that it names
 * @param category the tag of the long form, and SUBTREE for a subtree; null for the short form
 * @param attributes all but {@code ID}, in the order written
 * @param span the start tag
 * @param extent from the start tag to the end tag
 */
public record TreeNode(
    String id,
    @Nullable Category category,
    List<Attribute> attributes,
    List<TreeNode> children,
    Span span,
    Span extent) {

  public TreeNode {
    attributes = List.copyOf(attributes);
    children = List.copyOf(children);
  }

  public boolean isSubTree() {
    return category == Category.SUBTREE;
  }

  public @Nullable Attribute attribute(String name) {
    for (Attribute attribute : attributes) {
      if (attribute.name().equals(name)) {
        return attribute;
      }
    }
    return null;
  }

  /**
   * Whether this can be a use of the model, and not of another node with the same ID: it has
   * children only if the model takes some, and at least half of its ports are the model's or nearly
   * so.
   */
  public boolean fits(NodeModel model) {
    if (children.isEmpty() != model.category().isLeaf()) {
      return false;
    }
    int balance = 0;
    for (Attribute attribute : attributes) {
      // A node with ${...} parameters is from before there were ports, and may use any keys.
      if (attribute.valueSpan().text().startsWith("${")) {
        return false;
      }
      String port = attribute.name();
      if (!port.startsWith("_") && !port.equals("name")) {
        boolean isKnown =
            model.port(port) != null
                || Nearest.to(port, model.ports().stream().map(PortModel::name).toList())
                    .isPresent();
        balance += isKnown ? 1 : -1;
      }
    }
    return balance >= 0;
  }

  /** The {@code name} attribute, else the ID. */
  public String name() {
    Attribute name = attribute("name");
    return name == null ? id : name.value();
  }
}
