package org.tickwood.xml.format;

import java.util.List;
import org.tickwood.attribute.Declarations;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.RuleInfo;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Attribute;

/** Reports declarations on elements that are neither a node nor an entry, and so take none. */
record StrayDeclarations(List<Finding> findings) {
  private static final List<String> ENTRY_TAGS =
      List.of("Action", "Condition", "Control", "Decorator", "SubTree");
  private static final String TO_A_NODE =
      "move it to a node, or to an entry of the <TreeNodesModel>";

  /** Takes {@code <root>}, with its sections and all else that it holds. */
  void checkRoot(Element root) {
    checkAttributes(XmlRules.STRUCTURE, root, TO_A_NODE);
    checkSpelling(XmlRules.STRUCTURE, root, List.of("main_tree_to_execute"));
    for (Element child : root.children()) {
      if (Reading.SECTIONS.contains(child.name())) {
        checkAttributes(XmlRules.STRUCTURE, child, TO_A_NODE);
      } else if (Nearest.to(child.name(), Reading.SECTIONS).isEmpty()) {
        checkIgnored(
            XmlRules.STRUCTURE, child, "put it in a <BehaviorTree> or in the <TreeNodesModel>");
      }
    }
  }

  /** Takes a child of {@code <TreeNodesModel>} whose tag is not that of an entry. */
  void checkEntry(Element element) {
    String tag = Nearest.to(element.name(), ENTRY_TAGS).orElse(null);
    if (tag == null) {
      checkIgnored(XmlRules.MODEL, element, "write an entry as in <Condition ID=\"...\"/>");
    } else {
      Grade grade = declaresAnything(element) ? Grade.REFUSED : Grade.WARNING;
      findings.add(ignored(XmlRules.MODEL, element, grade).suggesting("write <" + tag + ">"));
    }
  }

  /** Takes a child of an entry. */
  void checkPart(Element part, boolean isPort) {
    String mend = "make it an attribute of the entry itself";
    if (isPort) {
      checkAttributes(XmlRules.MODEL, part, mend);
      checkSpelling(XmlRules.MODEL, part, List.of("default", "type"));
    } else if (Declarations.isKnown(part.name()) || Declarations.isKnown("_" + part.name())) {
      findings.add(ignored(XmlRules.MODEL, part, Grade.WARNING).suggesting(mend));
    } else {
      checkIgnored(XmlRules.MODEL, part, mend);
    }
  }

  private void checkAttributes(RuleInfo rule, Element element, String mend) {
    for (Attribute attribute : element.attributes()) {
      if (Declarations.isKnown(attribute.name())) {
        String problem = attribute.name() + " has no meaning on <" + element.name() + ">";
        findings.add(rule.at(attribute.span(), Grade.REFUSED, problem).suggesting(mend));
      } else if (Declarations.isUnknown(attribute.name())) {
        findings.add(Declarations.unknown(rule, attribute, List.of()));
      }
    }
  }

  private void checkSpelling(RuleInfo rule, Element element, List<String> names) {
    for (Attribute attribute : element.attributes()) {
      Nearest.to(attribute.name(), names)
          .filter(meant -> element.attribute(meant) == null)
          .ifPresent(
              meant ->
                  findings.add(
                      rule.at(attribute.span(), Grade.WARNING, attribute.name() + " is ignored")
                          .suggesting("write " + meant)));
    }
  }

  /** Other tools keep their own elements in these files, so only a declaration is of interest. */
  private void checkIgnored(RuleInfo rule, Element element, String mend) {
    if (declaresAnything(element)) {
      findings.add(ignored(rule, element, Grade.WARNING).suggesting(mend));
    }
  }

  private static Finding ignored(RuleInfo rule, Element element, Grade grade) {
    String problem = "<" + element.name() + "> is ignored here, with all that it declares";
    return rule.at(element.span(), grade, problem);
  }

  private static boolean declaresAnything(Element element) {
    for (Element child : element.children()) {
      if (declaresAnything(child)) {
        return true;
      }
    }
    return element.attributes().stream().anyMatch(it -> Declarations.isKnown(it.name()));
  }
}
