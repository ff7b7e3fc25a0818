package org.tickwood.xml.format;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds ROS packages in a workspace that has not been built. */
final class SourcePackages {
  private static final String MANIFEST = "package.xml";

  private SourcePackages() {}

  /** The package of that name, if it holds the file or lies beside the one that does. */
  static Optional<Path> near(Path file, String name) {
    Path own = file.toAbsolutePath().normalize();
    while (own != null && !Files.isRegularFile(own.resolve(MANIFEST))) {
      own = own.getParent();
    }
    if (own == null || isNamed(own, name)) {
      return Optional.ofNullable(own);
    }
    try (DirectoryStream<Path> siblings = Files.newDirectoryStream(own.resolve("..").normalize())) {
      for (Path sibling : siblings) {
        if (isNamed(sibling, name)) {
          return Optional.of(sibling);
        }
      }
      return Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  private static boolean isNamed(Path folder, String name) {
    Path manifest = folder.resolve(MANIFEST);
    try {
      return Files.isRegularFile(manifest)
          && FileSurvey.rosPackageName(manifest).equals(Optional.of(name));
    } catch (IOException unreadable) {
      return false;
    }
  }
}
