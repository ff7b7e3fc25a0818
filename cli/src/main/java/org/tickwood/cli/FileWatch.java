package org.tickwood.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.workspace.Settings;

/**
 * Tells when a tree's file, or one that it includes, has been saved. Make it before the tree is
 * first read, so that no change falls between the two. It is for one thread at a time.
 *
 * <p>It looks the files up by name again and again. The system's own notices would miss a link that
 * is pointed elsewhere and a folder that is replaced, and most network drives send none.
 */
public final class FileWatch {
  /** A save counts once the files have been left alone for this long. */
  private static final long PERIOD_MILLIS = 150;

  /** The identity tells a file from one that was renamed over it, with the same time and size. */
  private record Stamp(@Nullable FileTime modified, long size, @Nullable Object identity) {
    static final Stamp MISSING = new Stamp(null, -1, null);

    static Stamp of(Path file) {
      try {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        return now.isRegularFile()
            ? new Stamp(now.lastModifiedTime(), now.size(), now.fileKey())
            : MISSING;
      } catch (IOException e) {
        return MISSING;
      }
    }
  }

  private final Path tree;
  private final List<Path> others;
  private final Settings settings;
  private Map<Path, Stamp> reported;
  private Map<Path, Stamp> latest;

  public FileWatch(Path tree, Settings settings) {
    this(tree, List.of(), settings);
  }

  /** Watches further files too, such as a scenario. */
  public FileWatch(Path tree, List<Path> others, Settings settings) {
    this.tree = tree;
    this.others = others;
    this.settings = settings;
    reported = withIncludes(Map.of(tree, Stamp.of(tree)));
    latest = reported;
  }

  /** Returns once the files differ from what they were at the last return, and are at rest. */
  public void awaitChange() throws InterruptedException {
    do {
      Thread.sleep(PERIOD_MILLIS);
    } while (!look());
  }

  /** An editor may empty a file or move it away first, so a change must be seen twice alike. */
  boolean look() {
    Map<Path, Stamp> before = latest;
    latest = new HashMap<>();
    reported.keySet().forEach(file -> latest.put(file, Stamp.of(file)));
    if (latest.equals(reported) || !latest.equals(before)) {
      return false;
    }
    reported = withIncludes(latest);
    latest = reported;
    return true;
  }

  /** Known files keep the stamps from before they were read, so a save meanwhile is seen later. */
  private Map<Path, Stamp> withIncludes(Map<Path, Stamp> known) {
    Map<Path, Stamp> stamps = new HashMap<>();
    Stream.of(List.of(tree), others, includes())
        .flatMap(List::stream)
        .forEach(file -> stamps.put(file, known.getOrDefault(file, Stamp.of(file))));
    return stamps;
  }

  private List<Path> includes() {
    try {
      // A pipe can be read only once, and that is the loader's turn.
      return Files.isRegularFile(tree) ? settings.includesOf(tree) : List.of();
    } catch (IOException leftToTheLoader) {
      return List.of();
    }
  }
}
