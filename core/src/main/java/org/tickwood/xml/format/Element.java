package org.tickwood.xml.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;

/**
 * An XML element with its place in the file.
 *
 * @param text its own text, stripped
 * @param span the start tag
 * @param extent from the start tag to the end tag
 */
record Element(
    String name,
    List<Attribute> attributes,
    List<Element> children,
    String text,
    Span span,
    Span extent) {

  @Nullable Attribute attribute(String wanted) {
    for (Attribute attribute : attributes) {
      if (attribute.name().equals(wanted)) {
        return attribute;
      }
    }
    return null;
  }

  String value(String wanted, String otherwise) {
    Attribute attribute = attribute(wanted);
    return attribute == null ? otherwise : attribute.value();
  }

  List<Element> children(String tag) {
    return children.stream().filter(child -> child.name.equals(tag)).toList();
  }

  /** This element and all below it in document order, but for the models. */
  List<Element> nodes() {
    List<Element> nodes = new ArrayList<>();
    collect(nodes);
    return nodes;
  }

  private void collect(List<Element> nodes) {
    if (!name.equals("TreeNodesModel")) {
      nodes.add(this);
      for (Element child : children) {
        child.collect(nodes);
      }
    }
  }

  /** The ports of a plain {@code <SubTree>}, unless it shares its parent's blackboard. */
  Stream<Attribute> remaps() {
    return name.equals("SubTree") && !Upgrade.isTrue(this, Upgrade.SHARED)
        ? attributes.stream().filter(attribute -> Names.isPort(attribute.name()))
        : Stream.empty();
  }

  Element with(List<Element> others) {
    return new Element(name, attributes, others, text, span, extent);
  }

  /** Where the end tag starts, or -1 if there is none. */
  int endTagStart() {
    return span.equals(extent) ? -1 : span.source().text().lastIndexOf('<', extent.end() - 1);
  }

  /** Whether the node type stands in {@code ID}, not in the tag. */
  boolean isLongForm() {
    return category() != null && category() != Category.SUBTREE;
  }

  String type() {
    return isLongForm() ? value("ID", "") : name;
  }

  /** The category that the tag names, if this is a long form such as {@code <Action ID="X">}. */
  @Nullable Category category() {
    return switch (name) {
      case "Action" -> Category.ACTION;
      case "Condition" -> Category.CONDITION;
      case "Control" -> Category.CONTROL;
      case "Decorator" -> Category.DECORATOR;
      case "SubTree" -> Category.SUBTREE;
      default -> null;
    };
  }
}
