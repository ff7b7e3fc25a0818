package org.tickwood.nav2;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.Nav2Release;
import org.tickwood.version.Versions;

/** Describes Nav2's nodes, so that its trees can be checked without a palette. */
public final class Nav2Models {
  private static final Map<Nav2Release, Nav2Models> BY_RELEASE = new ConcurrentHashMap<>();

  private final Nav2Release release;
  private final Map<String, NodeModel> known = new LinkedHashMap<>();
  private final Set<String> lackingIds = new HashSet<>();

  private Nav2Models(Nav2Release release) {
    this.release = release;
    NodeModel group = NodeModel.of("", Category.ACTION, List.of(), Span.NOWHERE);
    for (String line : resource().replace("\n  ", " ").lines().toList()) {
      if (line.startsWith("[")) {
        group = group(line);
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        add(words(line), group);
      }
    }
  }

  /** As {@link #addTo(Document, Nav2Release)}, with the nodes and ports of every release. */
  public static Document addTo(Document document) {
    return addTo(document, Nav2Release.MAIN);
  }

  /**
   * The document with a model for each Nav2 node that it does not describe itself, and with Nav2's
   * habits, which palettes cannot express, on those that it does. Names such as {@code Wait} are
   * common, so a model is left out if a node of that name is used in a way that does not fit it.
   * Each use of a node that the release lacks gets a finding.
   */
  public static Document addTo(Document document, Nav2Release release) {
    return BY_RELEASE.computeIfAbsent(release, Nav2Models::new).complete(document);
  }

  private Document complete(Document document) {
    Map<String, NodeModel> models = new LinkedHashMap<>(known);
    models.keySet().removeAll(document.trees().keySet());
    List<TreeNode> lacking = new ArrayList<>();
    for (Tree tree : document.trees().values()) {
      for (TreeNode node : tree.nodes()) {
        NodeModel model = node.isSubTree() ? null : models.get(node.id());
        if (model != null && !fitsAnyRelease(node)) {
          models.remove(node.id());
        }
        if (model != null
            && lackingIds.contains(node.id())
            && !document.models().containsKey(node.id())) {
          lacking.add(node);
        }
      }
    }
    List<Finding> findings =
        lacking.stream()
            .filter(node -> models.containsKey(node.id()))
            .map(this::reportLacking)
            .toList();
    document.models().forEach((id, own) -> models.put(id, withHabits(own, known.get(id))));
    return document.withModels(models).withFindings(findings);
  }

  /** A port of another release is a sign of Nav2's node too. */
  private static boolean fitsAnyRelease(TreeNode node) {
    Nav2Models all = BY_RELEASE.computeIfAbsent(Nav2Release.MAIN, Nav2Models::new);
    return node.fits(Objects.requireNonNull(all.known.get(node.id())));
  }

  private Finding reportLacking(TreeNode node) {
    return Versions.NOT_IN_VERSION
        .at(node.span(), Grade.FATAL, "Nav2 " + release + " has no node " + node.id())
        .suggesting("if the robot has one of its own, describe it in a <TreeNodesModel>");
  }

  private static NodeModel withHabits(NodeModel own, @Nullable NodeModel nav2) {
    boolean isSame = nav2 != null && nav2.category() == own.category() && own.habits().isEmpty();
    return nav2 != null && isSame ? own.withHabits(nav2.habits()) : own;
  }

  private void add(List<String> words, NodeModel group) {
    String id = withoutReleases(words.get(0));
    List<PortModel> ports = ports(words.subList(1, words.size()));
    ports.addAll(group.ports());
    known.put(
        id, NodeModel.of(id, group.category(), ports, Span.NOWHERE).withHabits(group.habits()));
    if (!isInRelease(words.get(0))) {
      lackingIds.add(id);
    }
  }

  private boolean isInRelease(String word) {
    int at = word.indexOf('@');
    return at < 0
        || release == Nav2Release.MAIN
        || word.indexOf(release.toString().charAt(0), at) >= 0;
  }

  private static String withoutReleases(String word) {
    return word.split("@", 2)[0];
  }

  private NodeModel group(String line) {
    int end = line.indexOf(']');
    List<String> head = words(line.substring(1, end).toUpperCase(Locale.ROOT));
    Set<Habit> habits = EnumSet.noneOf(Habit.class);
    for (String habit : head.subList(1, head.size())) {
      habits.add(Habit.valueOf(habit));
    }
    List<PortModel> shared = ports(words(line.substring(end + 1)));
    return NodeModel.of("", Category.valueOf(head.get(0)), shared, Span.NOWHERE).withHabits(habits);
  }

  private List<PortModel> ports(List<String> words) {
    List<PortModel> ports = new ArrayList<>();
    for (String word : words) {
      boolean isOutput = word.startsWith(">");
      String[] andDefault = withoutReleases(word).substring(isOutput ? 1 : 0).split("=", 2);
      boolean isPort = isInRelease(word);
      if (!isPort && andDefault.length == 1) {
        continue;
      }
      String[] andType = andDefault[0].split(":", 2);
      ports.add(
          new PortModel(
              isPort ? andType[0] : "_" + andType[0],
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
