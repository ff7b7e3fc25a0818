package org.tickwood.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.cli.Failures;
import org.tickwood.cli.LoadOptions;
import org.tickwood.cli.WrongCall;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The paths, models and settings that {@code check} and {@code migrate} work on. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class Project {
  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description = "A file, or a folder to search for trees, palettes and Groot2 projects.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description =
          "The settings. Default: the nearest "
              + Settings.FILE_NAME
              + " at or above the first path.")
  private @Nullable Path config;

  boolean hasPaths() {
    return !paths.isEmpty();
  }

  Settings settings() throws IOException {
    if (!hasPaths()) {
      throw new WrongCall("name a file or a folder; the current folder is '.'");
    }
    return config == null
        ? Settings.around(paths.get(0))
        : Settings.read(LoadOptions.requireFile(config));
  }

  /** Reads the files as they are now. */
  Workspace open(Settings settings, List<Path> modelFiles) throws IOException {
    List<Path> models = Stream.concat(modelFiles.stream(), settings.models().stream()).toList();
    return new Workspace(new Search(paths, settings::excludes), models);
  }

  /** Names what could not be opened or written, and says whether there was any. */
  static boolean reportFailures(
      Workspace workspace, Collection<IOException> unwritten, PrintWriter err) {
    List<IOException> all =
        Stream.concat(workspace.failures().stream(), unwritten.stream()).toList();
    all.forEach(failure -> Failures.report(failure, err));
    return !all.isEmpty();
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
