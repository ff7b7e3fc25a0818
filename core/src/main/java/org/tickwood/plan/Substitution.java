package org.tickwood.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.attribute.Declarations;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.TreeNode;

/**
 * Replaces nodes while a tree is planned. The node keeps its name, its pre- and post-conditions,
 * and those of its ports and hand-over attributes that the replacement can have. A condition in
 * place of a safety or live one takes its kind. Of several rules that match, the first wins.
 *
 * @param pattern a node's name, its ID, or its path with the wildcards {@code *} and {@code ?}
 * @param id the node type to put in its place
 * @param ports values for the replacement's ports
 */
public record Substitution(String pattern, String id, Map<String, String> ports) {
  /** The built-in stand-in, whose scripts may also name the statuses. */
  public static final String TEST_NODE = "TestNode";

  public Substitution {
    ports = Map.copyOf(ports);
  }

  public Substitution(String pattern, String id) {
    this(pattern, id, Map.of());
  }

  /** Whether the pattern fits a node of a plan that was made without substitutions. */
  public boolean matches(PlanNode node) {
    return matches(node.written(), node.path());
  }

  boolean matches(TreeNode node, String path) {
    return pattern.equals(node.name()) || pattern.equals(node.id()) || matchesPath(path);
  }

  /** Goes back only to the last star, since a regular expression could take exponential time. */
  private boolean matchesPath(String path) {
    int at = 0;
    int star = -1;
    int starTook = 0;
    for (int in = 0; in < path.length(); ) {
      if (pattern.startsWith("*", at)) {
        star = at++;
        starTook = in;
      } else if (at < pattern.length()
          && (pattern.charAt(at) == '?' || pattern.charAt(at) == path.charAt(in))) {
        at++;
        in++;
      } else if (star >= 0) {
        at = star + 1;
        in = ++starTook;
      } else {
        return false;
      }
    }
    return pattern.substring(at).chars().allMatch(rest -> rest == '*');
  }

  private static boolean appliesTo(NodeModel replacement, String attribute) {
    return attribute.equals(Attributes.WAITS)
        ? replacement.has(Habit.LONG) || !replacement.category().isLeaf()
        : Declarations.OF_ACTIONS.contains(attribute) && replacement.category() == Category.ACTION;
  }

  TreeNode applyTo(TreeNode node, @Nullable NodeModel replacement) {
    List<Attribute> attributes = new ArrayList<>();
    attributes.add(new Attribute("name", node.name(), node.span(), node.span()));
    for (Attribute attribute : node.attributes()) {
      String name = attribute.name();
      boolean fits =
          replacement != null && replacement.port(name) != null && !ports.containsKey(name);
      fits |= replacement != null && appliesTo(replacement, name);
      if (fits || Stream.of(Hook.values()).anyMatch(hook -> hook.attribute().equals(name))) {
        attributes.add(attribute);
      }
    }
    new TreeMap<>(ports)
        .forEach(
            (name, value) -> attributes.add(new Attribute(name, value, node.span(), node.span())));
    boolean keepsChildren = replacement != null && !replacement.category().isLeaf();
    return new TreeNode(
        id,
        null,
        attributes,
        keepsChildren ? node.children() : List.of(),
        node.span(),
        node.extent());
  }
}
