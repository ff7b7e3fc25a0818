package org.tickwood.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How the children of one Parallel use one key.
 *
 * @param uses every access to the key below the Parallel, in document order
 * @param writers the children that may write it, in order
 * @param readers those that may read it
 */
public record Sharing(Key key, List<Use> uses, List<Integer> writers, List<Integer> readers) {
  /** An access, and the number of the Parallel's child that it is in. */
  public record Use(int child, Access access) {}

  /** For each key that is used below a node, in order of first use. */
  static Map<Key, Sharing> below(PlanNode parallel) {
    Map<Key, List<Use>> byKey = new LinkedHashMap<>();
    for (int child = 0; child < parallel.children().size(); child++) {
      for (Access access : parallel.children().get(child).subtreeAccesses()) {
        if (access.key() != null) {
          byKey
              .computeIfAbsent(access.key(), key -> new ArrayList<>(2))
              .add(new Use(child, access));
        }
      }
    }
    Map<Key, Sharing> all = new LinkedHashMap<>();
    byKey.forEach(
        (key, uses) ->
            all.put(
                key,
                new Sharing(
                    key,
                    Collections.unmodifiableList(uses),
                    children(uses, Access.Way.WRITE),
                    children(uses, Access.Way.READ))));
    return Collections.unmodifiableMap(all);
  }

  private static List<Integer> children(List<Use> uses, Access.Way way) {
    List<Integer> children = new ArrayList<>();
    int last = -1;
    for (Use use : uses) {
      if (use.access().way() == way && use.child() != last) {
        last = use.child();
        children.add(last);
      }
    }
    return List.copyOf(children);
  }

  public boolean isWriteWrite() {
    return writers.size() > 1;
  }

  /** Whether one child may read what another writes. */
  public boolean isReadWrite() {
    return !writers.isEmpty()
        && !readers.isEmpty()
        && !(writers.size() == 1 && readers.equals(writers));
  }

  public boolean isConflict() {
    return isWriteWrite() || isReadWrite();
  }
}
