package org.tickwood.xml.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tickwood.source.Source;
import org.tickwood.source.Span;

/** Answers what tools need to know of a file beside its trees. */
public final class FileSurvey {
  private static final Set<String> BARE_TOPS =
      Set.of(
          "BehaviorTree",
          "TreeNodesModel",
          "Sequence",
          "Fallback",
          "ReactiveSequence",
          "ReactiveFallback",
          "SequenceWithMemory",
          "Parallel",
          "ParallelAll");
  private static final List<String> SIGNS =
      List.of("BTCPP_format", "<BehaviorTree", "<TreeNodesModel", "main_tree_to_execute");
  private static final Pattern COMMENT_OR_TAG = Pattern.compile("<!--|<([A-Za-z_][\\w.:-]*+)");

  /**
   * A comment, and what it stands before.
   *
   * @param subject the next element, from its start tag to its end tag; empty if there is none
   */
  public record Note(String text, Span span, Span subject) {}

  private FileSurvey() {}

  /** Whether a file looks like a tree, palette or project, even if a broken one. */
  public static boolean isForBehaviorTrees(Path file) throws IOException {
    String text = XmlFile.read(file).source().text();
    Matcher next = COMMENT_OR_TAG.matcher(text);
    for (int from = 0; next.find(from); ) {
      String top = next.group(1);
      if (top != null) {
        return BARE_TOPS.contains(top)
            || (top.equals("root") && SIGNS.stream().anyMatch(text::contains));
      }
      int end = text.indexOf("-->", next.end());
      if (end < 0) {
        return SIGNS.stream().anyMatch(text::contains);
      }
      from = end;
    }
    return false;
  }

  /** The name in a ROS {@code package.xml}, if it can be read. */
  public static Optional<String> rosPackageName(Path manifest) throws IOException {
    return rosPackageFields(manifest, "name"::equals).stream().findFirst();
  }

  /** The texts of some elements of a {@code package.xml}, by their tags. */
  public static List<String> rosPackageFields(Path manifest, Predicate<String> tags)
      throws IOException {
    try {
      Element top = Markup.parse(XmlFile.read(manifest).source()).get(0);
      return top.children().stream()
          .filter(field -> tags.test(field.name()))
          .map(Element::text)
          .toList();
    } catch (Unreadable unreadable) {
      return List.of();
    }
  }

  /** The comments that open with a word, each with the text after that word. */
  public static List<Note> notes(Source source, String word) {
    String text = source.text();
    if (!text.contains(word)) {
      return List.of();
    }
    TreeMap<Integer, Span> elements = new TreeMap<>();
    try {
      index(Markup.parse(source), elements);
    } catch (Unreadable unreadable) {
      return List.of();
    }
    List<Note> notes = new ArrayList<>();
    for (int start = text.indexOf("<!--"); start >= 0; ) {
      int inside = start + "<!--".length();
      int end = text.indexOf("-->", inside);
      if (end < 0) {
        break;
      }
      String comment = text.substring(inside, end).strip();
      if (comment.startsWith(word)) {
        Span span = new Span(source, start, end + "-->".length());
        Map.Entry<Integer, Span> next = elements.ceilingEntry(end);
        Span subject = next == null ? new Span(source, end, end) : next.getValue();
        notes.add(new Note(comment.substring(word.length()), span, subject));
      }
      start = text.indexOf("<!--", end);
    }
    return notes;
  }

  private static void index(List<Element> elements, Map<Integer, Span> byStart) {
    for (Element element : elements) {
      byStart.put(element.span().start(), element.extent());
      index(element.children(), byStart);
    }
  }
}
