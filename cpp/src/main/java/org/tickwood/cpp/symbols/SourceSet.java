package org.tickwood.cpp.symbols;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.syntax.Macro;
import org.tickwood.cpp.syntax.Parser;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.CppNodes;

/** The C++ files of a workspace, and which of them includes which. */
public final class SourceSet implements AutoCloseable {
  private static final int MOST_MEGABYTES = 2;

  final Notes notes;
  final SourceFile library;
  private final List<SourceFile> files = new ArrayList<>();
  private final List<SourceFile> marked = new ArrayList<>();
  private final Map<String, List<SourceFile>> byFileName = new HashMap<>();
  private final Map<SourceFile, List<SourceFile>> includes = new HashMap<>();
  private final Map<SourceFile, List<SourceFile>> visible = new HashMap<>();
  private final Map<String, List<SourceFile>> byIncludedName = new HashMap<>();
  private @Nullable Parser parser;

  /** Glances at each file, and marks those whose text passes a test. */
  public SourceSet(List<Path> paths, Predicate<String> marks, Notes notes) {
    this.notes = notes;
    library = new SourceFile(Path.of("libraries.hpp"), libraries(), true, this);
    for (Path path : paths) {
      String text = textOf(path);
      boolean isMarked = marks.test(text);
      SourceFile file = new SourceFile(path, text, isMarked, this);
      files.add(file);
      if (isMarked) {
        marked.add(file);
      }
      byFileName
          .computeIfAbsent(String.valueOf(path.getFileName()), name -> new ArrayList<>())
          .add(file);
      for (String name : file.includeNames) {
        byIncludedName.computeIfAbsent(lastPart(name), last -> new ArrayList<>()).add(file);
      }
    }
  }

  public List<SourceFile> marked() {
    return marked;
  }

  /** The file itself, and then all that it includes, the nearest first. */
  List<SourceFile> visibleFrom(SourceFile file) {
    return visible.computeIfAbsent(file, first -> reach(file, this::includesOf));
  }

  /** The file itself, and then all that include it. */
  public List<SourceFile> seeing(SourceFile file) {
    return reach(file, this::includersOf);
  }

  List<SourceFile> includersOf(SourceFile file) {
    return byIncludedName
        .getOrDefault(String.valueOf(file.path().getFileName()), List.of())
        .stream()
        .filter(other -> includesOf(other).contains(file))
        .toList();
  }

  /** Files of the project that a file includes itself. */
  public List<SourceFile> includesOf(SourceFile file) {
    return includes.computeIfAbsent(
        file,
        first -> file.includeNames.stream().flatMap(name -> resolve(name, file).stream()).toList());
  }

  /** The include paths are not known, so this takes the nearest file whose path ends so. */
  private Optional<SourceFile> resolve(String name, SourceFile from) {
    String tail = "/" + name.replaceFirst("^(\\.\\.?/)+", "");
    return byFileName.getOrDefault(lastPart(name), List.of()).stream()
        .filter(
            file ->
                !file.equals(from)
                    && ("/" + file.path().toAbsolutePath()).replace('\\', '/').endsWith(tail))
        .min(Comparator.comparingInt(file -> CppNodes.distance(from.path(), file.path())));
  }

  private static String lastPart(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  private static List<SourceFile> reach(
      SourceFile start, java.util.function.Function<SourceFile, List<SourceFile>> next) {
    List<SourceFile> reached = new ArrayList<>(List.of(start));
    Set<SourceFile> seen = new HashSet<>(reached);
    for (int at = 0; at < reached.size(); at++) {
      next.apply(reached.get(at)).stream().filter(seen::add).forEach(reached::add);
    }
    return reached;
  }

  Map<String, Macro> macrosFor(SourceFile file) {
    Map<String, Macro> macros = new HashMap<>();
    for (SourceFile header : visibleFrom(file)) {
      if (header.hasMacros && !header.equals(file)) {
        header.directives().macros().forEach(macros::putIfAbsent);
      }
    }
    library.directives().macros().forEach(macros::putIfAbsent);
    return macros;
  }

  /** Empty, with a note, if it is too large or cannot be opened. */
  String textOf(Path path) {
    String fault;
    try {
      if (Files.size(path) <= MOST_MEGABYTES << 20) {
        String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
        return text.indexOf('\n') < 0 ? text.replace('\r', '\n') : text;
      }
      fault = "is larger than " + MOST_MEGABYTES + " MB";
    } catch (IOException unreadable) {
      fault = "cannot be opened";
    }
    notes.add(
        new Span(new Source(path.toString(), ""), 0, 0),
        "this file is not read, since it " + fault);
    return "";
  }

  /** The native library is loaded only if some file needs parsing. */
  Parser parser() {
    if (parser == null) {
      parser = new Parser();
    }
    return parser;
  }

  private static String libraries() {
    try (InputStream in = SourceSet.class.getResourceAsStream("libraries.hpp")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    if (parser != null) {
      parser.close();
    }
  }
}
