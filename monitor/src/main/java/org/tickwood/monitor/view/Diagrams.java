package org.tickwood.monitor.view;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tickwood.monitor.trace.Outline;

/** A tree as text for Graphviz or Mermaid, with its conflicts. */
public final class Diagrams {
  /** An arrow from a writer to a key's own box, or from that box to a reader. */
  private record Arrow(String from, String to) {}

  private Diagrams() {}

  /** For Graphviz. */
  public static String dot(Outline outline) {
    StringBuilder out = new StringBuilder("digraph " + dotText(List.of(outline.title())) + " {\n");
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
      out.append("  n" + uid + " [label=" + dotText(lines(node)) + ", " + shape + "];\n");
      if (node.parent() != 0) {
        out.append("  n" + node.parent() + " -> n" + uid + ";\n");
      }
    }
    for (int i = 0; i < outline.conflicts().size(); i++) {
      Outline.Conflict conflict = outline.conflicts().get(i);
      String look = "style=dashed, color=" + (conflict.isolation().isEmpty() ? "red" : "gray40");
      out.append("  k" + i + " [label=" + dotText(lines(outline, conflict)));
      out.append(", shape=note, " + look + "];\n");
      for (Arrow arrow : arrows(conflict, "k" + i)) {
        String rank = arrow.to().startsWith("k") ? "" : ", constraint=false";
        out.append("  " + arrow.from() + " -> " + arrow.to() + " [" + look + rank + "];\n");
      }
    }
    return out.append("}\n").toString();
  }

  /** For Mermaid, which GitHub and GitLab draw in Markdown. */
  public static String mermaid(Outline outline) {
    StringBuilder out = new StringBuilder("flowchart TD\n");
    for (int uid = 1; uid <= outline.nodes().size(); uid++) {
      Outline.Node node = outline.node(uid);
      String text = mermaidText(lines(node));
      String box =
          switch (node.category()) {
            case "Condition" -> "([" + text + "])";
            case "Action" -> "(" + text + ")";
            case "Decorator" -> "{{" + text + "}}";
            case "SubTree" -> "[[" + text + "]]";
            default -> "[" + text + "]";
          };
      out.append(node.parent() == 0 ? "  " : "  n" + node.parent() + " --> ");
      out.append("n" + uid + box + "\n");
    }
    for (int i = 0; i < outline.conflicts().size(); i++) {
      Outline.Conflict conflict = outline.conflicts().get(i);
      out.append("  k" + i + "[/" + mermaidText(lines(outline, conflict)) + "/]\n");
      for (Arrow arrow : arrows(conflict, "k" + i)) {
        out.append("  " + arrow.from() + " -.-> " + arrow.to() + "\n");
      }
      if (conflict.isolation().isEmpty()) {
        out.append("  style k" + i + " stroke:red,stroke-width:2px\n");
      }
    }
    return out.toString();
  }

  private static List<String> lines(Outline.Node node) {
    return Stream.of(node.name(), node.name().equals(node.id()) ? "" : node.id(), node.kind())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static List<String> lines(Outline outline, Outline.Conflict conflict) {
    String verdict = conflict.isolation().isEmpty() ? "conflict" : conflict.isolation();
    return List.of(
        "{" + outline.keys().get(conflict.key()) + "}",
        conflict.merge().isEmpty() ? verdict : verdict + ", " + conflict.merge());
  }

  private static List<Arrow> arrows(Outline.Conflict conflict, String key) {
    return Stream.concat(
            conflict.writers().stream().map(uid -> new Arrow("n" + uid, key)),
            conflict.readers().stream().map(uid -> new Arrow(key, "n" + uid)))
        .toList();
  }

  /** Graphviz reads entities in labels as well as backslashes. */
  private static String dotText(List<String> lines) {
    return lines.stream()
        .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
        .map(line -> line.replaceAll("\\p{Cc}", " "))
        .collect(Collectors.joining("\\n", "\"", "\""));
  }

  /** Mermaid reads HTML, Markdown and directives in labels, so all punctuation goes by number. */
  private static String mermaidText(List<String> lines) {
    return lines.stream()
        .map(
            line ->
                line.codePoints()
                    .mapToObj(
                        c ->
                            Character.isLetterOrDigit(c) || c == ' '
                                ? Character.toString(c)
                                : "#" + c + ";")
                    .collect(Collectors.joining()))
        // Even between quotes, "direction LR" would make a statement of the whole line.
        .map(line -> line.replace("direction ", "direction#32;"))
        .collect(Collectors.joining("<br>", "\"", "\""));
  }
}
