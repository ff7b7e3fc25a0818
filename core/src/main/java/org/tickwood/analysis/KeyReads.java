package org.tickwood.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Habit;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;
import org.tickwood.prove.QuickSearches;
import org.tickwood.text.Words;

/** Picks the reads of a plan for which it is not plain that a write comes first. */
public final class KeyReads {
  private KeyReads() {}

  /** For each key that the tree writes and the host does not. */
  public static List<QuickSearches.Reads> doubtful(Plan plan, StoredValues stores) {
    Map<Key, List<Access>> byKey = new LinkedHashMap<>();
    for (Access access : plan.root().subtreeAccesses()) {
      Key key = access.key();
      if (key != null && !key.isHosts() && stores.supply(key) && !isGivenByCaller(plan, key)) {
        byKey.computeIfAbsent(key, first -> new ArrayList<>()).add(access);
      }
    }
    List<QuickSearches.Reads> all = new ArrayList<>();
    byKey.forEach((key, accesses) -> doubtful(key, accesses).ifPresent(all::add));
    return all;
  }

  private static Optional<QuickSearches.Reads> doubtful(Key key, List<Access> accesses) {
    NavigableSet<Integer> writers = new TreeSet<>();
    accesses.stream().filter(Access::writes).forEach(write -> writers.add(write.node().uid()));
    if (writers.isEmpty()) {
      return Optional.empty();
    }
    QuickSearches.Reads reads =
        new QuickSearches.Reads(key, new ArrayList<>(), new HashSet<>(), new HashSet<>());
    Access latestWrite = null;
    for (Access access : accesses) {
      if (access.writes()) {
        latestWrite = access;
        if (produces(access)) {
          reads.producers().add(access.node());
        }
      } else if (!access.reads() || tests(access, writers)) {
        reads.testers().add(access.node());
      } else if (isNeed(access) && !plainlyPrecedes(latestWrite, access)) {
        reads.needs().add(access);
      }
    }
    return reads.needs().isEmpty() ? Optional.empty() : Optional.of(reads);
  }

  /**
   * Whether a read copes with an empty entry: it is a question, or its failure leads to a writer.
   */
  private static boolean tests(Access read, NavigableSet<Integer> writers) {
    Wire wire = read.node().wire(read.via());
    if (read.script() != null || read.node().origin() == PlanNode.Origin.BUILT_IN) {
      return wire != null && wire.port().role() == PortModel.Role.WATCHED_KEY;
    }
    PlanNode child = read.node();
    for (PlanNode parent = child.parent();
        parent != null;
        child = parent, parent = parent.parent()) {
      Integer later = writers.higher(child.lastUid());
      if (parent.has(Habit.ADVANCES_ON_FAILURE) && later != null && later <= parent.lastUid()) {
        return true;
      }
    }
    return read.node().isCondition();
  }

  /** Whether the tree itself names the key, and the node does not keep its own state there. */
  private static boolean isNeed(Access read) {
    boolean isUpdatedInPlace =
        read.script() == null
            && read.node().accesses().stream()
                .anyMatch(
                    it ->
                        it.writes() && it.script() == null && Objects.equals(it.key(), read.key()));
    return read.node().written().attribute(read.via()) != null
        && (read.node().wire(read.via()) != null || read.script() != null)
        && !isUpdatedInPlace;
  }

  private static boolean isGivenByCaller(Plan plan, Key key) {
    NodeModel model = plan.document().subtreeModels().get(key.scope().tree().id());
    PortModel port = model == null || key.scope().owner() != null ? null : model.port(key.name());
    return port != null && port.direction().reads();
  }

  /** Whether this is the output by which a leaf of the user's delivers what it was asked for. */
  public static boolean produces(Access write) {
    PlanNode node = write.node();
    Wire wire = node.wire(write.via());
    return wire != null
        && wire.port().direction() == PortModel.Direction.OUTPUT
        && node.origin() != PlanNode.Origin.BUILT_IN
        && node.children().isEmpty()
        && !Words.nameAnOutcome(write.via())
        && node.accesses().stream().filter(it -> Objects.equals(it.key(), write.key())).count()
            == 1;
  }

  /** Spares the search in the usual case, where only sequences lie between the two. */
  private static boolean plainlyPrecedes(@Nullable Access write, Access read) {
    if (write == null || write.node().contains(read.node())) {
      return false;
    }
    PlanNode node = write.node();
    while (!node.contains(read.node())) {
      PlanNode parent = Objects.requireNonNull(node.parent());
      if (!node.hooks().isEmpty()
          || !(parent.has(Habit.ADVANCES_ON_SUCCESS) || parent.written().isSubTree())) {
        return false;
      }
      node = parent;
    }
    return true;
  }
}
