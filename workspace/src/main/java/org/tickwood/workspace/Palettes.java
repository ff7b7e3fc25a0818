package org.tickwood.workspace;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;

/** What the files without trees say in each folder. Kinds are often kept in such a file. */
final class Palettes {
  private final Map<Path, Map<String, NodeModel>> byFolder = new HashMap<>();

  void add(Document palette) {
    Map<String, NodeModel> models =
        byFolder.computeIfAbsent(
            Workspace.place(palette.source()).getParent(), folder -> new HashMap<>());
    palette.models().forEach((id, model) -> models.merge(id, model, NodeModel::supplementedBy));
  }

  /** Whether a palette in the folder of a use lists ports for its node. */
  boolean givePorts(String id, Span use) {
    NodeModel beside =
        byFolder.getOrDefault(Workspace.place(use.source()).getParent(), Map.of()).get(id);
    return beside != null && !beside.ports().isEmpty();
  }

  /** The model, with what the palettes beside it and beside its use add. */
  NodeModel supplement(NodeModel model, Span use) {
    if (byFolder.isEmpty()) {
      return model;
    }
    NodeModel whole = model;
    for (Span place : List.of(use, model.span())) {
      Path folder = Workspace.place(place.source()).getParent();
      NodeModel beside = byFolder.getOrDefault(folder, Map.of()).get(model.id());
      whole = beside == null ? whole : whole.supplementedBy(beside);
    }
    return whole;
  }
}
