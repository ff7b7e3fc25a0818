package org.tickwood.testkit.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.tickwood.source.Edit;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.text.Edits;
import org.tickwood.xml.format.XmlFile;

/** Finds scenario files, and records in them what their trees did. */
public final class ScenarioFiles {
  private static final Pattern OWN_FIELD =
      Pattern.compile("\"(tree|ticks|period_ms|leaves|expect)\"\\s*:");
  private static final int BYTES_LOOKED_AT = 1 << 20;

  private ScenarioFiles() {}

  /**
   * A file itself, or the scenarios in and below a folder, in the order of their paths. Hidden
   * folders and other JSON files are passed over.
   */
  public static List<Path> find(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    Path top = path.toRealPath();
    Set<Path> found = new TreeSet<>();
    Files.walkFileTree(
        top,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            return folder.equals(top) || !Files.isHidden(folder)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (isScenario(file)) {
              found.add(path.resolve(top.relativize(file)));
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return List.copyOf(found);
  }

  /** Looks at the text, not the JSON, so that a broken scenario fails instead of going unseen. */
  public static boolean isScenario(Path file) throws IOException {
    String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
    if (!name.endsWith(".json") || !Files.isRegularFile(file) || Files.isHidden(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      // Without its zero bytes, UTF-16 spells these names as UTF-8 does.
      String text = new String(in.readNBytes(BYTES_LOOKED_AT), UTF_8).replace("\0", "");
      return name.endsWith("scenario.json")
          || OWN_FIELD.matcher(text).results().map(it -> it.group(1)).distinct().count() > 1;
    }
  }

  /** A file's path as a scenario in a folder spells it. Both must exist. */
  public static String pathFrom(Path folder, Path file) throws IOException {
    Path from = folder.toRealPath();
    Path real = file.toRealPath();
    return (Objects.equals(real.getRoot(), from.getRoot()) ? from.relativize(real) : real)
        .toString()
        .replace('\\', '/');
  }

  /**
   * Makes an outcome the {@code expect} of its scenario's file, in one step, and leaves the rest of
   * the file as it is.
   */
  public static void update(Outcome outcome) throws IOException {
    Source source = outcome.scenario().json().span().source();
    XmlFile.replace(source, updatedText(outcome));
  }

  static String updatedText(Outcome outcome) {
    Json json = outcome.scenario().json();
    Source source = json.span().source();
    Json last = List.copyOf(json.members()).get(json.members().size() - 1);
    String line = source.lineText(last.nameSpan().line());
    String own = line.substring(0, line.length() - line.stripLeading().length());
    String indent = own.isEmpty() ? "  " : own;
    String expect = OutcomeJson.asExpectation(outcome, indent);
    Span end = new Span(source, last.span().end(), last.span().end());
    Edit edit =
        json.written("expect")
            .map(old -> new Edit(old.span(), expect))
            .orElse(new Edit(end, ",\n" + indent + "\"expect\": " + expect));
    String text = Edits.apply(source, List.of(edit));
    // A trace past the limits must not replace a file that can still be read.
    JsonFile.parse(new Source(source.name(), text), new ArrayList<>());
    return text;
  }
}
