package org.tickwood.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Nav2Release;
import org.tickwood.workspace.Settings;
import org.tickwood.workspace.SettingsFinder;
import picocli.CommandLine.Option;

/**
 * The options that say how files are read, on top of their settings. Use it as a {@code @Mixin}.
 */
public final class SettingsOptions {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description =
          "The settings file. Default: the nearest "
              + Settings.FILE_NAME
              + " in the tree's folder or above it.")
  private @Nullable Path config;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description =
          "An XML file with a <TreeNodesModel>, or with trees that are used as"
              + " subtrees. May be repeated.")
  private List<Path> models = new ArrayList<>();

  @Option(
      names = "--btcpp",
      paramLabel = "VERSION",
      description =
          "The version of BehaviorTree.CPP on the robot: 3.8, or 4.0 and later. Files"
              + " are read as that version reads them.")
  private @Nullable String btcpp;

  @Option(
      names = "--nav2",
      paramLabel = "RELEASE",
      description =
          "The release of Nav2 on the robot: humble, jazzy, kilted or lyrical. Default:"
              + " Nav2's main branch.")
  private @Nullable String nav2;

  @Option(
      names = "--game-nodes",
      description = "Add the game nodes, such as RandomFallback, Cooldown and Semaphore.")
  private boolean gameNodes;

  /** A new finder with these options applied. */
  public SettingsFinder finder() throws IOException {
    SettingsFinder finder = new SettingsFinder();
    if (config != null) {
      finder.config(LoadOptions.requireFile(config));
    }
    models.forEach(finder::model);
    if (gameNodes) {
      finder.gameNodes();
    }
    try {
      Optional.ofNullable(btcpp).map(BtcppVersion::of).ifPresent(finder::btcpp);
      Optional.ofNullable(nav2).map(Nav2Release::of).ifPresent(finder::nav2);
    } catch (IllegalArgumentException unknown) {
      throw new WrongCall(String.valueOf(unknown.getMessage()));
    }
    return finder;
  }
}
