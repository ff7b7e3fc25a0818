package org.tickwood.cli;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tickwood.Nodes;
import org.tickwood.monitor.view.Recorded;
import org.tickwood.source.Mode;
import org.tickwood.workspace.SettingsFinder;
import org.tickwood.workspace.TreeFile;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that reads trees. Use it as a {@code @Mixin}. */
public final class LoadOptions {
  @Mixin private SettingsOptions options = new SettingsOptions();

  @Option(
      names = "--compat",
      negatable = true,
      description =
          "Behave as BehaviorTree.CPP does. A tree that Tickwood would refuse is"
              + " loaded, and its problems are reported by their harm on a C++ robot.")
  private @Nullable Boolean compat;

  @Option(
      names = "--nodes",
      paramLabel = "PATH",
      description =
          "A jar or a folder of classes with your Java nodes, as NodePlugins or"
              + " annotated methods. Its code is run. May be repeated.")
  private List<Path> nodePaths = new ArrayList<>();

  private @Nullable SettingsFinder finder;

  /** Reads a tree, and makes a loader with its settings and these options. */
  public TreeFile open(Path tree) throws IOException {
    return TreeFile.open(requireTree(tree), nodes(), settings());
  }

  /** Finds each file's settings, with these options on top. */
  public SettingsFinder settings() throws IOException {
    if (finder == null) {
      finder = options.finder();
      if (compat != null) {
        finder.mode(compat ? Mode.COMPAT : Mode.DEFAULT);
      }
    }
    return finder;
  }

  public boolean hasNodes() {
    return !nodePaths.isEmpty();
  }

  /** Registers the classes of {@code --nodes}, anew in each call. */
  public Nodes nodes() throws IOException {
    return code().nodes();
  }

  NodeLibraries code() throws IOException {
    return hasNodes() ? NodeLibraries.load(nodePaths) : NodeLibraries.none();
  }

  /** The path, unless it is one of the other files that commands take. */
  public static Path requireTree(Path path) throws IOException {
    if (Recorded.isRecording(requireFile(path))) {
      throw new WrongCall(
          path + " is a recording, where a tree is needed; 'tickwood view --trace' shows it");
    }
    if (path.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
      throw new WrongCall(
          path
              + " is JSON, where a tree is needed; pass a scenario to 'tickwood test' or to"
              + " --scenario");
    }
    return path;
  }

  /** The path, if it is a file that can be read. Java's own complaint of a folder names none. */
  public static Path requireFile(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new WrongCall("'" + path + "' is a folder, where a file is needed");
    }
    path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
    return path;
  }
}
