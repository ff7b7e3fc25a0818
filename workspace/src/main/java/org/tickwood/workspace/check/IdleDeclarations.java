package org.tickwood.workspace.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.tickwood.check.LostDeclaration;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Document;
import org.tickwood.workspace.Workspace;
import org.tickwood.workspace.cpp.Declared;

/**
 * Finds the IDs in the settings that no node has. A slip there would silently lose a safety kind.
 */
final class IdleDeclarations {
  private IdleDeclarations() {}

  static List<Finding> in(Workspace.Project project) {
    Map<String, List<Declared>> declared = project.sources().byId();
    if (declared.isEmpty()) {
      return List.of();
    }
    Set<String> ids = new TreeSet<>(project.sources().nodes().ids());
    for (Document file :
        Stream.concat(project.files().stream(), project.libraries().stream()).toList()) {
      ids.addAll(file.models().keySet());
      file.trees().values().forEach(tree -> tree.nodes().forEach(node -> ids.add(node.id())));
    }
    List<Finding> findings = new ArrayList<>();
    declared.forEach(
        (id, attributes) -> {
          // The trees that use it may not be under check, so only a likely slip is reported.
          Optional<String> meant =
              ids.contains(id) || attributes.isEmpty()
                  ? Optional.empty()
                  : Nearest.to(id, ids).filter(near -> !declared.containsKey(near));
          meant.ifPresent(
              near ->
                  findings.add(
                      LostDeclaration.RULE
                          .at(
                              attributes.get(0).span(),
                              Grade.WARNING,
                              "no node has the ID " + id + ", so this declaration has no effect")
                          .suggesting("did you mean " + near + "?")));
        });
    return findings;
  }
}
