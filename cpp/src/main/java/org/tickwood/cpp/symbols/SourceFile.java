package org.tickwood.cpp.symbols;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.syntax.Directives;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

/** One source or header. A first glance finds its includes, and the rest is read on demand. */
public final class SourceFile {
  private final Path path;
  private final SourceSet set;
  final List<String> includeNames = new ArrayList<>();

  /** Whether it may define more than an include guard. */
  boolean hasMacros;

  private @Nullable Source source;
  private @Nullable Directives directives;
  private @Nullable Outline outline;

  SourceFile(Path path, String text, boolean keepsText, SourceSet set) {
    this.path = path;
    this.set = set;
    this.source = keepsText ? new Source(path.toString(), text) : null;
    for (int at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
      int end = text.indexOf('\n', at);
      end = end < 0 ? text.length() : end;
      glance(text.substring(at + 1, end).strip());
      at = end;
    }
  }

  private void glance(String directive) {
    if (directive.startsWith("include")) {
      String name = directive.substring("include".length()).strip();
      int end = name.indexOf(name.startsWith("<") ? '>' : '"', 1);
      if (end > 0) {
        includeNames.add(name.substring(1, end));
      }
    } else if (directive.startsWith("define")) {
      String rest = directive.substring("define".length()).strip();
      hasMacros |= rest.indexOf(' ') >= 0 || rest.indexOf('\t') >= 0 || rest.indexOf('(') >= 0;
    }
  }

  public Path path() {
    return path;
  }

  /** Whether this is the reader's own description of the libraries. */
  public boolean isLibrary() {
    return equals(set.library);
  }

  public Source source() {
    if (source == null) {
      source = new Source(path.toString(), set.textOf(path));
    }
    return source;
  }

  public Directives directives() {
    if (directives == null) {
      directives =
          set.notes
              .attempt(start(), "this file", () -> new Directives(source().text()))
              .orElseGet(() -> new Directives(""));
    }
    return directives;
  }

  public Outline outline() {
    if (outline == null) {
      outline =
          set.notes
              .attempt(start(), "this file", this::parse)
              .orElseGet(() -> new Outline(this, null));
    }
    return outline;
  }

  private Outline parse() {
    return new Outline(
        this, set.parser().parse(source(), directives(), set.macrosFor(this), set.notes::add));
  }

  private Span start() {
    return new Span(source(), 0, 0);
  }
}
