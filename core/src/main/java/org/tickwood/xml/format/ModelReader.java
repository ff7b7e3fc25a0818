package org.tickwood.xml.format;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Declarations;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.NodeModel.Arity;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.model.PortModel.Role;
import org.tickwood.source.Finding;
import org.tickwood.source.Grade;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Attribute;

/** Reads the entries of a {@code <TreeNodesModel>}. */
final class ModelReader {
  private static final Set<Habit> ABOUT_CHILDREN =
      EnumSet.range(Habit.ADVANCES_ON_SUCCESS, Habit.REPEATS);
  private static final Map<String, Direction> PORT_TAGS =
      Map.of(
          "input_port", Direction.INPUT,
          "output_port", Direction.OUTPUT,
          "inout_port", Direction.INOUT,
          "bidirectional_port", Direction.INOUT);

  private final List<Finding> findings;
  private final StrayDeclarations strays;

  ModelReader(List<Finding> findings) {
    this.findings = findings;
    this.strays = new StrayDeclarations(findings);
  }

  /** Null for an element that is no entry, such as an editor's own. */
  @Nullable NodeModel entry(Element element) {
    Category category = element.category();
    if (category == null) {
      strays.checkEntry(element);
      return null;
    }
    String id = element.value("ID", "");
    if (id.isEmpty()) {
      incomplete(category, element, "ID");
      return null;
    }
    element.attributes().forEach(attribute -> checkPlace(attribute, category, element));
    return new NodeModel(
        id,
        category,
        ports(category, element),
        Arity.of(category),
        habits(category, element),
        kind(category, element),
        keys(element, "_reads"),
        keys(element, "_writes"),
        claims(category, element),
        effects(category, element),
        element.span());
  }

  private void checkPlace(Attribute attribute, Category category, Element entry) {
    String name = attribute.name();
    if (Declarations.OF_MODELS.contains(name)) {
      if (category == Category.SUBTREE && !name.equals("_kind")) {
        refuse(attribute, "has no meaning on a subtree's model", "move it to a node's model");
      }
    } else if (Declarations.isKnown(name)) {
      refuse(attribute, "has no meaning on a model", "move it to the node, in the tree");
    } else if (Declarations.isUnknown(name)
        || Declarations.lackingUnderscore(attribute).isPresent()) {
      List<String> fitting =
          Declarations.OF_MODELS.stream().filter(it -> entry.attribute(it) == null).toList();
      findings.add(Declarations.unknown(XmlRules.MODEL, attribute, fitting));
    } else if (category == Category.CONDITION && speaksOfSafety(attribute, entry)) {
      warn(attribute, "does not make this a safety condition", "write _kind=\"safety\"");
    }
  }

  private static boolean speaksOfSafety(Attribute attribute, Element entry) {
    String safety = Kind.SAFETY.toString();
    boolean isNearKind = Nearest.to(attribute.name(), List.of("kind", "type")).isPresent();
    return entry.attribute("_kind") == null
        && (attribute.name().equalsIgnoreCase(safety)
            || ((isNearKind || attribute.name().matches("kind|type"))
                && Nearest.areAlike(attribute.value(), safety)));
  }

  private List<PortModel> ports(Category category, Element entry) {
    Map<String, PortModel> ports = new LinkedHashMap<>();
    for (Element port : entry.children()) {
      Direction direction = PORT_TAGS.get(port.name());
      Attribute name = port.attribute("name");
      strays.checkPart(port, direction != null);
      if (direction == null) {
        Nearest.to(port.name(), new TreeSet<>(PORT_TAGS.keySet()))
            .ifPresent(meant -> findings.add(misspeltPort(port, meant)));
      } else if (name == null) {
        incomplete(category, port, "name");
      } else {
        String fault = Names.faultOfPort(name.value());
        if (fault == null) {
          ports.put(name.value(), port(port, name.value(), direction));
        } else if (category == Category.SUBTREE) {
          findings.add(Names.invalid(name.span(), "port name", name.value(), fault));
        }
      }
    }
    return List.copyOf(ports.values());
  }

  private static Finding misspeltPort(Element port, String meant) {
    return XmlRules.MODEL
        .at(port.span(), Grade.WARNING, "<" + port.name() + "> declares no port")
        .suggesting("write <" + meant + ">");
  }

  private static PortModel port(Element port, String name, Direction direction) {
    Attribute preset = port.attribute("default");
    return new PortModel(
        name,
        direction,
        port.value("type", ""),
        preset == null ? null : preset.value(),
        port.value("description", port.text()),
        Role.VALUE);
  }

  private Kind kind(Category category, Element entry) {
    Attribute kind = entry.attribute("_kind");
    if (kind == null) {
      return Kind.UNSPECIFIED;
    }
    if (category != Category.CONDITION) {
      refuse(kind, "is for conditions only", "remove it, or make this entry a <Condition>");
      return Kind.UNSPECIFIED;
    }
    List<Kind> kinds = Stream.of(Kind.values()).filter(k -> k != Kind.UNSPECIFIED).toList();
    return choice(kind, kind.value(), kinds).orElse(Kind.UNSPECIFIED);
  }

  private Set<Habit> habits(Category category, Element entry) {
    Set<Habit> habits = EnumSet.noneOf(Habit.class);
    Attribute listed = entry.attribute("_habits");
    if (listed != null) {
      for (String word : items(listed.value())) {
        choice(listed, word, List.of(Habit.values())).ifPresent(habits::add);
      }
      habits.forEach(habit -> checkFit(habit, category, listed));
    }
    Attribute parallel = entry.attribute("_parallel");
    if (parallel != null
        && choice(parallel, parallel.value(), List.of(true, false)).orElse(false)) {
      habits.add(Habit.PARALLEL);
      checkFit(Habit.PARALLEL, category, parallel);
    }
    return habits;
  }

  private List<String> claims(Category category, Element entry) {
    Attribute listed = entry.attribute("_claims");
    if (listed == null || category == Category.SUBTREE) {
      return List.of();
    }
    List<String> claims = items(listed.value());
    if (category != Category.ACTION) {
      refuse(listed, "is for actions only", "move it to the action that commands it");
    } else if (claims.isEmpty() || !claims.stream().allMatch(NodeModel::isClaim)) {
      refuse(
          listed,
          "cannot be \"" + listed.value() + "\"",
          "list what it commands, as in \"wheels;arm\". Two actions that list the same"
              + " resource never run at once");
    } else {
      return claims;
    }
    return List.of();
  }

  private void checkFit(Habit habit, Category category, Attribute attribute) {
    boolean isLeaf = category == Category.ACTION || category == Category.CONDITION;
    if (isLeaf && ABOUT_CHILDREN.contains(habit)) {
      warn(
          attribute,
          "has '"
              + habit
              + "', which describes how a node ticks its children, but this node has none",
          "move it to a control");
    } else if (category == Category.CONDITION && habit == Habit.LONG) {
      warn(
          attribute,
          "has 'long', which means that a node returns RUNNING, but a condition never does",
          "move it to an action");
    } else if (category == Category.ACTION
        && (habit == Habit.SAFE_ON_SUCCESS || habit == Habit.SAFE_ON_FAILURE)) {
      warn(
          attribute,
          "has '" + habit + "', which applies only to a condition, but this is an action",
          "make this entry a <Condition>");
    }
  }

  private @Nullable String effects(Category category, Element entry) {
    Attribute reason = entry.attribute("_allow_effects");
    if (reason != null && category != Category.CONDITION && category != Category.SUBTREE) {
      warn(reason, "is for conditions only", "remove it, or make this entry a <Condition>");
    }
    if (reason != null && reason.value().isBlank()) {
      refuse(reason, "gives no reason", "say why this condition may have side effects");
      return null;
    }
    return reason == null ? null : reason.value();
  }

  private <T> Optional<T> choice(Attribute attribute, String word, List<T> choices) {
    List<String> names = choices.stream().map(String::valueOf).toList();
    int index = names.indexOf(word.strip());
    if (index < 0) {
      String meant = Nearest.to(word, names).orElse("one of " + String.join(", ", names));
      refuse(attribute, "cannot be \"" + word + "\"", "write " + meant);
      return Optional.empty();
    }
    return Optional.of(choices.get(index));
  }

  private static List<String> keys(Element entry, String attribute) {
    return items(entry.value(attribute, "")).stream()
        .map(key -> key.replaceFirst("^\\{(.*)}$", "$1").strip())
        .toList();
  }

  private static List<String> items(String list) {
    return Stream.of(list.split(";")).map(String::strip).filter(s -> !s.isEmpty()).toList();
  }

  /** BehaviorTree.CPP reads the entries of subtrees and ignores all others. */
  private void incomplete(Category category, Element element, String attribute) {
    Grade grade = category == Category.SUBTREE ? Grade.FATAL : Grade.WARNING;
    findings.add(
        XmlRules.MODEL.at(element.span(), grade, "<" + element.name() + "> has no " + attribute));
  }

  private void refuse(Attribute attribute, String fault, String suggestion) {
    findings.add(finding(attribute, Grade.REFUSED, fault).suggesting(suggestion));
  }

  private void warn(Attribute attribute, String fault, String suggestion) {
    findings.add(finding(attribute, Grade.WARNING, fault).suggesting(suggestion));
  }

  private static Finding finding(Attribute attribute, Grade grade, String fault) {
    return XmlRules.MODEL.at(attribute.span(), grade, attribute.name() + " " + fault);
  }
}
