package org.tickwood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands of each {@code console} block in the manual, and compares what they print.
 *
 * <p>Each page has a fresh copy of the examples, which its blocks may change one after the other.
 * Each block has a shell of its own, which starts in the folder above that copy.
 */
@DisabledOnOs(OS.WINDOWS)
class ManualOutputTest {
  private static final String UPDATE =
      "mvn -Dquick test -pl cli -am -Dtest=ManualOutputTest"
          + " -Dsurefire.failIfNoSpecifiedTests=false -Dregenerate=true";
  private static final Path ROOT = Path.of("..");
  private static final String PROMPT = "$ ";
  private static final Pattern BLOCK =
      Pattern.compile("(?<=^```console\\n).*?(?=^```)", Pattern.MULTILINE | Pattern.DOTALL);
  private static final String LAUNCHER =
      """
      #!/bin/sh
      exec "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -XX:-UsePerfData \\
        --enable-native-access=ALL-UNNAMED org.tickwood.cli.Main "$@"
      """;

  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(List.of(ROOT.resolve("README.md")));
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      for (Path file : docs.sorted().toList()) {
        if (file.toString().endsWith(".md") && BLOCK.matcher(Files.readString(file)).find()) {
          pages.add(file);
        }
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void showsWhatItsCommandsPrint(Path page, @TempDir Path folder) throws IOException {
    copyExamples(folder);
    Path launcher = Files.writeString(folder.resolve("tickwood"), LAUNCHER);
    assertThat(launcher.toFile().setExecutable(true)).isTrue();

    StringBuilder current = new StringBuilder();
    Matcher block = BLOCK.matcher(Files.readString(page));
    while (block.find()) {
      block.appendReplacement(current, Matcher.quoteReplacement(replay(block.group(), folder)));
    }
    block.appendTail(current);
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(page, current);
    }

    assertThat(page)
        .as("out of date; run: " + UPDATE)
        .usingCharset(UTF_8)
        .hasContent(current.toString());
  }

  /** The block as a terminal would show it now: each command, and both of its output streams. */
  private static String replay(String block, Path folder) throws IOException {
    StringBuilder script = new StringBuilder();
    for (String line : block.lines().filter(it -> it.startsWith(PROMPT)).toList()) {
      script.append("printf '%s\\n' '").append(line.replace("'", "'\\''")).append("'\n");
      script.append(line.substring(PROMPT.length())).append('\n');
    }
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script.toString())
            .directory(folder.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true);
    // Nothing of the machine, such as a ROS installation, may show in the output.
    shell.environment().clear();
    shell
        .environment()
        .putAll(
            Map.of(
                "PATH",
                folder + File.pathSeparator + System.getenv("PATH"),
                "JAVA_HOME",
                System.getProperty("java.home"),
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "LC_ALL",
                "C.UTF-8"));
    return new String(shell.start().getInputStream().readAllBytes(), UTF_8);
  }

  private static void copyExamples(Path folder) throws IOException {
    try (Stream<Path> examples = Files.walk(ROOT.resolve("examples"))) {
      for (Path file : examples.filter(it -> !it.toString().contains("/target")).toList()) {
        Files.copy(file, folder.resolve(ROOT.relativize(file)));
      }
    }
  }
}
