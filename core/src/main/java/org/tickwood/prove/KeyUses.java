package org.tickwood.prove;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tickwood.model.PortModel;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.PlanNode;
import org.tickwood.plan.Wire;

/** Who may write each key of a plan: its nodes, the host, or both. */
final class KeyUses {
  private final Map<Key, List<Access>> accesses = new HashMap<>();
  private final List<PlanNode> writersOfAnyKey = new ArrayList<>();

  KeyUses(Plan plan) {
    for (Access access : plan.root().subtreeAccesses()) {
      if (access.key() != null) {
        accesses.computeIfAbsent(access.key(), first -> new ArrayList<>()).add(access);
      } else if (access.writes()) {
        writersOfAnyKey.add(access.node());
      }
    }
  }

  /**
   * A port of unknown direction may write. A list that is consumed in place stays the same list.
   */
  static boolean mayWrite(Access access) {
    Wire wire = access.node().wire(access.via());
    return !access.reads() && (wire == null || wire.port().role() != PortModel.Role.LIST);
  }

  List<PlanNode> writers(Key key) {
    return Stream.concat(
            of(key).stream().filter(KeyUses::mayWrite).map(Access::node), writersOfAnyKey.stream())
        .distinct()
        .toList();
  }

  List<PlanNode> readers(Key key) {
    return of(key).stream().filter(access -> !access.writes()).map(Access::node).toList();
  }

  /** Whether the host can reach the key at all. */
  static boolean isInRoot(Key key) {
    return key.scope().parent() == null;
  }

  /** Whether the host declared the key, or the tree is not known to write it. */
  boolean isHosts(Key key) {

    return isInRoot(key) && (key.isHosts() || !isWritten(key));
  }

  boolean isWritten(Key key) {
    return of(key).stream().anyMatch(access -> access.writes() && mayWrite(access));
  }

  List<Access> of(Key key) {
    return accesses.getOrDefault(key, List.of());
  }
}
