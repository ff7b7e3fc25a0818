package org.tickwood.ros2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs the program in {@code src/test/modular} with nothing on the class path. */
class ModuleTest {
  private static final String LIBRARIES =
      Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
          .filter(entry -> !entry.matches(".*(test-classes|junit|jqwik|assertj|awaitility).*"))
          .collect(Collectors.joining(File.pathSeparator));

  @TempDir Path folder;

  private String run(String mode) throws IOException {
    Path classes = folder.resolve("classes");
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    String[] javac = {
      "-proc:none",
      "-p",
      LIBRARIES,
      "-d",
      classes.toString(),
      "--module-source-path",
      "src/test/modular",
      "-m",
      "robot"
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, said, said, javac))
        .as("%s", said)
        .isZero();
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.home=" + folder.resolve("home"),
                "-p",
                LIBRARIES + File.pathSeparator + classes,
                "-m",
                "robot/robot.Robot",
                mode)
            .redirectErrorStream(true)
            .start();
    return new String(java.getInputStream().readAllBytes(), UTF_8);
  }

  @Test
  void aRecordThatItsModuleHidesIsRefusedWithTheRemedy() throws IOException {
    assertThat(run("hidden"))
        .contains(
            "Secret cannot be read: add 'opens robot.hidden to org.tickwood.ros2;' to module robot");
  }

  @Test
  @ExtendWith(Interop.class)
  void aMessageReachesAConditionThroughDds() throws IOException {
    // A library that was cut short must be unpacked again.
    Path unpacked = Files.createDirectories(folder.resolve("home/.ihmc/lib/Linux/x86_64"));
    Files.writeString(unpacked.resolve("libfastcdr.so.2"), "cut");
    assertThat(run("dds")).contains("findings: []", "the tree gave SUCCESS");
  }
}
