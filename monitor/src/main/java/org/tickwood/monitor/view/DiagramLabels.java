package org.tickwood.monitor.view;

import java.util.List;
import java.util.stream.Stream;
import org.tickwood.monitor.trace.Outline;

/** The lines of text in the boxes of a diagram, be it for Graphviz or for Mermaid. */
final class DiagramLabels {
  /** Both refuse a label of many thousand characters. */
  private static final int LONGEST_LINE = 200;

  private DiagramLabels() {}

  static List<String> of(Outline.Node node) {
    return Stream.of(node.name(), node.name().equals(node.id()) ? "" : node.id(), node.kind())
        .filter(line -> !line.isEmpty())
        .map(DiagramLabels::clipped)
        .toList();
  }

  static List<String> of(Outline outline, Outline.Conflict conflict) {
    String verdict = conflict.isolation().isEmpty() ? "conflict" : conflict.isolation();
    return List.of(
        "{" + clipped(outline.keys().get(conflict.key())) + "}",
        conflict.merge().isEmpty() ? verdict : verdict + ", " + clipped(conflict.merge()));
  }

  static String clipped(String line) {
    return line.codePointCount(0, line.length()) <= LONGEST_LINE
        ? line
        : line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE)) + "...";
  }
}
