package org.tickwood.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.tickwood.model.Status;

/**
 * A node of a random tree, in terms of the root's keys. It shares no code with the engine: {@link
 * SpecXml} hides the keys behind remaps, and {@link NaiveModel} runs it.
 *
 * @param in the key that it reads, or {@link #NONE}
 * @param out the key that it writes when ticked
 * @param haltOut the key that it writes when halted
 * @param first a Work's statuses in base 3, a Timeout's time, a Guard's limit, a subtree's shift,
 *     or a Parallel's {@code success_count}
 * @param second a Parallel's {@code failure_count}
 */
record Spec(
    int id,
    Spec.Sort sort,
    int in,
    int out,
    int haltOut,
    int first,
    int second,
    List<Spec> children) {
  static final int KEYS = 6;
  static final int NONE = -1;

  /** By key. {@code sum} is a registered function. */
  static final List<String> MERGES = List.of("max", "mean", "min", "sum", "mean", "max");

  enum Sort {
    WORK,
    SCRIPT,
    SEQUENCE,
    /** A ReactiveSequence of a test of the key and the child. */
    GUARD,
    TIMEOUT,
    /** The child, with an {@code _onHalted} script. */
    HOOK,
    SUBTREE,
    PARALLEL
  }

  /** A Parallel with all sorts of nodes below it. */
  static Spec random(long seed, boolean withHooks) {
    return new Maker(new Random(seed), withHooks).make(Sort.PARALLEL, 4);
  }

  Stream<Spec> andBelow() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Spec::andBelow));
  }

  boolean mayWrite(int key) {
    return andBelow().anyMatch(node -> node.out == key || node.haltOut == key);
  }

  boolean merges(int key) {
    return sort == Sort.PARALLEL && children.stream().filter(it -> it.mayWrite(key)).count() > 1;
  }

  boolean hasConflictOver(int key) {
    return children.stream().anyMatch(child -> child.mayWrite(key))
        && children.stream()
                .filter(
                    child -> child.mayWrite(key) || child.andBelow().anyMatch(it -> it.in == key))
                .count()
            > 1;
  }

  /** What a Work gives in its nth call. */
  Status status(int call) {
    int digit = first / (int) Math.pow(3, call % 8) % 3;
    return digit > 0 ? Status.RUNNING : (id + call) % 5 == 0 ? Status.FAILURE : Status.SUCCESS;
  }

  /** What a Work writes. It depends on all that the Work knows, and is seldom exact in binary. */
  double value(double read, int call) {
    return (read * 0.7 + id * 37.1 + call * 11.3) % 1000;
  }

  private static final class Maker {
    private final Random random;
    private final List<Sort> branches = new ArrayList<>(List.of(Sort.values()));
    private int ids;

    Maker(Random random, boolean withHooks) {
      this.random = random;
      branches.add(Sort.PARALLEL);
      branches.add(Sort.TIMEOUT);
      branches.removeIf(sort -> sort == Sort.SCRIPT || (sort == Sort.HOOK && !withHooks));
    }

    Spec make(Sort sort, int depth) {
      int id = ++ids;
      int in = random.nextInt(KEYS);
      return switch (sort) {
        case WORK ->
            new Spec(
                id, sort, in, target(in, 2), target(in, 2), random.nextInt(6561), 0, List.of());
        case SCRIPT -> new Spec(id, sort, in, target(in, 1), NONE, 0, 0, List.of());
        case GUARD ->
            new Spec(id, sort, in, NONE, NONE, 200 + random.nextInt(800), 0, below(1, depth));
        case HOOK -> new Spec(id, sort, in, NONE, target(in, 1), 0, 0, below(1, depth));
        case SEQUENCE -> plain(id, sort, 0, 0, below(2, depth));
        case TIMEOUT -> plain(id, sort, 50 * (1 + random.nextInt(4)), 0, below(1, depth));
        case SUBTREE -> plain(id, sort, random.nextInt(3), 0, below(1, depth));
        case PARALLEL -> {
          int count = 2 + random.nextInt(3);
          yield plain(
              id, sort, count - random.nextInt(2), 1 + random.nextInt(2), below(count, depth));
        }
      };
    }

    private static Spec plain(int id, Sort sort, int first, int second, List<Spec> children) {
      return new Spec(id, sort, NONE, NONE, NONE, first, second, children);
    }

    /** Data mostly flows to higher keys, since a cycle through a merged key is refused. */
    private int target(int in, int oneIn) {
      if (random.nextInt(oneIn) != 0) {
        return NONE;
      }
      if (random.nextInt(16) == 0) {
        return random.nextInt(KEYS);
      }
      return in == KEYS - 1 ? NONE : in + 1 + random.nextInt(KEYS - 1 - in);
    }

    private List<Spec> below(int count, int depth) {
      List<Spec> children = new ArrayList<>();
      while (children.size() < count) {
        Sort leaf = random.nextInt(4) == 0 ? Sort.SCRIPT : Sort.WORK;
        boolean ends = random.nextInt(depth + 1) <= 1;
        children.add(make(ends ? leaf : branches.get(random.nextInt(branches.size())), depth - 1));
      }
      return children;
    }
  }
}
