package org.tickwood.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Role;
import org.tickwood.source.Span;

/**
 * One {@code <BehaviorTree>}.
 *
 * @param span its start tag
 * @param bareOutputs whether an output port names its key even without braces, as in format 3
 */
public record Tree(String id, TreeNode root, Span span, boolean bareOutputs) {
  public Tree(String id, TreeNode root, Span span) {
    this(id, root, span, false);
  }

  /** Every node, in document order. Subtrees are not entered. */
  public List<TreeNode> nodes() {
    List<TreeNode> nodes = new ArrayList<>();
    Deque<TreeNode> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      TreeNode node = waiting.pop();
      nodes.add(node);
      for (int i = node.children().size() - 1; i >= 0; i--) {
        waiting.push(node.children().get(i));
      }
    }
    return nodes;
  }

  /**
   * This tree with braces on its bare outputs. It is the one step from format 3 to 4 that has to
   * wait until the node types are known.
   */
  public Tree withOutputsInBraces(Function<String, @Nullable NodeModel> models) {
    return bareOutputs ? new Tree(id, braced(root, models), span, true) : this;
  }

  /** Whether format 3 writes to the key of that name where format 4 would see a literal. */
  public static boolean isBareOutput(@Nullable NodeModel model, Attribute attribute) {
    PortModel port = model == null ? null : model.port(attribute.name());
    String value = attribute.value().strip();
    return port != null
        && port.direction().writes()
        && (port.role() == Role.VALUE || port.role() == Role.REQUIRED)
        && !(value.isEmpty() || value.equals("=") || value.startsWith("{"));
  }

  private static TreeNode braced(TreeNode node, Function<String, @Nullable NodeModel> models) {
    NodeModel model = node.isSubTree() ? null : models.apply(node.id());
    List<Attribute> attributes = new ArrayList<>(node.attributes());
    attributes.replaceAll(a -> isBareOutput(model, a) ? a.withValue("{" + a.value() + "}") : a);
    List<TreeNode> children = new ArrayList<>();
    for (TreeNode child : node.children()) {
      children.add(braced(child, models));
    }
    return new TreeNode(
        node.id(), node.category(), attributes, children, node.span(), node.extent());
  }
}
