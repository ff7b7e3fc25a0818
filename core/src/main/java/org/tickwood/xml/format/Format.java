package org.tickwood.xml.format;

import java.util.List;
import java.util.Set;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Tree;

/**
 * Which generation of BehaviorTree.CPP a file was written for, and how that is known.
 *
 * @param isOld format 3, or 2
 */
record Format(boolean isOld, Basis basis) {
  enum Basis {
    /** By the file, by its includer, or by the robot's version. */
    STATED,
    /** It has nodes or attributes that only this format has. */
    SIGNS,
    /** It has some of either format. */
    MIXED_SIGNS,
    /** A SubTree has a key in braces, which makes little sense in format 3. */
    HINT,
    NONE
  }

  static final Format UNKNOWN = new Format(true, Basis.NONE);
  static final Format FOUR = new Format(false, Basis.STATED);

  private static final Set<String> OLD_WORDS =
      words(
          "Root @__shared_blackboard @__autoremap Parallel@threshold"
              + " Parallel@success_threshold Parallel@failure_threshold");
  private static final Set<String> CURRENT_WORDS =
      words(
          "SequenceWithMemory AsyncSequence AsyncFallback ParallelAll TryCatch Script"
              + " ScriptCondition Precondition RunOnce LoopInt LoopDouble LoopBool LoopString"
              + " UnsetBlackboard WasEntryUpdated SkipUnlessUpdated WaitValueUpdate AllOf AnyOf"
              + " Sleep@msec Parallel@success_count Parallel@failure_count @_autoremap @_skipIf"
              + " @_successIf @_failureIf @_while @_onSuccess @_onFailure @_onHalted @_post");

  /**
   * What the file says, else what its nodes show.
   *
   * @param otherwise for a {@code <root>} that could be either
   */
  static Format of(Element top, Format otherwise) {
    Attribute declared = top.attribute("BTCPP_format");
    if (declared != null) {
      return new Format(declared.value().strip().matches("[23](\\..*)?"), Basis.STATED);
    }
    List<Element> nodes = top.nodes();
    boolean hasOld = nodes.stream().anyMatch(Format::showsOld);
    boolean hasCurrent = nodes.stream().anyMatch(Format::showsCurrent);
    if (hasOld || hasCurrent) {
      return new Format(hasOld, hasOld && hasCurrent ? Basis.MIXED_SIGNS : Basis.SIGNS);
    }
    if (!top.name().equals("root")) {
      return FOUR;
    }
    boolean hints =
        nodes.stream().flatMap(Element::remaps).anyMatch(it -> it.value().matches("\\{.*}"));
    return hints && !otherwise.equals(FOUR) ? new Format(false, Basis.HINT) : otherwise;
  }

  /** Format 3 takes a SubTree's value for the name of a key, whatever it looks like. */
  static boolean canNameKey(Attribute remap) {
    return remap.value().matches("([\\p{L}_/][\\p{L}\\w/.:-]*)?");
  }

  boolean isInDoubt() {
    return basis != Basis.STATED && basis != Basis.SIGNS;
  }

  Tree.Format ofTrees() {
    return !isOld
        ? Tree.Format.FOUR
        : basis == Basis.NONE ? Tree.Format.THREE_BY_DEFAULT : Tree.Format.THREE;
  }

  private static boolean showsOld(Element node) {
    return Upgrade.successorOf(node.type()) != null
        || uses(node, OLD_WORDS)
        || hasValue(node, "${");
  }

  private static boolean showsCurrent(Element node) {
    return uses(node, CURRENT_WORDS) || hasValue(node, "{@") || hasValue(node, "{=");
  }

  private static boolean uses(Element node, Set<String> words) {
    String type = node.type();
    return words.contains(type)
        || node.attributes().stream()
            .map(attribute -> "@" + attribute.name())
            .anyMatch(name -> words.contains(name) || words.contains(type + name));
  }

  private static boolean hasValue(Element node, String opening) {
    return node.attributes().stream()
        .anyMatch(a -> a.value().startsWith(opening) && a.value().endsWith("}"));
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }
}
