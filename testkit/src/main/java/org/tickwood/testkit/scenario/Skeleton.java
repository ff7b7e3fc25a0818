package org.tickwood.testkit.scenario;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Wire;
import org.tickwood.plan.internal.Catalog;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;

/** A first scenario for a tree, in which all goes well, for its user to edit. */
public final class Skeleton {
  private static final int TICKS = 3;

  private Skeleton() {}

  /**
   * The JSON of a scenario that is to lie in a folder.
   *
   * @param models the files that the tree needs beside those of its own settings
   */
  public static String of(Plan plan, Path tree, List<Path> models, Path folder) throws IOException {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("description", OutcomeJson.literal("Every leaf finishes in its first tick."));
    fields.put("tree", OutcomeJson.literal(ScenarioFiles.pathFrom(folder, tree)));
    if (plan.document().trees().size() > 1) {
      fields.put("main", OutcomeJson.literal(plan.root().scope().tree().id()));
    }
    List<String> paths = new ArrayList<>();
    for (Path model : models) {
      paths.add(OutcomeJson.literal(ScenarioFiles.pathFrom(folder, model)));
    }
    if (!paths.isEmpty()) {
      fields.put("models", "[" + String.join(", ", paths) + "]");
    }
    fields.put("ticks", String.valueOf(TICKS));
    fields.put("blackboard", inOneLine(hostEntries(plan)));
    fields.put("leaves", inLines(leaves(plan), "  "));
    return inLines(fields, "") + "\n";
  }

  /** The root entries that the tree needs, and to which it never gives a first value. */
  private static Map<String, String> hostEntries(Plan plan) {
    Map<Key, List<Access>> uses = new LinkedHashMap<>();
    for (Access access : plan.nodes().stream().flatMap(node -> node.accesses().stream()).toList()) {
      Key key = access.key();
      if (key != null
          && key.scope().parent() == null
          && key.initialValue() == null
          && (access.reads() || access.writes())) {
        uses.computeIfAbsent(key, first -> new ArrayList<>()).add(access);
      }
    }
    Map<String, String> entries = new LinkedHashMap<>();
    uses.forEach(
        (key, accesses) -> {
          if (accesses.stream().noneMatch(Skeleton::creates)) {
            accesses.stream()
                .flatMap(access -> afterKey(access, "[!=]?=\\s*'([^']*)'").stream())
                .findFirst()
                .ifPresent(text -> entries.put(key.name(), OutcomeJson.literal(text)));
            putSample(entries, key.name(), accesses.get(0).type());
          }
        });
    return entries;
  }

  /** A script's plain {@code =} needs the entry to exist. */
  private static boolean creates(Access access) {
    return access.writes() && (access.script() == null || afterKey(access, "(:=)").isPresent());
  }

  /** The group of a pattern, where that follows the key in its script. */
  private static Optional<String> afterKey(Access access, String pattern) {
    Attribute script = access.node().written().attribute(access.via());
    Matcher found =
        Pattern.compile("(?<!\\w)" + Pattern.quote(access.name()) + "\\s*" + pattern)
            .matcher(script == null ? "" : script.value());
    return found.find() ? Optional.of(found.group(1)) : Optional.empty();
  }

  private static Map<String, String> leaves(Plan plan) {
    Map<String, String> scripts = new LinkedHashMap<>();
    plan.nodes().stream()
        .filter(ScenarioRunner::isStub)
        .collect(Collectors.groupingBy(PlanNode::name, LinkedHashMap::new, Collectors.toList()))
        .forEach((name, namesakes) -> putScript(scripts, name, namesakes));
    // The file's other trees are loaded too, so their unknown leaves must at least be named.
    Catalog catalog = new Catalog(plan.document(), plan.vocabulary());
    for (Tree tree : plan.document().trees().values()) {
      for (TreeNode node : tree.nodes()) {
        if (node.children().isEmpty() && !node.isSubTree() && catalog.model(node.id()) == null) {
          scripts.putIfAbsent(node.name(), "{}");
        }
      }
    }
    return scripts;
  }

  private static void putScript(Map<String, String> scripts, String name, List<PlanNode> nodes) {
    Map<String, String> outputs = new LinkedHashMap<>();
    for (Wire wire : nodes.stream().flatMap(node -> node.wires().stream()).toList()) {
      if (wire.key() != null && wire.port().direction() == PortModel.Direction.OUTPUT) {
        putSample(outputs, wire.port().name(), wire.type());
      }
    }
    Map<String, String> script = new LinkedHashMap<>();
    boolean areLeaves = nodes.stream().allMatch(node -> node.children().isEmpty());
    if (areLeaves && nodes.stream().anyMatch(it -> it.model().category() == Category.CONDITION)) {
      boolean isAlarm = nodes.stream().anyMatch(node -> node.has(Habit.SAFE_ON_FAILURE));
      script.put("by_tick", isAlarm ? "[\"FAILURE\"]" : "[\"SUCCESS\"]");
    } else if (areLeaves) {
      script.put("runs", "[[\"SUCCESS\"]]");
    }
    if (!outputs.isEmpty()) {
      script.put("writes", inOneLine(outputs));
    }
    if (!script.isEmpty()) {
      scripts.put(name, inOneLine(script));
    }
  }

  private static void putSample(Map<String, String> values, String name, ValueType type) {
    Object sample = sample(name, type);
    if (sample != null) {
      values.putIfAbsent(name, OutcomeJson.literal(sample));
    }
  }

  /** An entry of a JSON number is an int or a double, and other numeric ports refuse those. */
  private static @Nullable Object sample(String name, ValueType type) {
    return switch (type.form()) {
      case BOOL -> false;
      case ANY -> 0.0;
      case INTEGER -> ValueType.INT.admits(type) ? (Object) 0 : "0";
      case REAL -> ValueType.DOUBLE.admits(type) ? (Object) 1.0 : "1.0";
      case TEXT, OPAQUE -> name;
      case ENUM, OBJECT -> null;
    };
  }

  private static String inOneLine(Map<String, String> fields) {
    return "{" + joined(fields, ", ") + "}";
  }

  private static String inLines(Map<String, String> fields, String indent) {
    String start = "\n  " + indent;
    return fields.isEmpty()
        ? "{}"
        : "{" + start + joined(fields, "," + start) + "\n" + indent + "}";
  }

  private static String joined(Map<String, String> fields, String separator) {
    return fields.entrySet().stream()
        .map(field -> OutcomeJson.literal(field.getKey()) + ": " + field.getValue())
        .collect(Collectors.joining(separator));
  }
}
