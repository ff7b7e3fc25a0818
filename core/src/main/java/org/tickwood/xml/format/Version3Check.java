package org.tickwood.xml.format;

import java.util.List;
import java.util.Optional;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.version.Versions;

/** Finds what BehaviorTree.CPP 3.8 refuses or misreads in a node as it is written. */
record Version3Check(List<Finding> findings) {
  /** What a SubTree tag obeys in version 4, and takes for a remapping in version 3. */
  private static final String OBEYED_LATER =
      "_(autoremap|skipIf|successIf|failureIf|while|onSuccess|onFailure|onHalted|post)";

  /** A warning of a SubTree's value that cannot have been meant for a key's name. */
  static Optional<Finding> oddRemap(Attribute remap) {
    // Format 3 has no other way to pass a number than to store it under a key, which may be its own
    // text.
    if (Format.canNameKey(remap)
        || remap.span().source().text().contains("output_key=\"" + remap.value() + '"')) {
      return Optional.empty();
    }
    boolean isBraced = remap.value().strip().matches("\\$?\\{.*}");
    String problem =
        "in format 3 a SubTree's value is the name of a key, so '%s' is linked to a key named '%s'%s"
            .formatted(remap.name(), remap.value(), isBraced ? ", including the braces" : "");
    return Optional.of(
        XmlRules.OLD_FORMAT
            .at(remap.span(), Grade.WARNING, problem)
            .suggesting(
                (isBraced ? "remove the braces, or write" : "to pass a value, write")
                    + " <SubTreePlus>"));
  }

  void check(Element node) {
    if (node.name().equals("root") || Reading.SECTIONS.contains(node.name())) {
      return;
    }
    boolean isSubtree = node.name().startsWith("SubTree");
    for (Attribute attribute : node.attributes()) {
      String name = attribute.name();
      if (isSubtree && name.matches(OBEYED_LATER)) {
        String mend = name.equals("_autoremap") ? "write __shared_blackboard" : "use a decorator";
        report(attribute.span(), "ignores " + name, mend);
      } else if (!isSubtree && name.startsWith("_") && !name.equals("_description")) {
        report(
            attribute.span(),
            "takes " + name + " for a port, and will not load the tree",
            "remove it; the attributes of a model entry do no harm");
      } else if (node.type().equals("Parallel") && name.matches("(success|failure)_count")) {
        report(
            attribute.span(), "has no port " + name, "write " + name.replace("count", "threshold"));
      }
    }
    if (node.type().equals("Parallel")
        && node.attribute("success_threshold") == null
        && node.attribute("success_count") == null) {
      report(
          node.span(),
          "throws on a Parallel without success_threshold",
          "add it; -1 is all children");
    }
  }

  private void report(Span span, String problem, String mend) {
    findings.add(
        Versions.NOT_IN_VERSION
            .at(span, Grade.FATAL, "BehaviorTree.CPP 3.8 " + problem)
            .suggesting(mend));
  }
}
