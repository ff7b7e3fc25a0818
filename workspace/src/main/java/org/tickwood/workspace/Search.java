package org.tickwood.workspace;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.tickwood.xml.format.FileSurvey;
import org.tickwood.xml.format.RosPackages;

/**
 * Finds the files to check. A folder yields its trees, palettes and projects, and no other XML. It
 * also yields its C++.
 */
final class Search {
  private static final String MANIFEST = "package.xml";

  /** ROS's build tools put these in their output folders, and users in packages they set aside. */
  private static final List<String> IGNORE_MARKERS =
      List.of("COLCON_IGNORE", "AMENT_IGNORE", "CATKIN_IGNORE");

  private static final Set<String> SOURCE_ENDINGS =
      Set.of("cpp", "cc", "cxx", "hpp", "hh", "hxx", "h", "ipp", "tpp", "inl");

  private final SettingsFinder finder;
  private final boolean wantsTrees;
  private final List<Path> sources = new ArrayList<>();
  private final List<Path> buildFolders = new ArrayList<>();
  private final Map<Path, Path> filesByRealPath = new LinkedHashMap<>();
  private final Set<Path> visited = new HashSet<>();
  private final Map<String, Path> rosPackages = new HashMap<>();
  private final Set<Path> manifests = new LinkedHashSet<>();
  private final List<IOException> failures = new ArrayList<>();

  private long entriesLeft;

  /**
   * @throws IOException if one of the paths does not exist
   */
  Search(List<Path> paths, SettingsFinder finder, boolean wantsTrees) throws IOException {
    this(paths, finder, wantsTrees, Long.MAX_VALUE);
  }

  /** A search that gives up after some number of files and folders. */
  Search(List<Path> paths, SettingsFinder finder, boolean wantsTrees, long mostEntries)
      throws IOException {
    this.entriesLeft = mostEntries;
    this.finder = finder;
    this.wantsTrees = wantsTrees;
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        folder(path.toString().equals(".") ? Path.of("") : path, Set.of());
      } else if (isSource(String.valueOf(path.getFileName())) && Files.isRegularFile(path)) {
        sources.add(path);
      } else if (!finder.of(path).excludes(path)) {
        filesByRealPath.putIfAbsent(Files.isRegularFile(path) ? path.toRealPath() : path, path);
      }
      for (Path above = Workspace.place(path); above != null; above = above.getParent()) {
        manifests.add(above.resolve(MANIFEST));
      }
    }
  }

  boolean gaveUp() {
    return entriesLeft < 0;
  }

  /** As given, or below the folder as given. */
  Collection<Path> files() {
    return filesByRealPath.values();
  }

  /** The C++ files, but for those in CMake's build folders. */
  List<Path> sources() {
    return sources.stream()
        .filter(file -> buildFolders.stream().noneMatch(file::startsWith))
        .toList();
  }

  private static boolean isSource(String name) {
    int dot = name.lastIndexOf('.');
    return dot > 0 && SOURCE_ENDINGS.contains(name.substring(dot + 1).toLowerCase(Locale.ROOT));
  }

  static boolean isSetAside(Path folder) {
    return IGNORE_MARKERS.stream().anyMatch(marker -> Files.exists(folder.resolve(marker)));
  }

  /** What could not be opened inside the folders. */
  List<IOException> failures() {
    return failures;
  }

  /** The packages in and around the searched paths, and after them the installed ones. */
  Optional<Path> rosPackage(String name) {
    for (Path manifest : manifests) {
      try {
        if (Files.isRegularFile(manifest)) {
          FileSurvey.rosPackageName(manifest)
              .ifPresent(found -> rosPackages.putIfAbsent(found, folderOf(manifest)));
        }
      } catch (IOException unreadable) {
        failures.add(unreadable);
      }
    }
    manifests.clear();
    return Optional.ofNullable(rosPackages.get(name))
        .or(() -> RosPackages.installed().folderOf(name));
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), Path.of(""));
  }

  /** What the settings further out exclude stays excluded in a folder that has its own. */
  private void folder(Path folder, Set<Settings> outer) throws IOException {
    if (gaveUp() || !visited.add(folder.toRealPath())) {
      return;
    }
    Set<Settings> settings = new HashSet<>(outer);
    settings.add(finder.of(folder));
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      for (Path entry : listing) {
        if (--entriesLeft < 0) {
          return;
        }
        entries.add(entry);
      }
    }
    Collections.sort(entries);
    for (Path entry : entries) {
      try {
        entry(entry, settings);
      } catch (IOException unreadable) {
        failures.add(unreadable);
      }
    }
  }

  private void entry(Path entry, Set<Settings> settings) throws IOException {
    String name = entry.getFileName().toString().toLowerCase(Locale.ROOT);
    if (name.startsWith(".") || settings.stream().anyMatch(each -> each.excludes(entry))) {
      return;
    }
    if (Files.isDirectory(entry)) {
      if (!isSetAside(entry)) {
        folder(entry, settings);
      }
    } else if (name.equals(MANIFEST)) {
      manifests.add(entry);
    } else if (isSource(name) && Files.isRegularFile(entry)) {
      sources.add(entry);
    } else if (name.equals("cmakecache.txt")
        && !Files.exists(entry.resolveSibling("CMakeLists.txt"))) {
      buildFolders.add(folderOf(entry));
    } else if (wantsTrees
        && (name.endsWith(".xml") || name.endsWith(".btproj"))
        && Files.isRegularFile(entry)
        && FileSurvey.isForBehaviorTrees(entry)) {
      filesByRealPath.putIfAbsent(entry.toRealPath(), entry);
    }
  }
}
