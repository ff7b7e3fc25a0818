package org.tickwood.xml;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.xml.format.Entities;
import org.tickwood.xml.format.Names;

/** Writes trees and node models in format 4, which BehaviorTree.CPP and Groot2 load. */
public final class XmlWriter {
  private static final String INDENT = "  ";

  private final StringBuilder out = new StringBuilder();

  private final Map<String, NodeModel> known = new HashMap<>();
  private boolean isFromFormat3;

  private XmlWriter(Collection<NodeModel> models) {
    models.forEach(model -> known.put(model.id(), model));
  }

  /**
   * A whole file.
   *
   * @param main the tree to run, if the file should name one
   * @param models for the {@code <TreeNodesModel>}, which is left out if there are none. They also
   *     give braces to the outputs of a tree that was read as format 3
   */
  public static String write(
      Collection<Tree> trees, @Nullable String main, Collection<NodeModel> models) {
    XmlWriter writer = new XmlWriter(models);
    writer.out.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    writer.start(0, "root");
    writer.attribute("BTCPP_format", "4");
    writer.attribute("main_tree_to_execute", main);
    writer.out.append(">\n");
    for (Tree tree : trees) {
      writer.start(1, "BehaviorTree");
      writer.attribute("ID", tree.id());
      writer.isFromFormat3 = tree.isFormat3();
      writer.end(1, "BehaviorTree", List.of(tree.root()), node -> writer.node(2, node, true));
    }
    if (!models.isEmpty()) {
      writer.start(1, "TreeNodesModel");
      writer.end(1, "TreeNodesModel", models, writer::model);
    }
    return writer.out.append("</root>\n").toString();
  }

  /**
   * Prefers the short form, but for a condition that nothing else marks as one.
   *
   * @param mayBeLong false under a ReactiveSequence, where BehaviorTree.CPP refuses the long form
   */
  private void node(int level, TreeNode node, boolean mayBeLong) {
    boolean onlyTagTells = node.category() == Category.CONDITION && !known.containsKey(node.id());
    boolean isLong = node.isSubTree() || !Names.canBeTag(node.id()) || (mayBeLong && onlyTagTells);
    Category byChildren = node.children().isEmpty() ? Category.ACTION : Category.CONTROL;
    String tag = isLong ? Objects.requireNonNullElse(node.category(), byChildren).tag() : node.id();
    start(level, tag);
    attribute("ID", isLong ? node.id() : null);
    NodeModel withBareOutputs = isFromFormat3 && !node.isSubTree() ? known.get(node.id()) : null;
    node.attributes()
        .forEach(it -> attribute(it.name(), it.withOutputInBraces(withBareOutputs).value()));
    end(
        level,
        tag,
        node.children(),
        child -> node(level + 1, child, !tag.equals("ReactiveSequence")));
  }

  private void model(NodeModel model) {
    start(2, model.category().tag());
    attribute("ID", model.id());
    attribute("_kind", model.kind() == Kind.UNSPECIFIED ? null : model.kind().toString());
    list("_habits", model.habits().stream().sorted().map(Habit::toString).toList());
    list("_reads", model.reads());
    list("_writes", model.writes());
    list("_claims", model.claims());
    attribute("_allow_effects", model.effects());
    end(2, model.category().tag(), model.ports(), this::port);
  }

  private void port(PortModel port) {
    String tag =
        switch (port.direction()) {
          case INPUT -> "input_port";
          case OUTPUT -> "output_port";
          case INOUT, UNKNOWN -> "inout_port";
        };
    start(3, tag);
    attribute("name", port.name());
    attribute("type", port.type().isEmpty() ? null : port.type());
    attribute("default", port.defaultValue());
    String text = Entities.escape(port.description());
    out.append(text.isEmpty() ? "/>\n" : ">" + text + "</" + tag + ">\n");
  }

  private void start(int level, String tag) {
    out.append(INDENT.repeat(level)).append('<').append(tag);
  }

  private void list(String name, List<String> items) {
    attribute(name, items.isEmpty() ? null : String.join(";", items));
  }

  private void attribute(String name, @Nullable String value) {
    if (value != null) {
      out.append(' ').append(name).append("=\"").append(Entities.escape(value)).append('"');
    }
  }

  private <T> void end(int level, String tag, Collection<T> children, Consumer<T> write) {
    if (children.isEmpty()) {
      out.append("/>\n");
      return;
    }
    out.append(">\n");
    children.forEach(write);
    out.append(INDENT.repeat(level)).append("</").append(tag).append(">\n");
  }
}
