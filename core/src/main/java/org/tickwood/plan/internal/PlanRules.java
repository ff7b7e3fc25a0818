package org.tickwood.plan.internal;

import org.tickwood.source.RuleInfo;

/** The findings that planning can give. */
public final class PlanRules {
  public static final RuleInfo MAIN_TREE =
      new RuleInfo(
          "main-tree", "The file has no tree, or it is not clear which of its trees is to run.");
  public static final RuleInfo UNMODELLED_NODE =
      new RuleInfo(
          "unmodelled-node",
          "A node is not described by a `<TreeNodesModel>`, by C++ sources or by Java"
              + " code, so its ports cannot be checked.");
  public static final RuleInfo CHILD_COUNT =
      new RuleInfo("child-count", "A node has more or fewer children than its type allows.");
  public static final RuleInfo NAME_CLASH =
      new RuleInfo(
          "name-clash",
          "A tree has the ID of a node, or two SubTree tags of one tree have the same name.");
  public static final RuleInfo MISSING_SUBTREE =
      new RuleInfo("missing-subtree", "A SubTree names a tree that none of the files defines.");
  public static final RuleInfo RECURSIVE_SUBTREE =
      new RuleInfo("recursive-subtree", "A tree uses itself, directly or through other trees.");
  public static final RuleInfo UNKNOWN_PORT =
      new RuleInfo(
          "unknown-port",
          "An attribute is not a port of its node. Either it is misspelt, or the node's"
              + " model is out of date.");
  public static final RuleInfo MISSING_PORT =
      new RuleInfo("missing-port", "A required port of a node or subtree is not given.");
  public static final RuleInfo BAD_LITERAL =
      new RuleInfo(
          "bad-literal",
          "A value written on a port cannot be converted to the port's type, or is one that the node refuses, such as a negative weight.");
  public static final RuleInfo MISREAD_LITERAL =
      new RuleInfo(
          "misread-literal",
          "A number does not fit its port's type. BehaviorTree.CPP reads the start of"
              + " it and silently drops the rest: 2.7 on an int port is 2, and 1,5 on a"
              + " double port is 1.");
  public static final RuleInfo TYPE_CLASH =
      new RuleInfo("type-clash", "One blackboard entry is used with two different types.");
  public static final RuleInfo SCRIPT_SYNTAX =
      new RuleInfo("script-syntax", "A script cannot be parsed.");
  public static final RuleInfo MISSPELT_ATTRIBUTE =
      new RuleInfo(
          "misspelt-attribute",
          "An attribute starts with an underscore but is not a known one, or is a known"
              + " one without its underscore. BehaviorTree.CPP silently ignores it, so a"
              + " misspelt `_skipIf`, for example, never skips anything.");
  public static final RuleInfo BAD_ATTRIBUTE =
      new RuleInfo(
          "bad-attribute",
          "One of Tickwood's own attributes, such as `_kind` or `_cache_ms`, has an"
              + " invalid value or is on a node where it has no meaning.");

  private PlanRules() {}
}
