package org.tickwood.ros2.transport;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.tickwood.text.AtomicFile;
import us.ihmc.rtps.impl.fastRTPS.LogLevel;

/**
 * Unpacks and loads the libraries in ihmc-pub-sub's jar. IHMC's own loader is not used, because the
 * name of its jar is no module name, and so the JVM does not start with it on the module path.
 */
final class NativeLibraries {
  private static final int LOG_ERRORS_ONLY = 0;

  /** A folder of the jar, and its libraries, each after those that it needs. */
  private record Platform(String folder, List<String> libraries) {}

  private static boolean loaded;

  private NativeLibraries() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    Platform platform = platform(System.getProperty("os.name"), System.getProperty("os.arch"));
    Path directory = Path.of(System.getProperty("user.home"), ".ihmc", "lib", platform.folder());
    try {
      Files.createDirectories(directory);
      for (String library : platform.libraries()) {
        Path file = directory.resolve(library).toAbsolutePath();
        unpack("/ihmc-pub-sub/native/" + platform.folder() + "/" + library, file);
        System.load(file.toString());
      }
    } catch (IOException e) {
      throw new IllegalStateException("cannot unpack Fast DDS into " + directory + ": " + e, e);
    } catch (UnsatisfiedLinkError e) {
      throw new IllegalStateException(
          "cannot load Fast DDS, which needs glibc 2.30 or later on Linux, and the Visual C++"
              + " runtime on Windows: "
              + e.getMessage(),
          e);
    }
    LogLevel.setLogLevel(LOG_ERRORS_ONLY);
    loaded = true;
  }

  private static Platform platform(String system, String processor) {
    boolean isX86 = processor.equals("amd64") || processor.equals("x86_64");
    boolean isArm = processor.equals("aarch64");
    if (system.equals("Linux") && (isX86 || isArm)) {
      return new Platform(
          isX86 ? "Linux/x86_64" : "Linux/aarch64",
          List.of("libfastcdr.so.2", "libfastrtps.so.2.14", "libFastRTPSWrapper.so"));
    } else if (system.startsWith("Mac") && (isX86 || isArm)) {
      return new Platform(
          isX86 ? "Darwin/x86_64" : "Darwin/arm64",
          List.of("libfastcdr.2.dylib", "libfastrtps.2.14.dylib", "libFastRTPSWrapper.jnilib"));
    } else if (system.startsWith("Windows") && isX86) {
      return new Platform(
          "Windows/AMD64", List.of("fastcdr-2.2.dll", "fastrtps-2.14.dll", "FastRTPSWrapper.dll"));
    }
    throw new IllegalStateException("there is no Fast DDS for " + system + " on " + processor);
  }

  /** Another process may be loading the file, so it is replaced whole or not at all. */
  private static void unpack(String resource, Path file) throws IOException {
    byte[] bytes;
    try (InputStream packed = LogLevel.class.getResourceAsStream(resource)) {
      if (packed == null) {
        throw new IOException("ihmc-pub-sub lacks " + resource);
      }
      bytes = packed.readAllBytes();
    }
    if (!Files.exists(file) || !Arrays.equals(bytes, Files.readAllBytes(file))) {
      AtomicFile.write(file, out -> out.write(bytes));
    }
  }
}
