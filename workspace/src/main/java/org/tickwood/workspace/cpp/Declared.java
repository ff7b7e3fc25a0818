package org.tickwood.workspace.cpp;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;
import org.tickwood.tree.Document;
import org.tickwood.xml.XmlReader;

/**
 * An attribute of a model entry, such as {@code _kind="safety"}, that is given outside XML: in a
 * comment on a class, or in the settings.
 */
public record Declared(String name, String value, Span span) {
  public static final List<String> NAMES =
      List.of("_kind", "_habits", "_claims", "_reads", "_writes", "_allow_effects");

  /** The model with this on top. It is read as it would be in a palette, faults included. */
  public NodeModel addTo(NodeModel model, Consumer<Finding> faults) {
    // Many conditions are written as actions, and a kind says what they are.
    Category category =
        name.equals("_kind") && model.category().isLeaf() ? Category.CONDITION : model.category();
    String escaped = value.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    Document entry =
        XmlReader.read(
            span.file(),
            "<root BTCPP_format=\"4\"><TreeNodesModel><%s ID=\"N\" %s=\"%s\"/></TreeNodesModel></root>"
                .formatted(category.tag(), name, escaped));
    for (Finding fault : entry.findings()) {
      Finding moved = fault.rule().at(span, fault.grade(), fault.message());
      faults.accept(fault.suggestion() == null ? moved : moved.suggesting(fault.suggestion()));
    }
    NodeModel said = entry.models().get("N");
    return said == null ? model : over(said, model);
  }

  /**
   * A model with what an entry declares besides its ports. Where they differ, the entry decides.
   */
  static NodeModel over(NodeModel entry, NodeModel model) {
    Category category = entry.kind() == Kind.UNSPECIFIED ? model.category() : entry.category();
    NodeModel both = entry.supplementedBy(model);
    Set<Habit> habits = new HashSet<>(both.habits());
    if (!entry.has(Habit.LONG) && !entry.has(Habit.INSTANT)) {
      Stream.of(Habit.LONG, Habit.INSTANT).filter(model::has).forEach(habits::add);
    }
    if (category == Category.CONDITION && model.category() != category) {
      habits.remove(Habit.LONG);
    }
    return new NodeModel(
        model.id(),
        category,
        model.ports(),
        model.children(),
        habits,
        both.kind(),
        both.reads(),
        both.writes(),
        both.claims(),
        both.effects(),
        model.span());
  }
}
