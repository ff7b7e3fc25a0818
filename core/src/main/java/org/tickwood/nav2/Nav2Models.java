package org.tickwood.nav2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;

/** Describes Nav2's nodes that need a robot, so that its trees can be checked without a palette. */
public final class Nav2Models {
  private static final Map<String, NodeModel> MODELS = load();

  private Nav2Models() {}

  /**
   * The document with a model for each Nav2 node that it does not describe itself, and with Nav2's
   * habits, which palettes cannot express, on those that it does. Names such as {@code Wait} are
   * common, so a model is left out if a node of that name is used in a way that does not fit it.
   */
  public static Document addTo(Document document) {
    Map<String, NodeModel> models = new LinkedHashMap<>(MODELS);
    models.keySet().removeAll(document.trees().keySet());
    for (Tree tree : document.trees().values()) {
      for (TreeNode node : tree.nodes()) {
        NodeModel model = node.isSubTree() ? null : models.get(node.id());
        if (model != null && !node.fits(model)) {
          models.remove(node.id());
        }
      }
    }
    document.models().forEach((id, own) -> models.put(id, withHabits(own, MODELS.get(id))));
    return document.withModels(models);
  }

  private static NodeModel withHabits(NodeModel own, @Nullable NodeModel nav2) {
    boolean isSame = nav2 != null && nav2.category() == own.category() && own.habits().isEmpty();
    return nav2 != null && isSame ? own.withHabits(nav2.habits()) : own;
  }

  private static Map<String, NodeModel> load() {
    Map<String, NodeModel> models = new LinkedHashMap<>();
    NodeModel group = NodeModel.of("", Category.ACTION, List.of(), Span.NOWHERE);
    for (String line : resource().replace("\n  ", " ").lines().toList()) {
      if (line.startsWith("[")) {
        group = group(line);
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        List<String> words = words(line);
        List<PortModel> ports = ports(words.subList(1, words.size()));
        ports.addAll(group.ports());
        NodeModel model = NodeModel.of(words.get(0), group.category(), ports, Span.NOWHERE);
        models.put(model.id(), model.withHabits(group.habits()));
      }
    }
    return models;
  }

  private static NodeModel group(String line) {
    int end = line.indexOf(']');
    List<String> head = words(line.substring(1, end).toUpperCase(Locale.ROOT));
    Set<Habit> habits = EnumSet.noneOf(Habit.class);
    for (String habit : head.subList(1, head.size())) {
      habits.add(Habit.valueOf(habit));
    }
    List<PortModel> shared = ports(words(line.substring(end + 1)));
    return NodeModel.of("", Category.valueOf(head.get(0)), shared, Span.NOWHERE).withHabits(habits);
  }

  private static List<PortModel> ports(List<String> words) {
    List<PortModel> ports = new ArrayList<>();
    for (String word : words) {
      boolean isOutput = word.startsWith(">");
      String[] andDefault = word.substring(isOutput ? 1 : 0).split("=", 2);
      String[] andType = andDefault[0].split(":", 2);
      ports.add(
          new PortModel(
              andType[0],
              isOutput ? Direction.OUTPUT : Direction.INPUT,
              andType.length > 1 ? andType[1] : "",
              andDefault.length > 1 ? andDefault[1] : null,
              "",
              PortModel.Role.VALUE));
    }
    return ports;
  }

  private static List<String> words(String text) {
    return text.isBlank() ? List.of() : List.of(text.strip().split(" "));
  }

  private static String resource() {
    try (InputStream in = Nav2Models.class.getResourceAsStream("nodes.txt")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
