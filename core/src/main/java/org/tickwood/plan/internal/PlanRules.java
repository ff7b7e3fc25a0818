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
          "A node has no model and no Java code, so its ports cannot be checked.");
  public static final RuleInfo CHILD_COUNT =
      new RuleInfo("child-count", "A node has children that its type does not take, or too few.");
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
          "An attribute is not a port of its node. Either it is misspelt or the model is stale.");
  public static final RuleInfo MISSING_PORT =
      new RuleInfo(
          "missing-port", "A port that the node or subtree cannot do without is not given.");
  public static final RuleInfo BAD_LITERAL =
      new RuleInfo("bad-literal", "A literal is not a value of its port's type.");
  public static final RuleInfo MISREAD_LITERAL =
      new RuleInfo(
          "misread-literal",
          "BehaviorTree.CPP reads the start of a number and drops the rest in silence: 2.7 on an"
              + " int port is 2, and 1,5 on a double port is 1.");
  public static final RuleInfo TYPE_CLASH =
      new RuleInfo(
          "type-clash", "Two ports or values of different types meet in one blackboard entry.");
  public static final RuleInfo SCRIPT_SYNTAX =
      new RuleInfo("script-syntax", "A script cannot be parsed.");
  public static final RuleInfo MISSPELT_ATTRIBUTE =
      new RuleInfo(
          "misspelt-attribute",
          "An attribute starts with an underscore and is not a known one, or is a known one without"
              + " its underscore. BehaviorTree.CPP ignores it in silence, so a misspelt or invented"
              + " guard never guards.");
  public static final RuleInfo BAD_ATTRIBUTE =
      new RuleInfo(
          "bad-attribute",
          "One of Tickwood's attributes has a value that it cannot take, or stands where it has no"
              + " meaning.");

  private PlanRules() {}
}
