package org.tickwood.monitor.view;

import java.util.List;
import java.util.stream.Collectors;
import org.tickwood.monitor.trace.Outline;

/** A tree as text for Graphviz, with its conflicts. */
public final class DotDiagram {
  private DotDiagram() {}

  public static String of(Outline outline) {
    StringBuilder out =
        new StringBuilder(
            "digraph " + text(List.of(DiagramLabels.clipped(outline.title()))) + " {\n");
    out.append("  ordering=out;\n  node [shape=box, fontname=\"sans-serif\"];\n");
    for (int uid = 1; uid <= outline.nodes().size(); uid++) {
      Outline.Node node = outline.node(uid);
      String shape =
          switch (node.category()) {
            case "Condition" -> "shape=ellipse";
            case "Action" -> "style=rounded";
            case "Decorator" -> "shape=hexagon";
            case "SubTree" -> "peripheries=2";
            default -> "style=bold";
          };
      out.append("  n" + uid + " [label=" + text(DiagramLabels.of(node)) + ", " + shape + "];\n");
      if (node.parent() != 0) {
        out.append("  n" + node.parent() + " -> n" + uid + ";\n");
      }
    }
    for (int i = 0; i < outline.conflicts().size(); i++) {
      Outline.Conflict conflict = outline.conflicts().get(i);
      String look = "style=dashed, color=" + (conflict.isolation().isEmpty() ? "red" : "gray40");
      out.append("  k" + i + " [label=" + text(DiagramLabels.of(outline, conflict)));
      out.append(", shape=note, " + look + "];\n");
      for (int writer : conflict.writers()) {
        out.append("  n" + writer + " -> k" + i + " [" + look + "];\n");
      }
      for (int reader : conflict.readers()) {
        out.append("  k" + i + " -> n" + reader + " [" + look + ", constraint=false];\n");
      }
    }
    return out.append("}\n").toString();
  }

  /** Graphviz reads entities in labels as well as backslashes. */
  private static String text(List<String> lines) {
    return lines.stream()
        .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
        .map(line -> line.replaceAll("\\p{Cc}", " "))
        .collect(Collectors.joining("\\n", "\"", "\""));
  }
}
