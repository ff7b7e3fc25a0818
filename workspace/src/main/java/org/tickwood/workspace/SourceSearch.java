package org.tickwood.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.workspace.cpp.CppNodes;

/** Finds and reads the C++ that belongs with some trees. Each set of folders is read once. */
final class SourceSearch {
  private final SettingsFinder finder;
  private final Map<Path, List<Path>> foldersByPlace = new HashMap<>();
  private final Map<List<Path>, List<Path>> filesByFolders = new HashMap<>();
  private final Map<List<Object>, CppNodes> read = new HashMap<>();

  SourceSearch(SettingsFinder finder) {
    this.finder = finder;
  }

  /**
   * The node types in and around some paths.
   *
   * @param trees the files that will ask for them
   * @param searched what a search of the paths has found, if there was one
   */
  synchronized CppNodes of(
      Settings settings, List<Path> paths, Collection<Path> trees, @Nullable Search searched)
      throws IOException {
    List<Path> folders = settings.sources;
    if (folders == null) {
      Set<Path> around = new LinkedHashSet<>();
      for (Path path : paths) {
        Path place = Workspace.place(path);
        Path folder = Files.isDirectory(place) ? place : Search.folderOf(place);
        around.addAll(foldersByPlace.computeIfAbsent(folder, SourceSearch::workspaceOf));
      }
      if (searched != null) {
        around.removeIf(
            folder -> paths.stream().anyMatch(path -> folder.startsWith(Workspace.place(path))));
      }
      folders = around.stream().map(SourceSearch::shortest).toList();
    }
    if (!filesByFolders.containsKey(folders)) {
      filesByFolders.put(
          folders, folders.isEmpty() ? List.of() : new Search(folders, finder, false).sources());
    }
    Map<Path, Path> files = new LinkedHashMap<>();
    if (searched != null && settings.sources == null) {
      searched.sources().forEach(file -> files.put(Workspace.place(file), file));
    }
    Objects.requireNonNull(filesByFolders.get(folders))
        .forEach(file -> files.putIfAbsent(Workspace.place(file), file));
    if (files.isEmpty()) {
      return CppNodes.NONE;
    }
    Set<Path> tests = new HashSet<>();
    trees.forEach(tree -> CppNodes.testFolderOf(Workspace.place(tree)).ifPresent(tests::add));
    return read.computeIfAbsent(
        List.of(files.keySet(), tests),
        key ->
            CppNodes.read(
                List.copyOf(files.values()),
                file ->
                    CppNodes.testFolderOf(Workspace.place(file))
                        .map(tests::contains)
                        .orElse(true)));
  }

  /**
   * The folders whose C++ may be built with what is in this one. For a ROS package that is its
   * workspace's {@code src}, else its repository, else the packages beside it. For a plain CMake
   * project it is the project.
   */
  private static List<Path> workspaceOf(Path folder) {
    Path rosPackage = null;
    Path project = null;
    Path repository = null;
    Path home = Path.of(System.getProperty("user.home"));
    for (Path above = folder;
        above.getParent() != null && !above.equals(home);
        above = above.getParent()) {
      if (rosPackage != null
          && above.endsWith("src")
          && !Path.of("/usr/src").equals(above)
          && !Search.folderOf(above).equals(home)) {
        return List.of(above);
      }
      if (repository == null) {
        rosPackage = Files.exists(above.resolve("package.xml")) ? above : rosPackage;
        project = Files.exists(above.resolve("CMakeLists.txt")) ? above : project;
        repository = Files.exists(above.resolve(".git")) ? above : null;
      }
    }
    if (rosPackage == null) {
      return project == null ? List.of() : List.of(project);
    }
    if (repository != null) {
      return List.of(repository);
    }
    try (Stream<Path> beside = Files.list(Search.folderOf(rosPackage))) {
      return beside
          .filter(each -> Files.exists(each.resolve("package.xml")) && !Search.isSetAside(each))
          .sorted()
          .toList();
    } catch (IOException unlisted) {
      return List.of(rosPackage);
    }
  }

  /** Findings name a file from the current folder, if it is below that. */
  private static Path shortest(Path place) {
    Path here = Workspace.place(Path.of(""));
    return place.startsWith(here) ? here.relativize(place) : place;
  }
}
