package org.tickwood.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tickwood.model.NodeModel;
import org.tickwood.nav2.Nav2Models;
import org.tickwood.source.Finding;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.text.Spellings;
import org.tickwood.text.Typos;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.workspace.cpp.CppNode;
import org.tickwood.workspace.cpp.SourceModels;
import org.tickwood.xml.format.Libraries;
import org.tickwood.xml.format.RosPackages;

/**
 * The files under check, and what each can borrow from the others. A tree or model that a file
 * lacks comes from {@code --model}, else from a project or file that includes it, else from the
 * nearest file that has one.
 */
public final class Workspace {
  /** The files that have one settings file, with the libraries that it names. */
  public record Project(
      Settings settings, List<Document> libraries, SourceModels sources, List<Document> files) {}

  private final List<Path> paths;
  private final List<IOException> failures;
  private final RosPackages rosPackages;
  private final List<Document> files = new ArrayList<>();
  private final Map<Path, Project> projectsByFile = new HashMap<>();
  private final Map<Settings, Project> projects = new LinkedHashMap<>();
  private final Map<Path, List<Document>> includers = new HashMap<>();
  private final Map<Path, Spellings> spellings = new HashMap<>();
  private final Palettes palettes = new Palettes();
  private final Definers trees = new Definers();
  private final Definers models = new Definers();
  private final Definers subtreeModels = new Definers();
  private final Typos modelIds;
  private final StrayEntries strays;

  /**
   * Reads files, and the trees, palettes and projects in folders, as they are now.
   *
   * @throws IOException if one of the paths does not exist
   */
  public Workspace(List<Path> paths, SettingsFinder finder) throws IOException {
    Search search = new Search(paths, finder, true);
    this.paths = paths;
    failures = search.failures();
    rosPackages = search::rosPackage;
    // Its libraries are checked even if the folder holds no tree.
    project(finder.of(paths.get(0)), search);
    for (Path file : search.files()) {
      Project project = project(finder.of(file), search);
      Document document = project.settings().read(file, search::rosPackage);
      project.files().add(document);
      files.add(document);
      projectsByFile.put(place(file), project);
      if (document.trees().isEmpty()) {
        palettes.add(document);
      }
      trees.add(document.trees().keySet(), document);
      models.add(document.models().keySet(), document);
      subtreeModels.add(document.subtreeModels().keySet(), document);
      document.trees().values().stream()
          .map(tree -> tree.span().source())
          .filter(source -> !source.equals(document.source()))
          .distinct()
          .forEach(
              source ->
                  includers.computeIfAbsent(place(source), p -> new ArrayList<>()).add(document));
    }
    List<Document> libraries =
        projects().stream().flatMap(project -> project.libraries().stream()).toList();
    Set<String> ids = new LinkedHashSet<>();
    libraries.forEach(library -> ids.addAll(library.models().keySet()));
    ids.addAll(models.ids());
    projects().forEach(project -> ids.addAll(project.sources().nodes().ids()));
    modelIds = new Typos(ids);
    strays = new StrayEntries(libraries, files);
  }

  private Project project(Settings settings, Search search) throws IOException {
    Project project = projects.get(settings);
    if (project == null) {
      project =
          new Project(
              settings,
              settings.readLibraries(search::rosPackage),
              settings.sources(
                  paths,
                  Stream.concat(
                          search.files().stream(), paths.stream().map(path -> path.resolve("tree")))
                      .toList(),
                  search),
              new ArrayList<>());
      projects.put(settings, project);
    }
    return project;
  }

  /** One path for all the ways to spell it. */
  public static Path place(Path path) {
    return path.toAbsolutePath().normalize();
  }

  public static Path place(Source source) {
    return place(Path.of(source.name()));
  }

  /** Whether a tree stands in the file itself, and not in one that it includes. */
  public static boolean isOwn(Tree tree, Document file) {
    return tree.span().source().equals(file.source());
  }

  public Collection<Project> projects() {
    return projects.values();
  }

  /** Takes one of the {@link #files}. */
  public Project projectOf(Document file) {
    return Objects.requireNonNull(projectsByFile.get(place(file.source())));
  }

  public List<Document> files() {
    return files;
  }

  /** The folder of a ROS package in or around the searched folders, or else of an installed one. */
  public Optional<Path> rosPackage(String name) {
    return rosPackages.folderOf(name);
  }

  /** What could not be opened inside the folders. */
  public List<IOException> failures() {
    return failures;
  }

  /** Whether the file is under check itself, and not only included or given as a model. */
  public boolean holds(Source source) {
    return projectsByFile.containsKey(place(source));
  }

  /** Whether a place is in or below the paths that were given. */
  public boolean covers(Span span) {
    return paths.stream().map(Workspace::place).anyMatch(place(span.source())::startsWith);
  }

  /** The trees to check with a file: its own, and the included ones that no one else checks. */
  public List<Tree> treesOf(Document file) {
    return file.trees().values().stream()
        .filter(tree -> isOwn(tree, file) || !holds(tree.span().source()))
        .toList();
  }

  /** Whether a file's {@code main_tree_to_execute} can be found. */
  public boolean defines(Document file, String id) {
    return find(file, id, file.source(), Document::trees, trees, tree -> true).isPresent();
  }

  /** The tree that a {@code <SubTree>} means when it is reached from a file. */
  public Optional<Tree> subtree(Document file, TreeNode use) {
    return find(file, use.id(), use.span().source(), Document::trees, trees, tree -> true);
  }

  /**
   * One tree of a file as the main one, with the trees that it reaches and the models of their
   * nodes.
   */
  public Document around(Tree main, Document file) {
    Map<String, Tree> reached = new LinkedHashMap<>(Map.of(main.id(), main));
    Map<String, NodeModel> known = new LinkedHashMap<>();
    Map<String, NodeModel> calls = new LinkedHashMap<>();
    Deque<Tree> waiting = new ArrayDeque<>(List.of(main));
    Map<String, List<TreeNode>> uses = new LinkedHashMap<>();
    Set<String> called = new HashSet<>();
    Spellings treeIds =
        spellings.computeIfAbsent(
            place(file.source()), first -> new Spellings(file.trees().keySet()));
    while (!waiting.isEmpty()) {
      for (TreeNode node : waiting.remove().nodes()) {
        String id = node.id();
        if (!node.isSubTree()) {
          uses.computeIfAbsent(id, unused -> new ArrayList<>()).add(node);
        } else if (called.add(id)) {
          // A misspelt ID brings the tree that was meant, for the planner to suggest.
          Optional<Tree> subtree =
              subtree(file, node).or(() -> treeIds.nearestTo(id).map(file.trees()::get));
          subtree.filter(t -> reached.putIfAbsent(t.id(), t) == null).ifPresent(waiting::add);
          subtree.flatMap(t -> subtreeModel(file, node, t)).ifPresent(m -> calls.put(id, m));
        }
      }
    }
    Optional.ofNullable(file.subtreeModels().get(main.id()))
        .ifPresent(m -> calls.put(main.id(), m));
    uses.forEach((id, nodes) -> model(file, nodes).ifPresent(model -> known.put(id, model)));
    SourceModels sources = projectOf(file).sources();
    Document described =
        sources.addTo(
            new Document(file.source(), reached, known, calls, null, List.of()), List.of());
    known.putAll(described.models());
    // So does the ID of an unknown node bring the model or the tree that was meant.
    for (List<TreeNode> nodes : uses.values()) {
      TreeNode use = nodes.get(0);
      if (!known.containsKey(use.id())) {
        Optional.ofNullable(file.trees().get(use.id()))
            .ifPresent(t -> reached.putIfAbsent(t.id(), t));
        modelIds
            .meantBy(use.id())
            .filter(id -> !uses.containsKey(id))
            .flatMap(
                id ->
                    find(file, id, use.span().source(), Document::models, models, model -> true)
                        .or(
                            () ->
                                sources
                                    .nodes()
                                    .candidates(id, use.span(), any -> true)
                                    .findFirst()
                                    .map(CppNode::model)))
            .ifPresent(model -> known.putIfAbsent(model.id(), model));
      }
    }
    // And a node brings the entry that may have been meant for it.
    uses.forEach(
        (id, nodes) ->
            strays
                .nearestTo(id)
                .filter(near -> !uses.containsKey(near) && !reached.containsKey(near))
                .flatMap(near -> stray(file, near, nodes.get(0)))
                .ifPresent(model -> known.putIfAbsent(model.id(), model)));
    List<Finding> clashes = Libraries.clashes(file, projectOf(file).libraries(), reached.values());
    return Nav2Models.addTo(
        new Document(file.source(), reached, known, calls, main.id(), clashes)
            .withFindings(described.findings()),
        projectOf(file).settings().nav2);
  }

  /** An entry in an unrelated file is no slip if some other tree uses it. */
  private Optional<NodeModel> stray(Document file, String id, TreeNode use) {
    return find(
        file, id, use.span().source(), Document::models, models, model -> !strays.isUsed(id));
  }

  /** A file that nothing links to this one may well mean another node by the same ID. */
  private Optional<NodeModel> model(Document file, List<TreeNode> uses) {
    TreeNode use = uses.get(0);
    return linked(file, use.id(), Document::models)
        .reduce(NodeModel::supplementedBy)
        // No stray file may change the ports of a model that the tree is linked to.
        .map(model -> palettes.supplement(model, use.span()).withPorts(model.ports()))
        .or(
            () ->
                nearest(use.id(), use.span().source(), Document::models, models)
                    .filter(
                        model ->
                            isBeside(model.span(), use)
                                || uses.stream().allMatch(each -> each.fits(model)))
                    .map(model -> palettes.supplement(model, use.span())));
  }

  /**
   * Whether a node's model is only the copy in another tree's file, to which nothing links the use.
   * An editor leaves such a copy as it was when that file was last saved.
   */
  public boolean isBorrowedCopy(NodeModel model, TreeNode use, Document file) {
    Source asker = use.span().source();
    return linked(file, use.id(), Document::models).findAny().isEmpty()
        && !palettes.givePorts(use.id(), use.span())
        && models
            .nearest(use.id(), asker)
            .filter(lender -> !place(lender.source()).equals(place(asker)))
            .stream()
            .flatMap(lender -> lender.trees().values().stream())
            .anyMatch(tree -> tree.span().source().equals(model.span().source()));
  }

  /** From an unlinked file, only if that also defines the tree. */
  private Optional<NodeModel> subtreeModel(Document file, TreeNode use, Tree tree) {
    Source definition = tree.span().source();
    return find(
        file,
        use.id(),
        definition,
        Document::subtreeModels,
        subtreeModels,
        model -> place(model.span().source()).equals(place(definition)));
  }

  private static boolean isBeside(Span model, TreeNode use) {
    return Objects.equals(
        place(model.source()).getParent(), place(use.span().source()).getParent());
  }

  private <T> Optional<T> find(
      Document file,
      String id,
      Source asker,
      Function<Document, Map<String, T>> section,
      Definers definers,
      Predicate<T> plausible) {
    return linked(file, id, section)
        .findFirst()
        .or(() -> nearest(id, asker, section, definers).filter(plausible));
  }

  /** From the file, its libraries and its includers, in that order. */
  private <T> Stream<T> linked(
      Document file, String id, Function<Document, Map<String, T>> section) {
    return Stream.of(
            List.of(file),
            projectOf(file).libraries(),
            includers.getOrDefault(place(file.source()), List.of()))
        .flatMap(List::stream)
        .map(document -> section.apply(document).get(id))
        .filter(Objects::nonNull);
  }

  private static <T> Optional<T> nearest(
      String id, Source asker, Function<Document, Map<String, T>> section, Definers definers) {
    return definers.nearest(id, asker).map(document -> section.apply(document).get(id));
  }
}
