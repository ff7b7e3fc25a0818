package org.tickwood.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.source.Span;

/**
 * The shape of a node type, from a {@code <TreeNodesModel>} or from its Java code.
 *
 * @param reads keys that the node reads and its ports do not show; XML {@code _reads="a;b"}
 * @param writes the same for writes; XML {@code _writes}
 * @param claims what this action commands, such as the wheels; XML {@code _claims}
 * @param effects why this condition may have side effects, if it may; XML {@code _allow_effects}
 * @param span the model's entry, or {@link Span#NOWHERE}
 */
public record NodeModel(
    String id,
    Category category,
    List<PortModel> ports,
    Arity children,
    Set<Habit> habits,
    Kind kind,
    List<String> reads,
    List<String> writes,
    List<String> claims,
    @Nullable String effects,
    Span span) {

  /** How many children a node takes. */
  public record Arity(int least, int most) {
    public static Arity of(Category category) {
      return switch (category) {
        case CONTROL -> new Arity(1, Integer.MAX_VALUE);
        case DECORATOR -> new Arity(1, 1);
        case ACTION, CONDITION, SUBTREE -> new Arity(0, 0);
      };
    }
  }

  public NodeModel {
    ports = List.copyOf(ports);
    habits = Set.copyOf(habits);
    reads = List.copyOf(reads);
    writes = List.copyOf(writes);
    claims = claims.isEmpty() ? List.of() : claims.stream().distinct().toList();
  }

  /**
   * Whether a text is one word. A list or a {@code {key}} taken for a name would match no other
   * claim.
   */
  public static boolean isClaim(String text) {
    return !text.isEmpty()
        && text.chars()
            .noneMatch(each -> Character.isWhitespace(each) || ";,{}".indexOf(each) >= 0);
  }

  /** A model that declares its ports and nothing more. */
  public static NodeModel of(String id, Category category, List<PortModel> ports, Span span) {
    return new NodeModel(
        id,
        category,
        ports,
        Arity.of(category),
        Set.of(),
        Kind.UNSPECIFIED,
        List.of(),
        List.of(),
        List.of(),
        null,
        span);
  }

  public NodeModel withHabits(Set<Habit> others) {
    return new NodeModel(
        id, category, ports, children, others, kind, reads, writes, claims, effects, span);
  }

  public NodeModel withPorts(List<PortModel> others) {
    return new NodeModel(
        id, category, others, children, habits, kind, reads, writes, claims, effects, span);
  }

  /** The model of one use, in which each {@link PortModel#PER_CHILD} port is spelt out. */
  public NodeModel withChildren(int count) {
    if (count == 0 || ports.stream().noneMatch(port -> port.name().endsWith(PortModel.PER_CHILD))) {
      return this;
    }
    List<PortModel> all = new ArrayList<>();
    for (PortModel port : ports) {
      boolean isPerChild = port.name().endsWith(PortModel.PER_CHILD);
      for (int child = 1; child <= (isPerChild ? count : 1); child++) {
        all.add(
            new PortModel(
                port.name().replace(PortModel.PER_CHILD, "_" + child),
                port.direction(),
                port.type(),
                port.defaultValue(),
                port.description(),
                port.role()));
      }
    }
    return withPorts(all);
  }

  public NodeModel withKind(Kind other) {
    return other == kind
        ? this
        : new NodeModel(
            id, category, ports, children, habits, other, reads, writes, claims, effects, span);
  }

  /**
   * This model, with what another of the same node declares and it does not: a kind or a stricter
   * one, habits, hidden keys, claims, effects and ports. Editors write palettes with nothing but
   * ports, which must not erase the rest. An action that the other calls safety or live is a
   * condition.
   */
  public NodeModel supplementedBy(NodeModel other) {
    boolean takesKind =
        other.kind != Kind.UNSPECIFIED
            && (kind == Kind.UNSPECIFIED || other.kind.isStricterThan(kind));
    boolean mustBeWatched = takesKind && other.kind.isNeverSkipped();
    return new NodeModel(
        id,
        mustBeWatched && category == Category.ACTION ? Category.CONDITION : category,
        ports.isEmpty() ? other.ports : ports,
        children,
        habitsWith(other.habits),
        takesKind ? other.kind : kind,
        union(reads, other.reads),
        union(writes, other.writes),
        union(claims, other.claims),
        effects != null ? effects : other.effects,
        span);
  }

  /** Each topic is taken whole from one side, since two sides may contradict each other. */
  private Set<Habit> habitsWith(Set<Habit> others) {
    Set<Habit> joined = new HashSet<>(habits);
    for (Habit habit : others) {
      if (habits.stream().noneMatch(own -> topicOf(own) == topicOf(habit))) {
        joined.add(habit);
      }
    }
    return joined;
  }

  private enum Topic {
    OVERLAP,
    MEMORY,
    SAFE_RESULT,
    TICKING
  }

  private static Topic topicOf(Habit habit) {
    return switch (habit) {
      case PARALLEL -> Topic.OVERLAP;
      case REMEMBERS -> Topic.MEMORY;
      case SAFE_ON_SUCCESS, SAFE_ON_FAILURE -> Topic.SAFE_RESULT;
      default -> Topic.TICKING;
    };
  }

  private static List<String> union(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }

  public boolean has(Habit habit) {
    return habits.contains(habit);
  }

  public @Nullable PortModel port(String name) {
    for (PortModel port : ports) {
      if (port.name().equals(name)) {
        return port;
      }
    }
    return null;
  }
}
