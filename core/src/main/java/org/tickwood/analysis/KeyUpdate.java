package org.tickwood.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.internal.KeyIndex;
import org.tickwood.plan.internal.Sharing;
import org.tickwood.script.Script;

/** A read of a key whose value may flow, through any other keys, into a write of the same key. */
public record KeyUpdate(Access read, Access write) {
  /** A read, and the read of the key itself that its value may have come from. */
  private record Trail(Access read, Access origin) {}

  /** The first within one child of a Parallel. */
  public static Optional<KeyUpdate> firstIn(Sharing.Part part, Key key, KeyIndex index) {
    Flows flows = new Flows();
    Deque<Trail> open = new ArrayDeque<>();
    part.reads().stream()
        .filter(flows::seesOldValue)
        .forEach(read -> open.add(new Trail(read, read)));
    Set<Key> reached = new HashSet<>();
    while (!open.isEmpty()) {
      Trail trail = open.remove();
      for (Access write : flows.takeWritesFedBy(trail.read())) {
        Key target = write.key();
        if (key.equals(target)) {
          return Optional.of(new KeyUpdate(trail.origin(), write));
        }
        if (target != null && reached.add(target)) {
          index
              .reads(target, part.child())
              .forEach(read -> open.add(new Trail(read, trail.origin())));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Which writes of a node depend on which of its reads. An input port feeds every output port, and
   * a script's read feeds the assignments of its statement.
   */
  private static final class Flows {
    private final Set<PlanNode> studied = new HashSet<>();
    private final IdentityHashMap<Access, List<Access>> fed = new IdentityHashMap<>();
    private final Set<Access> afterOwnWrite = Collections.newSetFromMap(new IdentityHashMap<>());

    /** In {@code x = 1; x += 1} the old value plays no part. */
    boolean seesOldValue(Access read) {
      study(read.node());
      return !afterOwnWrite.contains(read);
    }

    /** Each write is given only once, so that the search is linear. */
    List<Access> takeWritesFedBy(Access read) {
      study(read.node());
      List<Access> writes = Objects.requireNonNull(fed.get(read));
      List<Access> taken = List.copyOf(writes);
      writes.clear();
      return taken;
    }

    private void study(PlanNode node) {
      if (!studied.add(node)) {
        return;
      }
      List<Access> outputs = new ArrayList<>();
      Map<String, List<Access>> byAttribute =
          node.accesses().stream()
              .collect(Collectors.groupingBy(Access::via, LinkedHashMap::new, Collectors.toList()));
      for (List<Access> accesses : byAttribute.values()) {
        PlannedScript script = accesses.get(0).script();
        if (script != null) {
          study(script.script(), accesses);
        } else {
          accesses.forEach(access -> join(access, outputs));
        }
      }
    }

    /** Accesses are in the order of evaluation, so a statement ends with its last assignment. */
    private void study(Script script, List<Access> accesses) {
      Iterator<Long> assignments =
          script.statements().stream()
              .map(statement -> new Script(script.text(), List.of(statement)).uses())
              .map(uses -> uses.stream().filter(Script.Use::writes).count())
              .filter(count -> count > 0)
              .iterator();
      Set<String> assigned = new HashSet<>();
      List<Access> writes = new ArrayList<>();
      long wanted = 0;
      for (Access access : accesses) {
        if (writes.size() == wanted) {
          writes = new ArrayList<>();
          wanted = assignments.hasNext() ? assignments.next() : -1;
        }
        join(access, writes);
        if (access.writes()) {
          assigned.add(access.name());
        } else if (assigned.contains(access.name())) {
          afterOwnWrite.add(access);
        }
      }
    }

    private void join(Access access, List<Access> writes) {
      if (access.writes()) {
        writes.add(access);
      } else {
        fed.put(access, writes);
      }
    }
  }
}
