package org.tickwood.xml.format;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the folder that {@code <include ros_pkg="...">} starts from. */
@FunctionalInterface
public interface RosPackages {
  Optional<Path> folderOf(String rosPackage);

  /** The packages that {@code AMENT_PREFIX_PATH} lists, as ROS 2 finds them. */
  static RosPackages installed() {
    return under(Objects.requireNonNullElse(System.getenv("AMENT_PREFIX_PATH"), ""));
  }

  /** The packages in the {@code share} folders of a list of install prefixes. */
  static RosPackages under(String prefixPath) {
    return name ->
        Stream.of(prefixPath.split(File.pathSeparator))
            .filter(prefix -> !prefix.isEmpty())
            .map(prefix -> Path.of(prefix, "share", name))
            .filter(Files::isDirectory)
            .findFirst();
  }
}
