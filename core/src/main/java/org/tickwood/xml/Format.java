package org.tickwood.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.tickwood.model.Category;
import org.tickwood.tree.Attribute;

/** Which generation of BehaviorTree.CPP a file was written for. */
enum Format {
  /** Format 3, or 2. */
  OLD,
  CURRENT;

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
      return declared.value().strip().matches("[23](\\..*)?") ? OLD : CURRENT;
    }
    List<Element> nodes = new ArrayList<>();
    collect(top, nodes);
    if (nodes.stream().anyMatch(Format::isOld)) {
      return OLD;
    }
    boolean isBare = !top.name().equals("root");
    return isBare || nodes.stream().anyMatch(Format::isCurrent) ? CURRENT : otherwise;
  }

  private static boolean isOld(Element node) {
    return Upgrade.successorOf(node.type()) != null
        || uses(node, OLD_WORDS)
        || hasValue(node, "${");
  }

  /** In format 3 a plain {@code <SubTree>} cannot remap a key that stands in braces. */
  private static boolean isCurrent(Element node) {
    return uses(node, CURRENT_WORDS)
        || hasValue(node, "{@")
        || (node.category() == Category.SUBTREE && hasValue(node, "{"));
  }

  private static void collect(Element element, List<Element> nodes) {
    if (!element.name().equals("TreeNodesModel")) {
      nodes.add(element);
      for (Element child : element.children()) {
        collect(child, nodes);
      }
    }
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
