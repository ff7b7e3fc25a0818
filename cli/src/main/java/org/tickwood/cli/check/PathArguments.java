package org.tickwood.cli.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tickwood.cli.Failures;
import org.tickwood.cli.WrongCall;
import picocli.CommandLine.Parameters;

/** The paths that {@code check} and {@code migrate} work on. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class PathArguments {
  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description =
          "A file, or a folder to search for trees, <TreeNodesModel> files and Groot2"
              + " projects.")
  private List<Path> paths = new ArrayList<>();

  boolean hasPaths() {
    return !paths.isEmpty();
  }

  List<Path> paths() {
    if (!hasPaths()) {
      throw new WrongCall("name a file or a folder; the current folder is '.'");
    }
    return paths;
  }

  /** Names what could not be opened or written, and says whether there was any. */
  public static boolean reportFailures(List<IOException> failures, PrintWriter err) {
    failures.forEach(failure -> Failures.report(failure, err));
    return !failures.isEmpty();
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
