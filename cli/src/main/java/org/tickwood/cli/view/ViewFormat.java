package org.tickwood.cli.view;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.cli.WrongCall;

/** What {@code view} can write, with the endings of such files. */
enum ViewFormat {
  HTML("html", "htm"),
  DOT("dot", "gv"),
  MERMAID("mmd", "mermaid");

  private static final List<String> PICTURES =
      List.of("svg", "png", "jpg", "jpeg", "gif", "webp", "bmp", "pdf", "ps", "eps");
  private static final List<String> DATA = List.of("json", "xml", "yaml", "twtrace", "btlog");
  private static final List<String> TEXT = List.of("md", "txt");

  private final String ending;
  private final String otherEnding;

  ViewFormat(String ending, String otherEnding) {
    this.ending = ending;
    this.otherEnding = otherEnding;
  }

  /** The given format, else the one that a file's name stands for. No file may belie its name. */
  static ViewFormat choose(@Nullable ViewFormat given, @Nullable Path out) {
    String name = out == null ? "" : String.valueOf(out.getFileName()).toLowerCase(Locale.ROOT);
    String end = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    if (PICTURES.contains(end)) {
      throw new WrongCall(
          "view writes no .%s file; Graphviz makes one, as in: tickwood view TREE --format dot | dot -T%s -o %s"
              .formatted(end, end, out));
    }
    if (DATA.contains(end) || (given == null && TEXT.contains(end))) {
      throw new WrongCall("view writes no ." + end + " file; let --out end in .html, .dot or .mmd");
    }
    return given != null
        ? given
        : Stream.of(values())
            .filter(format -> end.equals(format.ending) || end.equals(format.otherEnding))
            .findFirst()
            .orElse(HTML);
  }
}
