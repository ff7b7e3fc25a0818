package org.tickwood.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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

  /** A new finder with these options applied. */
  public SettingsFinder finder() throws IOException {
    SettingsFinder finder = new SettingsFinder();
    if (config != null) {
      finder.config(LoadOptions.requireFile(config));
    }
    models.forEach(finder::model);
    return finder;
  }
}
