package org.tickwood.optimize;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tickwood.plan.Hook;
import org.tickwood.source.Edit;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;

/**
 * Puts a node's first children in front of it. It is the node's start tag that moves, down past
 * them, so they and their comments stay where they are.
 */
final class Lift {
  private static final Pattern COMMENT_TO_LINE_END = Pattern.compile("[ \\t]*<!--[^\\r\\n]*?-->");

  private final TreeNode node;
  private final Source source;
  private final String text;

  /** The ends of the start tag and of the last child that moves, with any comment on its line. */
  private final int headEnd;

  private final int movedEnd;

  /** What starts a line of the node's, and what its children add. Empty in a one-line layout. */
  private final String newLine;

  private final String step;

  Lift(TreeNode node, int count) {
    this.node = node;
    source = node.span().source();
    text = source.text();
    headEnd = pastComment(node.span().end());
    movedEnd = pastComment(node.children().get(count - 1).extent().end());
    String own = Lines.indentAt(text, node.span().start());
    String inner = Lines.indentAt(text, node.children().get(count).span().start());
    newLine = own == null || inner == null ? "" : "\n" + own;
    step =
        own != null && inner != null && inner.startsWith(own) ? inner.substring(own.length()) : "";
  }

  private int pastComment(int offset) {
    Matcher comment = COMMENT_TO_LINE_END.matcher(text).region(offset, text.length());
    return comment.lookingAt() && Lines.endsLine(text, comment.end()) ? comment.end() : offset;
  }

  /** For a node whose parent is a sequence already. */
  List<Edit> intoParent() {
    int first = headEnd;
    while (Character.isWhitespace(text.charAt(first))) {
      first++;
    }
    List<Edit> edits = new ArrayList<>();
    edits.add(replace(node.span().start(), first, ""));
    for (int line : lineStarts(first, movedEnd)) {
      if (text.startsWith(step, line)) {
        edits.add(replace(line, line + step.length(), ""));
      }
    }
    edits.add(replace(movedEnd, movedEnd, newLine + text.substring(node.span().start(), headEnd)));
    return edits;
  }

  /**
   * The new Sequence takes the node's pre- and post-conditions, since it stands for the whole.
   *
   * @param fenced whether the children that move get a ReactiveSequence of their own
   */
  List<Edit> intoNewSequence(boolean fenced) {
    StringBuilder outer = new StringBuilder("<Sequence");
    StringBuilder head = new StringBuilder();
    int copied = node.span().start();
    for (Attribute attribute : node.attributes()) {
      if (Stream.of(Hook.values()).anyMatch(hook -> hook.attribute().equals(attribute.name()))) {
        outer.append(' ').append(attribute.span().text());
        head.append(text.substring(copied, attribute.span().start()).stripTrailing());
        copied = attribute.span().end();
      }
    }
    head.append(text, copied, headEnd);
    int end = node.extent().end();
    List<Edit> edits = new ArrayList<>();
    String opening = fenced ? newLine + step + "<ReactiveSequence>" : "";
    String closing = fenced ? newLine + step + "</ReactiveSequence>" : "";
    edits.add(replace(node.span().start(), headEnd, outer + ">" + opening));
    if (fenced) {
      lineStarts(headEnd, movedEnd).forEach(line -> edits.add(replace(line, line, step)));
    }
    edits.add(replace(movedEnd, movedEnd, closing + newLine + step + head));
    lineStarts(movedEnd, end).forEach(line -> edits.add(replace(line, line, step)));
    edits.add(replace(end, end, newLine + "</Sequence>"));
    return edits;
  }

  /** The lines that have text, but for those inside a value or a comment, which must not change. */
  private List<Integer> lineStarts(int from, int to) {
    Map<Integer, Integer> values = new HashMap<>();
    for (TreeNode each : new Tree("", node, node.span()).nodes()) {
      each.attributes()
          .forEach(
              attribute -> values.put(attribute.valueSpan().start(), attribute.valueSpan().end()));
    }
    List<Integer> starts = new ArrayList<>();
    for (int at = from; at < to; at++) {
      at = values.getOrDefault(at, at);
      if (text.startsWith("<!--", at)) {
        at = Math.max(at, text.indexOf("-->", at));
      } else if (Lines.isBreak(text.charAt(at)) && !Lines.endsLine(text, at + 1)) {
        starts.add(at + 1);
      }
    }
    return starts;
  }

  private Edit replace(int from, int to, String replacement) {
    return new Edit(new Span(source, from, to), replacement);
  }
}
