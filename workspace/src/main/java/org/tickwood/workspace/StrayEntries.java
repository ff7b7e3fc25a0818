package org.tickwood.workspace;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tickwood.check.LostDeclaration;
import org.tickwood.model.NodeModel;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Document;

/** The model entries that declare more than ports, any of which may have a slip in its ID. */
final class StrayEntries {
  /** Keeps the search short among thousands of generated names. */
  private static final int MOST_COMPARED = 500;

  private final List<String> ids;
  private final Set<String> used = new HashSet<>();
  private final Map<String, Optional<String>> nearest = new HashMap<>();

  StrayEntries(List<Document> libraries, List<Document> files) {
    ids =
        Stream.concat(libraries.stream(), files.stream())
            .flatMap(document -> document.models().values().stream())
            .filter(LostDeclaration::declaresAnything)
            .map(NodeModel::id)
            .distinct()
            .limit(MOST_COMPARED)
            .toList();
    if (!ids.isEmpty()) {
      files.stream()
          .flatMap(file -> file.trees().values().stream())
          .forEach(tree -> tree.nodes().forEach(node -> used.add(node.id())));
    }
  }

  /** The ID of such an entry that is nearly the ID of a node. */
  Optional<String> nearestTo(String id) {
    return nearest.computeIfAbsent(id, unused -> Nearest.to(id, ids));
  }

  /** Whether any tree of the workspace has a node with the ID of this entry. */
  boolean isUsed(String id) {
    return used.contains(id);
  }
}
