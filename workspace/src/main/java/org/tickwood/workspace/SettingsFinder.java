package org.tickwood.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Mode;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Nav2Release;

/**
 * Finds the settings of each file: the nearest {@code .tickwood.json} at or above it, with the
 * caller's choices on top. Make those choices first, since each settings file is read only once.
 */
public final class SettingsFinder {
  private final Map<Optional<Path>, Settings> byFile = new HashMap<>();
  private final List<Path> models = new ArrayList<>();
  private final SourceSearch sources = new SourceSearch(this);
  private @Nullable Path config;
  private @Nullable Path baseline;
  private @Nullable Mode mode;
  private @Nullable BtcppVersion btcpp;
  private @Nullable Nav2Release nav2;
  private BtcppVersion btcppByDefault = BtcppVersion.UNNAMED;
  private boolean addsGameNodes;

  /** A finder that adds nothing to what the files say. */
  public SettingsFinder() {}

  /** Takes this settings file for every path, in place of the nearest. */
  public SettingsFinder config(Path file) {
    config = file;
    return this;
  }

  /** Takes this mode, whatever the settings file says. */
  public SettingsFinder mode(Mode mode) {
    this.mode = mode;
    return this;
  }

  /** Takes this version of BehaviorTree.CPP, whatever the settings file says. */
  public SettingsFinder btcpp(BtcppVersion version) {
    btcpp = version;
    return this;
  }

  /**
   * Takes this version of BehaviorTree.CPP where neither the caller nor the settings file names
   * one. Settings that were found earlier keep their version, and are read again when next asked
   * for.
   */
  public synchronized SettingsFinder btcppByDefault(BtcppVersion version) {
    btcppByDefault = version;
    byFile.clear();
    return this;
  }

  /** Takes this release of Nav2, whatever the settings file says. */
  public SettingsFinder nav2(Nav2Release release) {
    nav2 = release;
    return this;
  }

  /** Adds the game nodes, whatever the settings file says. */
  public SettingsFinder gameNodes() {
    addsGameNodes = true;
    return this;
  }

  /** Takes this baseline, whatever the settings file says. */
  public SettingsFinder baseline(Path file) {
    baseline = file;
    return this;
  }

  /** Adds a file with node models or subtrees, before those that the settings file names. */
  public SettingsFinder model(Path file) {
    models.add(file);
    return this;
  }

  /**
   * The settings of a file or folder. Paths with the same settings file get the same object.
   *
   * @throws SettingsException if the settings file is at fault
   */
  public Settings of(Path path) throws IOException {
    return in(nearest(path));
  }

  /** The settings of a tree or, if it has no settings file, of the file that names the tree. */
  public Settings of(Path tree, Path namedBy) throws IOException {
    return in(nearest(tree).or(() -> nearest(namedBy)));
  }

  private synchronized Settings in(Optional<Path> nearest) throws IOException {
    Optional<Path> file = config != null ? Optional.of(config) : nearest;
    Settings settings = byFile.get(file);
    if (settings == null) {
      settings = file.isPresent() ? SettingsReader.read(file.get()) : new Settings(Path.of(""));
      settings.search = sources;
      settings.models.addAll(0, models);
      if (baseline != null) {
        settings.baseline = baseline;
      }
      if (mode != null) {
        settings.mode = mode;
      }
      settings.btcpp =
          Objects.requireNonNullElse(
              btcpp, settings.btcpp.isNamed() ? settings.btcpp : btcppByDefault);
      settings.nav2 = Objects.requireNonNullElse(nav2, settings.nav2);
      settings.hasGameNodes |= addsGameNodes;
      byFile.put(file, settings);
    }
    return settings;
  }

  private static Optional<Path> nearest(Path path) {
    for (Path above = Workspace.place(path); above != null; above = above.getParent()) {
      Path file = above.resolve(Settings.FILE_NAME);
      if (Files.isRegularFile(file)) {
        Path here = Workspace.place(Path.of(""));
        return Optional.of(file.startsWith(here) ? here.relativize(file) : file);
      }
    }
    return Optional.empty();
  }
}
