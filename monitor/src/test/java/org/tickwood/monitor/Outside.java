package org.tickwood.monitor;

import java.io.File;
import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Tests that need other programs. They run with -Dinterop, and CI cannot skip them. */
public final class Outside {
  private static final boolean IS_CI = "true".equals(System.getenv("CI"));

  private Outside() {}

  /** The first of these programs that is on the PATH. */
  public static Path program(String... names) {
    requireRequest();
    Optional<Path> found = Stream.of(names).flatMap(name -> onPath(name).stream()).findFirst();
    require(found.isPresent(), names[0] + " is not on the PATH");
    return found.orElseThrow();
  }

  /** A file of one of the packages in package.json. */
  public static Path npmFile(String name) {
    requireRequest();
    Path file = Path.of("node_modules", name).toAbsolutePath();
    require(Files.exists(file), name + " is not installed; run 'npm ci' in monitor");
    return file;
  }

  /** A distribution's modules are seen only by its own Python, which need not come first. */
  public static Path pythonWithZmq() throws IOException, InterruptedException {
    requireRequest();
    for (Path python : onPath("python3")) {
      ProcessBuilder trial = new ProcessBuilder(python.toString(), "-c", "import zmq, msgpack");
      if (trial.start().waitFor() == 0) {
        return python;
      }
    }
    require(false, "no python3 on the PATH has zmq and msgpack");
    throw new AssertionError();
  }

  /** So that no test can reach a real robot's monitor, or take its ports. */
  public static void requireIsolation() throws IOException {
    requireRequest();
    for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      require(each.isLoopback() || !each.isUp(), "there is no loopback-only network namespace");
    }
  }

  private static List<Path> onPath(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .toList();
  }

  private static void requireRequest() {
    require(IS_CI || System.getProperty("interop") != null, "runs only with -Dinterop");
  }

  private static void require(boolean holds, String otherwise) {
    if (IS_CI && !holds) {
      throw new AssertionError("CI must run this test, but " + otherwise);
    }
    Assumptions.assumeTrue(holds, otherwise);
  }
}
