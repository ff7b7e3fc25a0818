package org.tickwood.monitor.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tickwood.monitor.trace.Outline;

/**
 * A tree as text for Mermaid, which GitHub and GitLab draw in Markdown. A tree that Mermaid would
 * refuse is folded, from its deepest level up, until it fits.
 */
public final class MermaidDiagram {
  // Mermaid's defaults for maxEdges, up to version 12, and for maxTextSize. No diagram can raise
  // them.
  private static final int MOST_EDGES = 500;
  private static final int MOST_CHARACTERS = 50_000;

  /** In a folded diagram, shared keys may take one part in so many of each limit. */
  private static final int KEYS_SHARE = 3;

  private final Outline outline;
  private final StringBuilder out = new StringBuilder("flowchart TD\n");

  /** By uid: the node itself if it is drawn, else its nearest ancestor that is. */
  private final int[] shownAs;

  /** By uid: how many nodes are folded into it. */
  private final int[] folded;

  private final boolean[] isOpen;
  private final int foldedNodes;
  private int omittedKeys;
  private int edges;

  /** Draws the tree, or as much of it as fits. */
  public static MermaidDiagram of(Outline outline) {
    int[] order = levelByLevel(outline);
    MermaidDiagram best = new MermaidDiagram(outline, order, order.length, false);
    if (best.fits()) {
      return best;
    }
    int fitting = 1;
    int tooMany = Math.min(order.length, MOST_EDGES + 1) + 1;
    best = new MermaidDiagram(outline, order, fitting, true);
    while (tooMany - fitting > 1) {
      int middle = (fitting + tooMany) / 2;
      MermaidDiagram tried = new MermaidDiagram(outline, order, middle, true);
      if (tried.fits()) {
        best = tried;
        fitting = middle;
      } else {
        tooMany = middle;
      }
    }
    return best;
  }

  private static int[] levelByLevel(Outline outline) {
    int[] depth = new int[outline.nodes().size() + 1];
    for (int uid = 1; uid < depth.length; uid++) {
      depth[uid] = depth[outline.node(uid).parent()] + 1;
    }
    return IntStream.range(1, depth.length)
        .boxed()
        .sorted(Comparator.comparingInt(uid -> depth[uid]))
        .mapToInt(uid -> uid)
        .toArray();
  }

  /** Draws the first {@code count} nodes of an order in which parents precede their children. */
  private MermaidDiagram(Outline outline, int[] order, int count, boolean rationsKeys) {
    this.outline = outline;
    shownAs = new int[order.length + 1];
    folded = new int[order.length + 1];
    isOpen = new boolean[order.length + 1];
    foldedNodes = order.length - count;
    for (int i = 0; i < order.length; i++) {
      int uid = order[i];
      int parent = outline.node(uid).parent();
      shownAs[uid] = i < count ? uid : shownAs[parent];
      folded[shownAs[uid]] += i < count ? 0 : 1;
      isOpen[parent] |= i < count;
    }
    drawNodes();
    drawKeys(rationsKeys);
    if (!omissions().isEmpty()) {
      out.append("  omissions>" + text(List.of(omissions().split("(?<=\\.) ", -1))) + "]\n");
    }
  }

  public String text() {
    return out.toString();
  }

  /** What is folded or left out, in whole sentences; empty if the diagram holds everything. */
  public String omissions() {
    List<String> sentences = new ArrayList<>();
    if (foldedNodes > 0) {
      sentences.add(
          "%d of the %d nodes are folded into the boxes that count them."
              .formatted(foldedNodes, outline.nodes().size()));
    }
    if (omittedKeys > 0) {
      sentences.add(
          "%d of the %d keys shared under a Parallel are left out."
              .formatted(omittedKeys, outline.conflicts().size()));
    }
    return sentences.isEmpty()
        ? ""
        : "Mermaid draws at most %d edges and %d characters. %s"
            .formatted(MOST_EDGES, MOST_CHARACTERS, String.join(" ", sentences));
  }

  private boolean fits() {
    return edges <= MOST_EDGES && out.length() <= MOST_CHARACTERS;
  }

  private void drawNodes() {
    for (int uid = 1; uid < shownAs.length; uid++) {
      if (shownAs[uid] == uid) {
        Outline.Node node = outline.node(uid);
        List<String> lines = new ArrayList<>(DiagramLabels.of(node));
        if (folded[uid] > 0 && !isOpen[uid]) {
          lines.add(folded[uid] + " folded");
        }
        drawBox(node.parent(), "n" + uid + shaped(node, text(lines)));
      }
    }
    // These come last, so that each stands after the children that are drawn.
    for (int uid = 1; uid < shownAs.length; uid++) {
      if (folded[uid] > 0 && isOpen[uid]) {
        drawBox(uid, "rest" + uid + "[" + text(List.of(folded[uid] + " folded")) + "]");
      }
    }
  }

  private void drawBox(int parent, String box) {
    out.append(parent == 0 ? "  " : "  n" + parent + " --> ").append(box).append('\n');
    edges += parent == 0 ? 0 : 1;
  }

  private static String shaped(Outline.Node node, String text) {
    return switch (node.category()) {
      case "Condition" -> "([" + text + "])";
      case "Action" -> "(" + text + ")";
      case "Decorator" -> "{{" + text + "}}";
      case "SubTree" -> "[[" + text + "]]";
      default -> "[" + text + "]";
    };
  }

  /** When they are rationed, the conflicts that nothing resolves come first. */
  private void drawKeys(boolean isRationed) {
    List<Outline.Conflict> conflicts = new ArrayList<>(outline.conflicts());
    if (isRationed) {
      conflicts.sort(Comparator.comparing(conflict -> !conflict.isolation().isEmpty()));
    }
    int edgeLimit = edges + MOST_EDGES / KEYS_SHARE;
    int lengthLimit = out.length() + MOST_CHARACTERS / KEYS_SHARE;
    for (int i = 0; i < conflicts.size(); i++) {
      Outline.Conflict conflict = conflicts.get(i);
      List<String> writers = boxesOf(conflict.writers());
      List<String> readers = boxesOf(conflict.readers());
      int arrows = writers.size() + readers.size();
      if (!isOpen[conflict.parallel()]
          || (isRationed && (edges + arrows > edgeLimit || out.length() > lengthLimit))) {
        omittedKeys++;
        continue;
      }
      String key = "k" + i;
      out.append("  " + key + "[/" + text(DiagramLabels.of(outline, conflict)) + "/]\n");
      writers.forEach(writer -> out.append("  " + writer + " -.-> " + key + "\n"));
      readers.forEach(reader -> out.append("  " + key + " -.-> " + reader + "\n"));
      if (conflict.isolation().isEmpty()) {
        out.append("  style " + key + " stroke:red,stroke-width:2px\n");
      }
      edges += arrows;
    }
  }

  private List<String> boxesOf(List<Integer> uids) {
    return uids.stream()
        .map(uid -> (shownAs[uid] != uid && isOpen[shownAs[uid]] ? "rest" : "n") + shownAs[uid])
        .distinct()
        .toList();
  }

  /** Mermaid reads HTML, Markdown and directives in labels, so all punctuation goes by number. */
  private static String text(List<String> lines) {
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
        // It finds formulas ($$) and icons (fa:fa-) even so, unless a zero-width space parts them.
        .map(line -> line.replaceAll("#36;(?=#36;)|#58;(?=fa#45;)", "$0#8203;"))
        .collect(Collectors.joining("<br>", "\"", "\""));
  }
}
