package org.tickwood.model;

/** The five sorts of node. */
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

  /** The XML element for this sort. */
  public String tag() {
    return tag;
  }

  public boolean isLeaf() {
    return this == ACTION || this == CONDITION;
  }
}
