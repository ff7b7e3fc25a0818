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
          "The settings. Default: the nearest " + Settings.FILE_NAME + " at or above the tree.")
  private @Nullable Path config;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A file with node models or subtrees. May be repeated.")
  private List<Path> models = new ArrayList<>();

  @Option(
      names = "--btcpp",
      paramLabel = "VERSION",
      description =
          "The robot's BehaviorTree.CPP: 3.8, or 4.0 and later. Files are read as it reads them.")
  private @Nullable String btcpp;

  @Option(
      names = "--nav2",
      paramLabel = "RELEASE",
      description = "The robot's Nav2: humble, jazzy, kilted or lyrical. Default: the main branch.")
  private @Nullable String nav2;

  /** A new finder with these options applied. */
  public SettingsFinder finder() throws IOException {
    SettingsFinder finder = new SettingsFinder();
    if (config != null) {
      finder.config(LoadOptions.requireFile(config));
    }
    models.forEach(finder::model);
    try {
      Optional.ofNullable(btcpp).map(BtcppVersion::of).ifPresent(finder::btcpp);
      Optional.ofNullable(nav2).map(Nav2Release::of).ifPresent(finder::nav2);
    } catch (IllegalArgumentException unknown) {
      throw new WrongCall(String.valueOf(unknown.getMessage()));
    }
    return finder;
  }
}
