package org.tickwood.xml.format;

import org.tickwood.source.RuleInfo;

/** What reading a file can find. */
public final class XmlRules {
  public static final RuleInfo SYNTAX =
      new RuleInfo(
          "xml-syntax",
          "The file is not XML that BehaviorTree.CPP can parse. Like that library,"
              + " Tickwood accepts a raw `<` or `&` in a value, and `--` in a comment.");
  public static final RuleInfo ENCODING =
      new RuleInfo(
          "encoding",
          "The file holds bytes that are not valid in its encoding, so some of its text is lost.");
  public static final RuleInfo STRUCTURE =
      new RuleInfo(
          "file-structure",
          "An element is missing, misplaced or lacks a required attribute, such as a"
              + " `<BehaviorTree>` with two top nodes or an `<Action>` without `ID`.");
  public static final RuleInfo STRAY_TEXT =
      new RuleInfo(
          "stray-text",
          "There is text between the tags of a tree, where it is ignored. Often it is"
              + " an attribute written after the end of its tag, or a node that has lost its"
              + " `<`.");
  public static final RuleInfo NAME =
      new RuleInfo(
          "invalid-name", "The name of a tree, node or port is reserved or has a bad character.");
  public static final RuleInfo INCLUDE =
      new RuleInfo("include", "An `<include>` cannot be read, or leads back to its own file.");
  public static final RuleInfo ROS_PACKAGE =
      new RuleInfo(
          "ros-package",
          "The package of an `<include ros_pkg>` is not in the checked folders, on `AMENT_PREFIX_PATH`, or beside the file's own package.");
  public static final RuleInfo OLD_FORMAT =
      new RuleInfo(
          "old-format",
          "The file is written for BehaviorTree.CPP 3 (format 3), mixes formats 3 and"
              + " 4, or has no `BTCPP_format` and means something different in each."
              + " `tickwood migrate` rewrites format 3 as format 4.");
  public static final RuleInfo DUPLICATE_TREE =
      new RuleInfo(
          "duplicate-tree",
          "Two trees have the same ID, in a file and its includes or in the tree"
              + " libraries that it uses. BehaviorTree.CPP silently drops the earlier one.");
  public static final RuleInfo MODEL =
      new RuleInfo(
          "model-entry",
          "An entry of a `<TreeNodesModel>` is incomplete, or an attribute on it such"
              + " as `_kind` would have no effect because it is misspelt, misplaced or"
              + " contradicted by another entry.");

  private XmlRules() {}
}
