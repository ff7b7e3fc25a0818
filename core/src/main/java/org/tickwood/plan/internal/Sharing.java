package org.tickwood.plan.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;

/** How the children of one Parallel use one key. */
public final class Sharing {
  /**
   * One child's accesses to the key, in document order.
   *
   * @param unknown those through ports that no model declares
   */
  public record Part(
      PlanNode child, List<Access> reads, List<Access> writes, List<Access> unknown) {
    public boolean mayRead() {
      return !reads.isEmpty();
    }

    public boolean mayWrite() {
      return !writes.isEmpty();
    }

    /** Its first write, else its first read, else its first access. */
    public Access example() {
      return (mayWrite() ? writes : mayRead() ? reads : unknown).get(0);
    }
  }

  private final PlanNode parallel;
  private final Key key;
  private final List<Part> parts;
  private final List<Part> writers;
  private final List<Part> exposedReaders;

  Sharing(PlanNode parallel, Key key, List<Part> parts) {
    this.parallel = parallel;
    this.key = key;
    this.parts = List.copyOf(parts);
    writers = select(Part::mayWrite);
    int count = writers.size();
    exposedReaders = select(part -> part.mayRead() && count > (part.mayWrite() ? 1 : 0));
  }

  private List<Part> select(Predicate<Part> wanted) {
    List<Part> selected = new ArrayList<>(parts);
    selected.removeIf(wanted.negate());
    return List.copyOf(selected);
  }

  public PlanNode parallel() {
    return parallel;
  }

  public Key key() {
    return key;
  }

  /** One for each child that uses the key, in order. */
  public List<Part> parts() {
    return parts;
  }

  /** The children that may write the key. */
  public List<Part> writers() {
    return writers;
  }

  /** The children that may read what another child writes. */
  public List<Part> exposedReaders() {
    return exposedReaders;
  }

  public boolean isWriteWrite() {
    return writers.size() > 1;
  }

  public boolean isReadWrite() {
    return !exposedReaders.isEmpty();
  }

  public boolean isConflict() {
    return isWriteWrite() || isReadWrite();
  }

  /** The key as the Parallel's own tree names it, without an {@code @} if any child does. */
  public String name() {
    String name = key.name();
    for (int i = 0; i < parts.size() && (i == 0 || name.startsWith("@")); i++) {
      name = parts.get(i).example().nameAt(parallel);
    }
    return name;
  }
}
