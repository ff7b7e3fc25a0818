package org.tickwood.xml.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Edit;
import org.tickwood.source.Source;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.version.BtcppVersion;
import org.tickwood.version.Quirk;

/**
 * Turns the elements of format 3, and of 2 where they have a counterpart, into those of format 4.
 * The reader takes the elements, and {@link Migration} takes the edits that make the same change in
 * the text.
 */
final class Upgrade {
  private static final Map<String, String> RENAMED =
      Map.of(
          "SequenceStar", "SequenceWithMemory",
          "FallbackStar", "Fallback",
          "RetryUntilSuccesful", "RetryUntilSuccessful",
          "ParallelNode", "Parallel");
  private static final Set<String> TRUE = Set.of("true", "True", "TRUE", "1");
  static final String SHARED = "__shared_blackboard";
  static final String AUTOREMAP = "__autoremap";

  private final Function<String, @Nullable NodeModel> models;
  private final Set<String> treeIds = new HashSet<>();
  private final List<Edit> edits = new ArrayList<>();
  private final BtcppVersion version;
  private final boolean isForText;
  private String treeId = "";
  private @Nullable Span firstChange;

  private Upgrade(
      Function<String, @Nullable NodeModel> models, BtcppVersion version, boolean isForText) {
    this.models = models;
    this.version = version;
    this.isForText = isForText;
  }

  /** Version 3.8 has rules for its own nodes, so with that version they stay what they are. */
  static Upgrade forReading(BtcppVersion version) {
    return new Upgrade(unknownYet -> null, version, false);
  }

  static Upgrade forMigrating(Function<String, @Nullable NodeModel> models, BtcppVersion version) {
    return new Upgrade(models, version, true);
  }

  static boolean isTrue(Element element, String attribute) {
    return TRUE.contains(element.value(attribute, ""));
  }

  /** What format 4 has in place of an old node type, or null if the type is not an old one. */
  static @Nullable String successorOf(String type) {
    return switch (type) {
      case "SubTreePlus" -> "SubTree";
      case "BlackboardCheckInt",
          "BlackboardCheckDouble",
          "BlackboardCheckString",
          "BlackboardCheckBool" ->
          "Precondition or ScriptCondition";
      default -> RENAMED.get(type);
    };
  }

  List<Edit> edits() {
    return edits;
  }

  /** The first node that would mean something else if it were read as format 4. */
  Optional<Span> firstChange() {
    return Optional.ofNullable(firstChange);
  }

  /** Takes {@code <root>}, a section of it, or a bare node. */
  Element top(Element top) {
    if (!top.name().equals("root")) {
      return section(top, Map.of());
    }
    top.children("BehaviorTree").forEach(tree -> treeIds.add(tree.value("ID", "")));
    for (Element section : top.children("TreeNodesModel")) {
      section.children().stream()
          .filter(Element::isLongForm)
          .forEach(entry -> treeIds.remove(entry.type()));
    }
    declare(top);
    Map<String, List<Element>> uses =
        top.nodes().stream()
            .filter(it -> it.name().startsWith("SubTree") || treeIds.contains(it.type()))
            .collect(Collectors.groupingBy(it -> it.value("ID", it.name())));
    return top.with(
        top.children().stream()
            .map(child -> Reading.SECTIONS.contains(child.name()) ? section(child, uses) : child)
            .toList());
  }

  /** Makes a {@code <root>} say that it is in format 4. */
  void declare(Element top) {
    if (!top.name().equals("root")) {
      return;
    }
    Draft draft = new Draft(top, edits);
    if (top.attribute("BTCPP_format") == null) {
      draft.add("BTCPP_format", "4");
    }
    draft.change("BTCPP_format", old -> "4");
    draft.commit();
  }

  private Element section(Element section, Map<String, List<Element>> subtreeUses) {
    return switch (section.name()) {
      case "BehaviorTree" -> {
        treeId = section.value("ID", "");
        yield section.with(nodes(section.children(), ""));
      }
      case "TreeNodesModel" -> section.with(entries(section, subtreeUses));
      case "include" -> section;
      default -> node(section, "");
    };
  }

  /** Format 3 ignores the entries of subtrees, whereas 4 takes defaults and duties from them. */
  private List<Element> entries(Element section, Map<String, List<Element>> subtreeUses) {
    List<Element> kept = new ArrayList<>();
    for (Element entry : section.children()) {
      if (!entry.name().equals("SubTree") && !entry.name().equals("SubTreePlus")) {
        kept.add(entry);
        continue;
      }
      Draft draft = new Draft(entry, edits);
      draft.retag("SubTree");
      draft.commit();
      for (Element port : entry.children()) {
        if (Set.of(SHARED, AUTOREMAP).contains(port.value("name", ""))) {
          delete(port.span().source(), port.extent().start(), port.extent().end());
        } else if (port.name().endsWith("_port")
            && subtreeUses.getOrDefault(entry.value("ID", ""), List.of()).stream()
                .anyMatch(use -> omits(use, port.value("name", "")))) {
          edits.add(new Edit(port.extent(), comment(port.extent().text())));
        }
      }
    }
    return kept;
  }

  private static boolean omits(Element use, String port) {
    return use.attribute(port) == null && !isTrue(use, SHARED) && !isTrue(use, AUTOREMAP);
  }

  private static String comment(String text) {
    return "<!-- had no effect in format 3: " + text.replaceAll("-(?=-)", "- ") + " -->";
  }

  private List<Element> nodes(List<Element> elements, String parentType) {
    List<Element> nodes = new ArrayList<>(elements.size());
    for (Element element : elements) {
      nodes.add(node(element, parentType));
    }
    return nodes;
  }

  private Element node(Element element, String parentType) {
    boolean keepsTypes = version.isVersion3() && !isForText;
    if (element.name().equals("Root") && element.children().size() == 1 && !keepsTypes) {
      noteChange(element);
      delete(element.span().source(), element.span().start(), element.span().end());
      delete(element.span().source(), element.endTagStart(), element.extent().end());
      return node(element.children().get(0), parentType);
    }
    Draft draft = new Draft(element, edits);
    upgradeValues(element, draft);
    Optional<BlackboardCheck> check = BlackboardCheck.of(draft.with(element.children()));
    List<Element> children = new ArrayList<>();
    if (check.isPresent() && !keepsTypes) {
      children.add(check.get().rewrite(draft, edits));
    } else if (!keepsTypes || !RENAMED.containsKey(element.type())) {
      upgradeType(element, draft);
    }
    Element shape = draft.with(element.children());
    if (!shape.equals(element)) {
      noteChange(element);
    }
    // BehaviorTree.CPP 4 takes no long form directly under a ReactiveSequence.
    if (parentType.equals("ReactiveSequence")
        && shape.isLongForm()
        && Names.canBeTag(shape.type())) {
      draft.shorten(shape.type());
    }
    draft.commit();
    children.addAll(nodes(element.children(), shape.type()));
    return shape.with(children);
  }

  private void noteChange(Element element) {
    if (firstChange == null) {
      firstChange = element.span();
    }
  }

  private void upgradeValues(Element element, Draft draft) {
    NodeModel model = models.apply(element.type());
    for (Attribute attribute : element.attributes()) {
      String value = attribute.value();

      if (value.startsWith("${") && value.endsWith("}")) {
        draft.change(attribute.name(), dollar -> dollar.substring(1));
      } else if (model != null) {
        draft.change(attribute.name(), old -> attribute.withOutputInBraces(model).value());
      }
    }
  }

  private void upgradeType(Element element, Draft draft) {
    String type = element.type();
    if (RENAMED.containsKey(type)) {
      draft.retype(RENAMED.get(type));
    }
    switch (type) {
      case "SubTree" -> subtree(element, draft);
      case "SubTreePlus" -> {
        draft.retag("SubTree");
        draft.rename(AUTOREMAP, "_autoremap");
      }
      case "Parallel", "ParallelNode" -> parallel(element, draft);
      case "SequenceStar" -> sequenceStar(element, draft);
      case "SetBlackboard" -> {
        if (!version.isVersion3() || version.has(Quirk.BRACED_OUTPUT_KEY)) {
          draft.change("output_key", key -> key.replaceAll("^\\{|}$", ""));
        }
      }
      default -> {
        if (treeIds.contains(type) && element.children().isEmpty() && !type.equals(treeId)) {
          subtree(element, draft);
          draft.shorten("SubTree");
          draft.add("ID", type);
        }
      }
    }
  }

  /** A shared blackboard makes the remappings void. Otherwise each value is the name of a key. */
  private void subtree(Element element, Draft draft) {
    boolean shared = isTrue(element, SHARED);
    List<String> dropped = new ArrayList<>();
    for (Attribute attribute : element.attributes()) {
      String name = attribute.name();
      String value = attribute.value();
      if (name.equals(SHARED) && shared) {
        draft.rename(SHARED, "_autoremap");
      } else if (name.equals(SHARED)) {
        draft.remove(name);
      } else if (shared && Names.isPort(name)) {
        draft.remove(name);
        if (!value.isEmpty() && !value.equals(name)) {
          dropped.add(attribute.span().text());
        }
      } else if (Names.isPort(name)
          && !value.isEmpty()
          && (!isForText || Format.canNameKey(attribute))) {
        draft.change(name, written -> "{" + value + "}");
      }
    }
    if (!dropped.isEmpty()) {
      Span start =
          new Span(element.span().source(), element.span().start(), element.span().start());
      edits.add(new Edit(start, comment(String.join(" ", dropped))));
    }
  }

  /** With the single threshold, a Parallel failed only when it could no longer succeed. */
  private static void parallel(Element element, Draft draft) {
    draft.rename("success_threshold", "success_count");
    draft.rename("failure_threshold", "failure_count");
    if (element.attribute("threshold") != null && element.attribute("success_threshold") == null) {
      draft.rename("threshold", "success_count");
      if (element.attribute("failure_threshold") == null) {
        draft.add("failure_count", "-1");
      }
    }
  }

  private static void sequenceStar(Element element, Draft draft) {
    // A key in its place cannot be known here, so it stays, and loading reports it.
    if (!element.value("reset_on_failure", "").contains("{")) {
      draft.remove("reset_on_failure");
    }
    if (isTrue(element, "reset_on_failure")) {
      draft.retype("Sequence");
    }
  }

  /** Takes the line break and indentation before the text along. */
  private void delete(Source source, int start, int end) {
    int from = start;
    while (from > 0 && Character.isWhitespace(source.text().charAt(from - 1))) {
      from--;
    }
    edits.add(new Edit(new Span(source, from, end), ""));
  }
}
