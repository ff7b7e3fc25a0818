package org.tickwood.model;

import java.util.Collection;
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
        null,
        span);
  }

  public NodeModel withHabits(Set<Habit> others) {
    return new NodeModel(id, category, ports, children, others, kind, reads, writes, effects, span);
  }

  public NodeModel withKind(Kind other) {
    return other == kind
        ? this
        : new NodeModel(id, category, ports, children, habits, other, reads, writes, effects, span);
  }

  /**
   * This model, with what another of the same node declares besides: the stricter kind, habits,
   * hidden keys and effects. Editors write palettes without those, which must not erase them.
   */
  public NodeModel supplementedBy(NodeModel other) {
    boolean takesKind =
        other.kind != Kind.UNSPECIFIED
            && (kind == Kind.UNSPECIFIED || other.kind.isStricterThan(kind));
    return new NodeModel(
        id,
        takesKind && category == Category.ACTION ? other.category : category,
        ports,
        children,
        Set.copyOf(union(habits, other.habits)),
        takesKind ? other.kind : kind,
        union(reads, other.reads),
        union(writes, other.writes),
        effects != null ? effects : other.effects,
        span);
  }

  private static <T> List<T> union(Collection<T> first, Collection<T> second) {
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
