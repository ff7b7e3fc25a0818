package org.tickwood.plan;

import java.util.Map;
import java.util.Set;
import org.tickwood.model.NodeModel;
import org.tickwood.version.Versions;

/**
 * What Java code adds to a tree file.
 *
 * @param versions the libraries whose meaning the file has
 * @param builtIn the engine's own nodes. A file's models cannot change them
 * @param gameNodes the IDs among those that are game nodes, which a user has added
 * @param registered the user's nodes
 * @param bundled nodes that come with the engine but give way to a tree, or to a model of another
 *     category, with the same ID
 * @param constants enum names for scripts
 * @param merges for each registered merge function, the class of its values
 * @param hostKeys the keys of the root blackboard that the host may write at any time
 */
public record Vocabulary(
    Versions versions,
    Map<String, NodeModel> builtIn,
    Set<String> gameNodes,
    Map<String, NodeModel> registered,
    Map<String, NodeModel> bundled,
    ValueTypes types,
    Map<String, Long> constants,
    Map<String, Class<?>> merges,
    JavaCode code,
    Set<String> hostKeys) {

  public Vocabulary withHostKeys(Set<String> keys) {
    return new Vocabulary(
        versions,
        builtIn,
        gameNodes,
        registered,
        bundled,
        types,
        constants,
        merges,
        code,
        Set.copyOf(keys));
  }
}
