package org.tickwood.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tickwood.Nodes;
import org.tickwood.plan.Vocabulary;

/**
 * Keeps the manual true: its code is quoted from files that tests run, and its links lead
 * somewhere.
 */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK =
      Pattern.compile(
          "^(?: *<!-- from: (\\S+) -->\\s*)?^ *```(\\w*)\\n(.*?)^ *```",
          Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(ROOT.resolve("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void codeIsQuotedFromFilesAndLinksResolve(Path page) throws IOException {
    String text = Files.readString(page);
    for (Matcher block = BLOCK.matcher(text); block.find(); ) {
      if (block.group(1) != null) {
        assertThat(unindented(Files.readString(ROOT.resolve(block.group(1)))))
            .as(block.group(1))
            .contains(unindented(block.group(3)));
      } else {
        assertThat(block.group(2))
            .as("a block that names no source:%n%s", block.group(3))
            .isNotIn("java", "xml");
      }
      if (block.group(3).startsWith("$ ")) {
        assertThat(block.group(2))
            .as("ManualOutputTest runs only console blocks:%n%s", block.group(3))
            .isEqualTo("console");
      }
    }
    for (Matcher link = LINK.matcher(text); link.find(); ) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (!link.group(2).isEmpty()) {
        assertThat(anchorsOf(target)).as("the headings of %s", target).contains(link.group(2));
      }
    }
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    String readme = Files.readString(ROOT.resolve("README.md"));
    assertThat(pages().stream().skip(1))
        .allSatisfy(page -> assertThat(readme).contains("(" + ROOT.relativize(page) + ")"));
  }

  @Test
  void theNodeReferenceHasEveryNodeWithItsPorts() throws IOException {
    List<String> rows = Files.readAllLines(ROOT.resolve("docs/reference/nodes.md"));
    Vocabulary known = new Nodes().vocabulary();
    Stream.concat(known.builtIn().values().stream(), known.bundled().values().stream())
        .forEach(
            model -> {
              String row =
                  rows.stream()
                      .filter(line -> line.matches("\\|[^|]*`" + model.id() + "`.*"))
                      .findFirst()
                      .orElse("");
              assertThat(row).as(model.id()).isNotEmpty();
              model.ports().stream()
                  .filter(port -> !port.name().startsWith("case_"))
                  .forEach(port -> assertThat(row).contains("`" + port.name() + "`"));
            });
  }

  /** The anchors that GitHub gives to a page's headings. */
  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", ""))
        .map(heading -> heading.replace(' ', '-'))
        .toList();
  }

  private static String unindented(String code) {
    return code.lines().map(String::strip).collect(Collectors.joining("\n")).strip();
  }
}
