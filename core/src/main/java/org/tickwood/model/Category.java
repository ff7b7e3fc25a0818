package org.tickwood.model;

/** The five categories of node, as a {@code <TreeNodesModel>} has them. */
public enum Category {
  ACTION("Action"),
  CONDITION("Condition"),
  CONTROL("Control"),
  DECORATOR("Decorator"),
  SUBTREE("SubTree");

  private final String tag;

  Category(String tag) {
    this.tag = tag;
  }

  /** The XML element for this category. */
  public String tag() {
    return tag;
  }

  public boolean isLeaf() {
    return this == ACTION || this == CONDITION;
  }
}
