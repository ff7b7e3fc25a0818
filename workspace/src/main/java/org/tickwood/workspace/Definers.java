package org.tickwood.workspace;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Source;
import org.tickwood.tree.Document;

/** Which files define each ID, and which of them is nearest to a file that needs it. */
final class Definers {
  /**
   * Sorted by folder, so that the nearest file is next to the asker in one direction or the other.
   */
  private final Map<String, TreeMap<String, Document>> byId = new HashMap<>();

  void add(Collection<String> ids, Document document) {
    String key = key(document.source());
    for (String id : ids) {
      byId.computeIfAbsent(id, unused -> new TreeMap<>()).putIfAbsent(key, document);
    }
  }

  Set<String> ids() {
    return new TreeSet<>(byId.keySet());
  }

  /** The one that shares most folders with the asker, and of those the one least deep. */
  Optional<Document> nearest(String id, Source asker) {
    TreeMap<String, Document> definers = byId.get(id);
    if (definers == null) {
      return Optional.empty();
    }
    String key = key(asker);
    if (definers.containsKey(key)) {
      return Optional.of(definers.get(key));
    }
    int shared =
        Math.max(
            sharedFolders(key, definers.floorKey(key)),
            sharedFolders(key, definers.ceilingKey(key)));
    return Optional.ofNullable(definers.ceilingEntry(key.substring(0, shared)))
        .map(Map.Entry::getValue);
  }

  /** The length of the leading folders that two keys have in common. */
  private static int sharedFolders(String key, @Nullable String other) {
    int differsAt = other == null ? 0 : Arrays.mismatch(key.toCharArray(), other.toCharArray());
    return key.lastIndexOf('/', differsAt - 1) + 1;
  }

  /** The NUL sorts a folder's own files before those of the folders in it. */
  private static String key(Source source) {
    Path file = Workspace.place(source);
    return String.valueOf(file.getParent()).replace('\\', '/') + "/\0" + file.getFileName();
  }
}
