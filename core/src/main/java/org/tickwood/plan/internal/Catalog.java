package org.tickwood.plan.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.attribute.Attributes;
import org.tickwood.attribute.Declarations;
import org.tickwood.model.Category;
import org.tickwood.model.Habit;
import org.tickwood.model.Kind;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.PortModel.Direction;
import org.tickwood.plan.PlanNode.Origin;
import org.tickwood.plan.ValueType;
import org.tickwood.plan.Vocabulary;
import org.tickwood.source.Span;
import org.tickwood.text.Nearest;
import org.tickwood.tree.Attribute;
import org.tickwood.tree.Document;
import org.tickwood.tree.Tree;
import org.tickwood.tree.TreeNode;
import org.tickwood.version.BtcppVersion;

/** Finds the one description of a node type, among Java code and the document's models. */
public final class Catalog {
  /** A description, and where it is from. */
  public record Entry(NodeModel model, Origin origin) {}

  private static final Set<Habit> SUBTREE_HABITS =
      Set.of(Habit.INSTANT, Habit.NEVER_SKIPS, Habit.RESUMES, Habit.PASSES_RESULT);

  /** The habits that a file may add to those of code. The others say what the code does. */
  private static final Set<Habit> ADDED_BY_FILES =
      Set.of(Habit.PARALLEL, Habit.REMEMBERS, Habit.SAFE_ON_SUCCESS, Habit.SAFE_ON_FAILURE);

  private final Document document;
  private final Vocabulary vocabulary;
  private final Map<String, Optional<Entry>> known = new HashMap<>();

  public Catalog(Document document, Vocabulary vocabulary) {
    this.document = document;
    this.vocabulary = vocabulary;
  }

  public Entry describe(TreeNode node) {
    if (node.isSubTree()) {
      NodeModel model =
          new NodeModel(
              node.id(),
              Category.SUBTREE,
              List.of(),
              NodeModel.Arity.of(Category.SUBTREE),
              SUBTREE_HABITS,
              Kind.UNSPECIFIED,
              List.of(),
              List.of(),
              List.of(),
              null,
              Span.NOWHERE);
      return new Entry(
          model, document.trees().containsKey(node.id()) ? Origin.BUILT_IN : Origin.UNKNOWN);
    }
    Entry found = find(node.id());
    if (found == null) {
      return new Entry(guess(node), Origin.UNKNOWN);
    }
    return node.children().isEmpty()
        ? found
        : new Entry(found.model().withChildren(node.children().size()), found.origin());
  }

  /** A condition that replaces a safety or live one takes over its kind and its safe result. */
  public Entry describeInPlaceOf(TreeNode original, TreeNode replacement) {
    Entry entry = describe(replacement);
    if (entry.model().category() != Category.CONDITION || replacement.equals(original)) {
      return entry;
    }
    NodeModel replaced = describe(original).model();
    Kind kind =
        Optional.ofNullable(original.attribute(Attributes.KIND))
            .flatMap(stated -> Kind.named(stated.value()))
            .filter(stated -> stated.isStricterThan(replaced.kind()))
            .orElse(replaced.kind());
    if (!kind.isNeverSkipped()) {
      return entry;
    }
    Set<Habit> safeResult = EnumSet.of(Habit.SAFE_ON_SUCCESS, Habit.SAFE_ON_FAILURE);
    safeResult.retainAll(replaced.habits());
    NodeModel duty = NodeModel.of(replaced.id(), Category.CONDITION, List.of(), Span.NOWHERE);
    return new Entry(
        entry.model().supplementedBy(duty.withKind(kind).withHabits(safeResult)), entry.origin());
  }

  public @Nullable Entry find(String id) {
    return known.computeIfAbsent(id, this::lookUp).orElse(null);
  }

  /** Null if the node type is unknown. */
  public @Nullable NodeModel model(String id) {
    Entry entry = find(id);
    return entry == null ? null : entry.model();
  }

  /** Every known node ID. */
  public Set<String> ids() {
    Set<String> ids = new TreeSet<>(vocabulary.builtIn().keySet());
    ids.addAll(vocabulary.registered().keySet());
    ids.addAll(vocabulary.bundled().keySet());
    ids.addAll(document.models().keySet());
    return ids;
  }

  private Optional<Entry> lookUp(String id) {
    NodeModel builtIn = vocabulary.builtIn().get(id);
    NodeModel written = document.models().get(id);
    if (builtIn != null && !isUsersOwn(builtIn)) {
      // An editor's copy of a built-in model says nothing new, unless it was given a stricter kind.
      Kind kind = written == null ? Kind.UNSPECIFIED : written.kind();
      boolean tightens =
          builtIn.category() == Category.CONDITION && kind.isStricterThan(Kind.UNSPECIFIED);
      NodeModel model = tightens ? builtIn.withKind(kind) : builtIn;
      return Optional.of(new Entry(model, Origin.BUILT_IN));
    }
    NodeModel coded = vocabulary.registered().get(id);
    NodeModel bundled = vocabulary.bundled().get(id);
    if (coded == null
        && bundled != null
        && !document.trees().containsKey(id)
        && (written == null
            ? !isUsedAsAnotherLeaf(bundled)
            : written.category() == bundled.category())) {
      coded = bundled;
    }
    if (coded != null) {
      return Optional.of(new Entry(written == null ? coded : merge(coded, written), Origin.JAVA));
    }
    return Optional.ofNullable(written).map(model -> new Entry(asModelled(model), Origin.MODEL));
  }

  /** A program may give a node of its own an ID that only later versions have built in. */
  private boolean isUsersOwn(NodeModel builtIn) {
    BtcppVersion named = vocabulary.versions().btcpp();
    if ((named.isNamed() ? named : BtcppVersion.V3).laterVersionWith(builtIn.id()) == null) {
      return false;
    }

    if (!named.isNamed()) {
      // The reader writes some of the newer nodes in place of old ones, and those are built in.
      boolean isInFormat3 = usesOf(builtIn, Tree::isFormat3).anyMatch(Catalog::isAsWritten);
      if (!isInFormat3 || usesOf(builtIn, tree -> !tree.isFormat3()).findAny().isPresent()) {
        return false;
      }
    }
    return document.models().containsKey(builtIn.id())
        || usesOf(builtIn, tree -> true).anyMatch(use -> hasOnlyOtherPorts(use, builtIn));
  }

  private static boolean isAsWritten(TreeNode use) {
    return use.span().text().contains(use.id());
  }

  private boolean isUsedAsAnotherLeaf(NodeModel bundled) {
    return usesOf(bundled, tree -> true)
        .anyMatch(use -> use.children().isEmpty() && hasOnlyOtherPorts(use, bundled));
  }

  private Stream<TreeNode> usesOf(NodeModel model, Predicate<Tree> searched) {
    return document.trees().values().stream()
        .filter(searched)
        .flatMap(tree -> tree.nodes().stream())
        .filter(node -> !node.isSubTree() && node.id().equals(model.id()));
  }

  private static boolean hasOnlyOtherPorts(TreeNode use, NodeModel model) {
    List<String> own = model.ports().stream().map(PortModel::name).toList();
    List<String> given =
        use.attributes().stream().map(Attribute::name).filter(Attributes::isPortName).toList();
    return !given.isEmpty()
        && given.stream()
            .noneMatch(port -> own.contains(port) || Nearest.to(port, own).isPresent());
  }

  private static NodeModel asModelled(NodeModel model) {
    if (model.category() != Category.CONDITION) {
      return model;
    }
    Set<Habit> habits = EnumSet.of(Habit.INSTANT, Habit.NEVER_SKIPS);
    habits.addAll(model.habits());
    return model.withHabits(habits);
  }

  /**
   * The code says what the node does. The file may add ports, hidden keys, claims, and a stricter
   * kind.
   */
  private NodeModel merge(NodeModel coded, NodeModel written) {
    List<PortModel> ports = new ArrayList<>();
    coded.ports().forEach(port -> ports.add(merge(port, written.port(port.name()))));
    written.ports().stream().filter(port -> coded.port(port.name()) == null).forEach(ports::add);
    Set<Habit> added = EnumSet.copyOf(ADDED_BY_FILES);
    added.retainAll(written.habits());
    NodeModel both = coded.supplementedBy(written.withHabits(added));
    return new NodeModel(
        coded.id(),
        coded.category(),
        ports,
        coded.children(),
        both.habits(),
        both.kind(),
        both.reads(),
        both.writes(),
        both.claims(),
        both.effects(),
        written.span());
  }

  /** Java has no uint16, so the model's number type is kept: it must match its neighbours'. */
  private PortModel merge(PortModel coded, @Nullable PortModel written) {
    if (written == null) {
      return coded;
    }
    ValueType.Form form = vocabulary.types().named(coded.type()).form();
    boolean sameSort =
        (form == ValueType.Form.INTEGER || form == ValueType.Form.REAL)
            && form == vocabulary.types().named(written.type()).form();
    String byDefault = coded.defaultValue() != null ? coded.defaultValue() : written.defaultValue();
    return new PortModel(
        coded.name(),
        coded.direction(),
        sameSort ? written.type() : coded.type(),
        byDefault,
        written.description(),
        coded.role());
  }

  private static NodeModel guess(TreeNode node) {
    Category category = node.category();
    if (category == null
        && node.children().isEmpty()
        && Declarations.OF_CONDITIONS.stream().anyMatch(name -> node.attribute(name) != null)) {
      category = Category.CONDITION;
    } else if (category == null) {
      category =
          node.children().isEmpty()
              ? Category.ACTION
              : node.children().size() == 1 ? Category.DECORATOR : Category.CONTROL;
    }
    List<PortModel> ports =
        node.attributes().stream()
            .map(Attribute::name)
            .filter(Attributes::isPortName)
            .map(name -> PortModel.of(name, Direction.UNKNOWN, ""))
            .toList();
    return asModelled(NodeModel.of(node.id(), category, ports, Span.NOWHERE));
  }
}
