package org.tickwood.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.Loader;
import org.tickwood.Nodes;
import org.tickwood.nav2.Nav2Models;
import org.tickwood.plan.Vocabulary;
import org.tickwood.source.Finding;
import org.tickwood.source.Mode;
import org.tickwood.source.Severity;
import org.tickwood.tree.Document;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Nav2Release;
import org.tickwood.version.Versions;
import org.tickwood.workspace.cpp.Declared;
import org.tickwood.workspace.cpp.SourceModels;
import org.tickwood.xml.format.Libraries;
import org.tickwood.xml.format.Reading;
import org.tickwood.xml.format.RosPackages;

/**
 * How a project's files are read and loaded: its {@code .tickwood.json}, and what the caller says
 * on top of that. A {@link SettingsFinder} makes them.
 */
public final class Settings {
  public static final String FILE_NAME = ".tickwood.json";

  /** What the paths and patterns are relative to. */
  final Path folder;

  final List<Path> models = new ArrayList<>();
  final List<PathMatcher> exclusions = new ArrayList<>();
  final Map<String, String> levels = new HashMap<>();
  final Set<String> hostKeys = new LinkedHashSet<>();
  final Map<String, String> singleWriters = new HashMap<>();
  @Nullable Path baseline;
  final Map<String, List<Declared>> declared = new HashMap<>();

  /** Where the C++ is. Null leaves that to the search. */
  @Nullable List<Path> sources;

  @Nullable SourceSearch search;
  Mode mode = Mode.DEFAULT;
  boolean hasGameNodes;
  BtcppVersion btcpp = BtcppVersion.UNNAMED;
  Nav2Release nav2 = Nav2Release.MAIN;
  private @Nullable List<Document> libraries;

  Settings(Path folder) {
    this.folder = folder;
  }

  public Mode mode() {
    return mode;
  }

  /** The libraries that the robot runs. */
  public Versions versions() {
    return new Versions(btcpp, nav2);
  }

  /** What some nodes' code adds to a tree, with these versions and host keys. */
  public Vocabulary vocabulary(Nodes nodes) {
    return loaderWithoutModels(nodes).vocabulary();
  }

  /** For some keys of the root blackboard, the name or ID of the one node that may write each. */
  public Map<String, String> singleWriters() {
    return Map.copyOf(singleWriters);
  }

  /** The file of the findings that {@code check} has accepted for now. */
  public Optional<Path> baseline() {
    return Optional.ofNullable(baseline);
  }

  /** The files with node models and subtrees. */
  public List<Path> modelFiles() {
    return List.copyOf(models);
  }

  /** Reads a tree or a palette, with the files that it includes. */
  public Document read(Path file) throws IOException {
    return read(file, RosPackages.installed());
  }

  /** The files that a file includes, directly or not. Those that are missing are among them. */
  public List<Path> includesOf(Path file) throws IOException {
    Reading reading = new Reading(RosPackages.installed(), btcpp);
    reading.of(file);
    return reading.includes();
  }

  Document read(Path file, RosPackages packages) throws IOException {
    return new Reading(packages, btcpp).of(file);
  }

  /** What the {@link #modelFiles} hold. They are read once. */
  public synchronized List<Document> libraries() throws IOException {
    if (libraries == null) {
      libraries = readLibraries(RosPackages.installed());
    }
    return libraries;
  }

  List<Document> readLibraries(RosPackages packages) throws IOException {
    List<Document> read = new ArrayList<>();
    for (Path model : models) {
      read.add(read(model, packages));
    }
    return List.copyOf(read);
  }

  /** What the C++ round a file, and these settings, say of node types. */
  public SourceModels sourcesOf(Document document) throws IOException {
    List<Path> file = List.of(Path.of(document.source().name()));
    return sources(file, file, null);
  }

  /** Whether both look for C++ in the same places, and declare the same of its nodes. */
  public boolean hasSourcesOf(Settings other) {
    return Workspace.place(folder).equals(Workspace.place(other.folder))
        || Stream.of(this, other).allMatch(each -> each.sources == null && each.declared.isEmpty());
  }

  SourceModels sources(List<Path> paths, Collection<Path> trees, @Nullable Search searched)
      throws IOException {
    return new SourceModels(
        Objects.requireNonNull(search).of(this, paths, trees, searched), declared);
  }

  /** A quiet loader with these settings, which knows the libraries and Nav2's models. */
  public Loader loader(Nodes nodes) throws IOException {
    Loader loader = loaderWithoutModels(nodes).nav2();
    libraries().forEach(loader::library);
    return loader;
  }

  /** The same for a caller that {@linkplain #complete completes} its documents itself. */
  public Loader loaderWithoutModels(Nodes nodes) {
    Loader loader = new Loader(nodes).quiet().mode(mode).btcpp(btcpp);
    hostKeys.forEach(loader::hostKey);
    if (hasGameNodes) {
      loader.gameNodes();
    }
    return nav2 == Nav2Release.MAIN ? loader : loader.nav2(nav2);
  }

  /** The document with the trees and models of some libraries, and then with Nav2's models. */
  public Document complete(Document document, List<Document> someLibraries) {
    Document whole = Libraries.addTo(document, someLibraries);
    return Nav2Models.addTo(whole, nav2);
  }

  /** Whether a pattern matches the path or a folder above it. */
  boolean excludes(Path path) {
    if (exclusions.isEmpty() || !Workspace.place(path).startsWith(Workspace.place(folder))) {
      return false;
    }
    Path relative = Workspace.place(folder).relativize(Workspace.place(path));
    return Stream.iterate(relative, Objects::nonNull, Path::getParent)
        .anyMatch(part -> exclusions.stream().anyMatch(pattern -> pattern.matches(part)));
  }

  /** Empty if the finding's rule is off. */
  public Optional<Severity> severityOf(Finding finding) {
    String level = levels.get(finding.rule().name());
    if (level == null) {
      return Optional.of(finding.grade().severity(mode));
    }
    return Stream.of(Severity.values())
        .filter(severity -> severity.toString().equals(level))
        .findAny();
  }
}
