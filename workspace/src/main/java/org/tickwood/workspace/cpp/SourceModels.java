package org.tickwood.workspace.cpp;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.model.Category;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.source.Finding;
import org.tickwood.source.Span;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.TreeNode;

/**
 * Joins what is said of a node type in the C++, in palettes and in the settings. The C++ gives the
 * sort and the ports, since it is what runs. The others add what C++ cannot say, such as a kind.
 *
 * @param byId what the settings declare
 */
public record SourceModels(CppNodes nodes, Map<String, List<Declared>> byId) {
  /** The document with a model for each node that its trees, or those of its libraries, use. */
  public Document addTo(Document document, List<Document> libraries) {
    if (nodes.all().isEmpty() && byId.isEmpty()) {
      return document;
    }
    List<Document> all = Stream.concat(Stream.of(document), libraries.stream()).toList();
    Map<String, List<TreeNode>> uses = new LinkedHashMap<>();
    all.stream()
        .flatMap(each -> each.trees().values().stream())
        .flatMap(tree -> tree.nodes().stream())
        .filter(node -> !node.isSubTree())
        .forEach(node -> uses.computeIfAbsent(node.id(), id -> new ArrayList<>()).add(node));
    Map<String, NodeModel> models = new LinkedHashMap<>(document.models());
    List<Finding> faults = new ArrayList<>();
    uses.forEach(
        (id, its) -> {
          NodeModel written =
              all.stream()
                  .flatMap(each -> Stream.ofNullable(each.models().get(id)))
                  .reduce(NodeModel::supplementedBy)
                  .orElse(null);
          Optional<CppNode> node = nodes.meantBy(its);
          if (node.isPresent()) {
            models.put(id, join(node.get(), written, its, faults::add));
          } else if (byId.containsKey(id)) {
            models.put(
                id, declare(written != null ? written : undescribed(its), List.of(), faults::add));
          }
        });
    return document.withModels(models).withFindings(faults);
  }

  /** The model of a type by itself, as a palette should have it. */
  public NodeModel of(CppNode node, Consumer<Finding> faults) {
    return join(node, null, List.of(), faults);
  }

  private NodeModel join(
      CppNode node, @Nullable NodeModel written, List<TreeNode> uses, Consumer<Finding> faults) {
    NodeModel model = node.model();
    NodeModel nav2 =
        String.valueOf(node.className()).startsWith("nav2_") ? CppNodes.nav2Model(node.id()) : null;
    if (nav2 != null && nav2.category() == model.category()) {
      model = model.withHabits(nav2.habits());
    }
    List<PortModel> ports = new ArrayList<>(model.ports());
    if (!node.hasAllPorts()) {
      Stream.concat(
              Stream.ofNullable(written).flatMap(it -> it.ports().stream()), portsOf(uses).stream())
          .filter(port -> ports.stream().noneMatch(known -> known.name().equals(port.name())))
          .forEachOrdered(ports::add);
    }
    if (written != null && written.category().isLeaf() == model.category().isLeaf()) {
      model = Declared.over(written, model);
    }
    return declare(model.withPorts(ports), node.declared(), faults);
  }

  private NodeModel declare(NodeModel model, List<Declared> comments, Consumer<Finding> faults) {
    NodeModel whole = model;
    for (List<Declared> all : List.of(comments, byId.getOrDefault(model.id(), List.of()))) {
      for (Declared each : all) {
        whole = each.addTo(whole, faults);
      }
    }
    return whole;
  }

  /** For a node of which only the settings speak. */
  private static NodeModel undescribed(List<TreeNode> uses) {
    TreeNode use = uses.get(0);
    NodeModel nav2 = CppNodes.nav2Model(use.id());
    if (nav2 != null && uses.stream().allMatch(each -> each.fits(nav2))) {
      return nav2;
    }
    Category byChildren =
        use.children().isEmpty()
            ? Category.ACTION
            : use.children().size() == 1 ? Category.DECORATOR : Category.CONTROL;
    return NodeModel.of(
        use.id(),
        Objects.requireNonNullElse(use.category(), byChildren),
        portsOf(uses),
        Span.NOWHERE);
  }

  private static List<PortModel> portsOf(List<TreeNode> uses) {
    return uses.stream()
        .flatMap(use -> use.attributes().stream())
        .map(Attribute::name)
        .filter(Attributes::isPortName)
        .distinct()
        .map(name -> PortModel.of(name, Direction.UNKNOWN, ""))
        .toList();
  }
}
