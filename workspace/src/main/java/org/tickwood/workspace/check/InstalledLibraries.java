package org.tickwood.workspace.check;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.version.BtcppVersion;
import org.tickwood.workspace.Workspace;
import org.tickwood.xml.format.FileSurvey;

/** Finds out which BehaviorTree.CPP and which Nav2 a project's robot runs. */
public final class InstalledLibraries {
  /** A setting's value, and in words what shows it. */
  public record Evidence(String value, String source) {}

  private static final String MANIFEST = "package.xml";
  private static final String BTCPP_3 = "behaviortree_cpp_v3";
  private static final String BTCPP_4 = "behaviortree_cpp";
  private static final Map<String, String> NAV2_BY_SERIES =
      Map.of("1.1", "humble", "1.3", "jazzy", "1.4", "kilted", "1.5", "lyrical");
  private static final Pattern DISTRO =
      Pattern.compile("(?m)^[^#\\n]*(?:\\bros:|ROS_DISTRO[= ]\"?)(humble|jazzy|kilted|lyrical)\\b");
  private static final List<String> DOCKERFILES =
      List.of("Dockerfile", "docker/Dockerfile", ".docker/Dockerfile", ".devcontainer/Dockerfile");

  private final Workspace workspace;

  /** What the ROS packages that hold the trees depend on. */
  private final Set<String> dependencies = new HashSet<>();

  public InstalledLibraries(Workspace workspace) throws IOException {
    this.workspace = workspace;
    Set<Path> manifests = new HashSet<>();
    for (Document file : workspace.files()) {
      Stream.iterate(Workspace.place(file.source()), Objects::nonNull, Path::getParent)
          .map(above -> above.resolve(MANIFEST))
          .filter(Files::isRegularFile)
          .findFirst()
          .ifPresent(manifests::add);
    }
    for (Path manifest : manifests) {
      dependencies.addAll(FileSurvey.rosPackageFields(manifest, tag -> tag.endsWith("depend")));
    }
  }

  /** Trees are taken to run in C++ unless they belong to a Java build. */
  public boolean runsInCpp(Path folder) {
    return dependencies.contains(BTCPP_3)
        || dependencies.contains(BTCPP_4)
        || Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
            .map(folder::resolve)
            .noneMatch(Files::exists);
  }

  public Optional<Evidence> btcpp() throws IOException {
    List<Tree> trees =
        workspace.files().stream().flatMap(file -> file.trees().values().stream()).toList();
    if (!dependencies.contains(BTCPP_4)
        && !trees.isEmpty()
        && trees.stream().allMatch(Tree::isFormat3)) {
      return Optional.of(
          new Evidence(
              "3.8",
              dependencies.contains(BTCPP_3)
                  ? "a package depends on " + BTCPP_3
                  : "all trees are in format 3"));
    }
    return dependencies.contains(BTCPP_3)
        ? Optional.empty()
        : versionOf(BTCPP_4).filter(found -> found.value().matches("4\\.\\d{1,2}\\.\\d{1,2}"));
  }

  /** The same, but only if the trees' own packages depend on that version of the library. */
  Optional<Evidence> btcppOfPackages() throws IOException {
    return btcpp()
        .filter(
            found ->
                dependencies.contains(
                    BtcppVersion.of(found.value()).isVersion3() ? BTCPP_3 : BTCPP_4));
  }

  public Optional<Evidence> nav2(Path folder) throws IOException {
    Optional<Evidence> installed = versionOf("nav2_behavior_tree");
    if (installed.isPresent()) {
      String series = installed.get().value().replaceFirst("\\.\\d+$", "");
      return Optional.ofNullable(NAV2_BY_SERIES.get(series))
          .map(release -> new Evidence(release, installed.get().source()));
    }
    if (dependencies.stream()
        .noneMatch(name -> name.startsWith("nav2_") || name.equals("navigation2"))) {
      return Optional.empty();
    }
    Map<String, Evidence> named = new HashMap<>();
    for (String name : DOCKERFILES) {
      if (Files.isRegularFile(folder.resolve(name))) {
        DISTRO
            .matcher(Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1))
            .results()
            .forEach(
                match ->
                    named.putIfAbsent(
                        match.group(1), new Evidence(match.group(1), name + " names it")));
      }
    }
    return named.size() == 1 ? named.values().stream().findAny() : Optional.empty();
  }

  /** Of a package in the workspace, or else of an installed one. */
  private Optional<Evidence> versionOf(String name) throws IOException {
    Path manifest = workspace.rosPackage(name).map(home -> home.resolve(MANIFEST)).orElse(null);
    return manifest == null || !Files.isRegularFile(manifest)
        ? Optional.empty()
        : FileSurvey.rosPackageFields(manifest, "version"::equals).stream()
            .findFirst()
            .filter(version -> version.matches("[\\d.]+"))
            .map(
                version ->
                    new Evidence(version, "the package " + name + " has the version " + version));
  }
}
