package org.tickwood.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.KeyIndex;
import org.tickwood.plan.Sharing;
import org.tickwood.plan.Wire;

/** A read of a key whose value may flow, through any other keys, into a write of the same key. */
record Update(Access read, Access write) {
  /** A read, and the read of the key itself that its value may have come from. */
  private record Flow(Access read, Access origin) {}

  /** The first within one child of a Parallel. */
  static Optional<Update> firstIn(Sharing.Part part, Key key, KeyIndex index) {
    Deque<Flow> open = new ArrayDeque<>();
    part.reads().stream()
        .filter(read -> !followsOwnWrite(read))
        .forEach(read -> open.add(new Flow(read, read)));
    Set<Key> reached = new HashSet<>();
    while (!open.isEmpty()) {
      Flow flow = open.remove();
      for (Access write : writesFedBy(flow.read())) {
        Key target = write.key();
        if (key.equals(target)) {
          return Optional.of(new Update(flow.origin(), write));
        }
        if (target != null && reached.add(target)) {
          index
              .reads(target, part.child())
              .forEach(read -> open.add(new Flow(read, flow.origin())));
        }
      }
    }
    return Optional.empty();
  }

  /** In {@code x = 1; x += 1} the old value plays no part. */
  private static boolean followsOwnWrite(Access read) {
    return isInScript(read)
        && read.node().accesses().stream()
            .takeWhile(access -> !access.equals(read))
            .anyMatch(
                access ->
                    access.writes()
                        && access.via().equals(read.via())
                        && Objects.equals(access.key(), read.key()));
  }

  /** A script's read feeds its later assignments. An input port feeds all the node's outputs. */
  private static List<Access> writesFedBy(Access read) {
    Stream<Access> accesses = read.node().accesses().stream();
    Stream<Access> fed =
        isInScript(read)
            ? accesses
                .dropWhile(access -> !access.equals(read))
                .filter(access -> access.via().equals(read.via()))
            : accesses.filter(access -> !isInScript(access));
    return fed.filter(Access::writes).toList();
  }

  private static boolean isInScript(Access access) {
    Wire wire = access.node().wire(access.via());
    return wire != null
        ? wire.script() != null
        : access.node().hooks().keySet().stream()
            .anyMatch(hook -> hook.attribute().equals(access.via()));
  }
}
