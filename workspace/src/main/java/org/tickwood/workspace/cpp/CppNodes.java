package org.tickwood.workspace.cpp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.nav2.Nav2Models;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;
import org.tickwood.workspace.Workspace;

/** The node types of a workspace's C++, and which of them a tree means by an ID. */
public final class CppNodes {
  public static final CppNodes NONE = new CppNodes(CppReader.Result.EMPTY);

  private final CppReader.Result read;
  private final Map<String, List<CppNode>> byId = new LinkedHashMap<>();
  private final Map<Path, Optional<Path>> packages = new HashMap<>();

  private CppNodes(CppReader.Result read) {
    this.read = read;
    read.nodes()
        .forEach(node -> byId.computeIfAbsent(node.id(), id -> new ArrayList<>()).add(node));
  }

  /** Reads the files, if there are any and {@code tickwood-cpp} is on the class path. */
  public static CppNodes read(List<Path> files, Predicate<Path> registering) {
    if (files.isEmpty()) {
      return NONE;
    }
    return ServiceLoader.load(CppReader.class)
        .findFirst()
        .map(reader -> new CppNodes(reader.read(files, registering)))
        .orElse(NONE);
  }

  /** The same nodes, with one more thing that could not be read. */
  public CppNodes withNote(Finding note) {
    return new CppNodes(
        new CppReader.Result(all(), Stream.concat(notes().stream(), Stream.of(note)).toList()));
  }

  public List<CppNode> all() {
    return read.nodes();
  }

  public Set<String> ids() {
    return byId.keySet();
  }

  /** What could not be read. */
  public List<Finding> notes() {
    return read.notes();
  }

  /**
   * The type that some uses of one ID mean. Their package's own comes first, then one that they
   * fit, and then the nearest.
   */
  public Optional<CppNode> meantBy(List<TreeNode> uses) {
    TreeNode use = uses.get(0);
    Predicate<CppNode> fits = node -> uses.stream().allMatch(each -> each.fits(node.model()));
    // Names such as Wait are common, and a stranger's node is no reason to doubt Nav2's.
    return candidates(use.id(), use.span(), fits)
        .filter(
            node ->
                fits.test(node) || isInPackageOf(use.span(), node) || nav2Model(node.id()) == null)
        .findFirst();
  }

  /** The types of an ID that a file may mean, the likeliest first. */
  public Stream<CppNode> candidates(String id, Span asker, Predicate<CppNode> fits) {
    Path file = Workspace.place(asker.source());
    return byId.getOrDefault(id, List.of()).stream()
        .filter(
            node ->
                testFolderOf(Workspace.place(node.span().source()))
                    .map(file::startsWith)
                    .orElse(true))
        .sorted(
            Comparator.comparing((CppNode node) -> !isInPackageOf(asker, node))
                .thenComparing(node -> !fits.test(node))
                .thenComparingInt(node -> distance(file, Workspace.place(node.span().source()))));
  }

  /** Whether a file and a node's registration are in one ROS package, or both in none. */
  public boolean isInPackageOf(Span asker, CppNode node) {
    return packageOf(asker).equals(packageOf(node.span()));
  }

  private synchronized Optional<Path> packageOf(Span span) {
    return packages.computeIfAbsent(
        Workspace.place(span.source()),
        file ->
            Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve("package.xml")))
                .findFirst());
  }

  /**
   * The folder of tests that a file is in. What tests register counts for their own trees alone.
   */
  public static Optional<Path> testFolderOf(Path file) {
    for (Path above = file.getParent(); above != null; above = above.getParent()) {
      if (above.endsWith("test") || above.endsWith("tests")) {
        return Optional.of(above);
      }
      if (Files.exists(above.resolve("package.xml")) || Files.exists(above.resolve(".git"))) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Orders files by how many folders they share with one, and then by their depth. */
  public static int distance(Path from, Path to) {
    Path first = Workspace.place(from);
    Path second = Workspace.place(to);
    int shared = 0;
    while (shared < Math.min(first.getNameCount(), second.getNameCount())
        && first.getName(shared).equals(second.getName(shared))) {
      shared++;
    }
    return second.getNameCount() - 1000 * shared;
  }

  static @Nullable NodeModel nav2Model(String id) {
    Document empty =
        new Document(Span.NOWHERE.source(), Map.of(), Map.of(), Map.of(), null, List.of());
    return Nav2Models.addTo(empty).models().get(id);
  }
}
