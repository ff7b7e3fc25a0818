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
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Grade;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.CppNodes;
import org.tickwood.workspace.cpp.CppReader;

/** Finds and reads the C++ that belongs with some trees. Each set of folders is read once. */
final class SourceSearch {
  /** Of the files and folders round the trees, which no one has asked to have searched. */
  private static final int MOST_ENTRIES = 100_000;

  /** Some C++ files, and the folders that were too large to search for more. */
  record Found(List<Path> files, List<Path> tooLarge) {}

  private final SettingsFinder finder;
  private final int mostEntries;
  private final Map<Path, List<Path>> foldersByPlace = new HashMap<>();
  private final Map<List<Object>, Search> searches = new HashMap<>();
  private final Map<List<Object>, CppNodes> read = new HashMap<>();

  SourceSearch(SettingsFinder finder) {
    this(finder, MOST_ENTRIES);
  }

  SourceSearch(SettingsFinder finder, int mostEntries) {
    this.finder = finder;
    this.mostEntries = mostEntries;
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
    List<Path> named = settings.sources;
    Found found =
        named == null
            ? around(paths, searched != null)
            : new Found(search(named, Long.MAX_VALUE).sources(), List.of());
    Map<Path, Path> files = new LinkedHashMap<>();
    if (searched != null && named == null) {
      searched.sources().forEach(file -> files.put(Workspace.place(file), file));
    }
    found.files().forEach(file -> files.putIfAbsent(Workspace.place(file), file));
    CppNodes nodes = nodesIn(files, trees);
    if (found.tooLarge().isEmpty()) {
      return nodes;
    }
    Path asker = trees.stream().filter(Files::isRegularFile).findFirst().orElse(paths.get(0));
    String message =
        ("some C++ sources may not have been found, since there are more than %d files"
                + " and folders in %s")
            .formatted(
                mostEntries,
                found.tooLarge().stream().map(Path::toString).collect(Collectors.joining(", ")));
    return nodes.withNote(
        CppReader.UNREAD
            .at(new Span(new Source(asker.toString(), ""), 0, 0), Grade.NOTE, message)
            .suggesting("list the folders of your nodes as \"sources\" in " + Settings.FILE_NAME));
  }

  /**
   * The C++ of the paths' workspace or, if that is too large, of their own packages.
   *
   * @param isSearched whether what is in the paths is known already
   */
  Found around(List<Path> paths, boolean isSearched) throws IOException {
    List<Path> workspace =
        foldersOf(
            paths,
            isSearched,
            folder -> foldersByPlace.computeIfAbsent(folder, SourceSearch::workspaceOf));
    Search wide = search(workspace, mostEntries);
    if (!wide.gaveUp()) {
      return new Found(wide.sources(), List.of());
    }
    Search near = search(foldersOf(paths, isSearched, SourceSearch::packageOf), mostEntries);
    return new Found(
        near.gaveUp() ? List.of() : near.sources(),
        workspace.stream().map(Workspace::place).toList());
  }

  private static List<Path> foldersOf(
      List<Path> paths, boolean isSearched, Function<Path, List<Path>> surroundings) {
    Set<Path> around = new LinkedHashSet<>();
    for (Path path : paths) {
      Path place = Workspace.place(path);
      around.addAll(surroundings.apply(Files.isDirectory(place) ? place : Search.folderOf(place)));
    }
    if (isSearched) {
      around.removeIf(
          folder -> paths.stream().anyMatch(path -> folder.startsWith(Workspace.place(path))));
    }
    return around.stream().map(SourceSearch::shortest).toList();
  }

  private Search search(List<Path> folders, long most) throws IOException {
    List<Object> key = List.of(folders, most);
    Search search = searches.get(key);
    if (search == null) {
      search = new Search(folders, finder, false, most);
      searches.put(key, search);
    }
    return search;
  }

  private CppNodes nodesIn(Map<Path, Path> files, Collection<Path> trees) {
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

  /** The nearest ROS package or CMake folder, if there is one. */
  private static List<Path> packageOf(Path folder) {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .filter(
            above ->
                Files.exists(above.resolve("package.xml"))
                    || Files.exists(above.resolve("CMakeLists.txt")))
        .limit(1)
        .toList();
  }

  /** Findings name a file from the current folder, if it is below that. */
  private static Path shortest(Path place) {
    Path here = Workspace.place(Path.of(""));
    return place.startsWith(here) ? here.relativize(place) : place;
  }
}
