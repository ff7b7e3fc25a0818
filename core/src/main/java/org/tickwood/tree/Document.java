package org.tickwood.tree;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;

/**
 * What was understood of a file and of those that it includes, and every problem met on the way.
 *
 * @param trees by ID, in the order read; of two with one ID, the later
 * @param models node types by ID
 * @param subtreeModels the {@code <SubTree>} entries of the models, by tree ID
 * @param main the tree to run when the caller names none, if the file decides that
 */
public record Document(
    Source source,
    Map<String, Tree> trees,
    Map<String, NodeModel> models,
    Map<String, NodeModel> subtreeModels,
    @Nullable String main,
    List<Finding> findings) {

  public Document {
    trees = Collections.unmodifiableMap(new LinkedHashMap<>(trees));
    models = Collections.unmodifiableMap(new LinkedHashMap<>(models));
    subtreeModels = Collections.unmodifiableMap(new LinkedHashMap<>(subtreeModels));
    findings = List.copyOf(findings);
  }

  /**
   * Adds the trees and models of another file that this one does not define itself. A node model
   * that both have is {@linkplain NodeModel#supplementedBy supplemented}.
   */
  public Document withLibrary(Document library) {
    Map<String, NodeModel> allModels = new LinkedHashMap<>(models);
    library.models.forEach((id, model) -> allModels.merge(id, model, NodeModel::supplementedBy));
    return new Document(
        source,
        union(trees, library.trees),
        allModels,
        union(subtreeModels, library.subtreeModels),
        main,
        Stream.concat(findings.stream(), library.findings.stream()).distinct().toList());
  }

  /** The same with other node models. */
  public Document withModels(Map<String, NodeModel> others) {
    return new Document(source, trees, others, subtreeModels, main, findings);
  }

  /** The same with only the trees that have these IDs. */
  public Document withTrees(Set<String> ids) {
    Map<String, Tree> kept = new LinkedHashMap<>(trees);
    kept.keySet().retainAll(ids);
    return new Document(source, kept, models, subtreeModels, main, findings);
  }

  /** The same with other trees. */
  public Document withTrees(Map<String, Tree> others) {
    return new Document(source, others, models, subtreeModels, main, findings);
  }

  /** The same with more findings. */
  public Document withFindings(List<Finding> more) {
    List<Finding> all = Stream.concat(findings.stream(), more.stream()).distinct().toList();
    return new Document(source, trees, models, subtreeModels, main, all);
  }

  private static <T> Map<String, T> union(Map<String, T> own, Map<String, T> others) {
    Map<String, T> all = new LinkedHashMap<>(own);
    others.forEach(all::putIfAbsent);
    return all;
  }
}
