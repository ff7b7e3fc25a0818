package org.tickwood.engine.placement;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.engine.blackboard.Slot;
import org.tickwood.engine.ticking.Snapshot;
import org.tickwood.plan.Key;

/**
 * What the Parallels above a node impose on it.
 *
 * @param copies the private slots that the innermost of them gives this branch
 * @param snapshots outermost first
 */
public record EnclosingParallels(
    @Nullable EnclosingParallels outer,
    Map<Key, Slot> copies,
    List<Snapshot> snapshots,
    List<RunTimeKeyCheck> watches) {
  public static final EnclosingParallels NONE =
      new EnclosingParallels(null, Map.of(), List.of(), List.of());

  /** The private slot that stands for a key here, if there is one. */
  @Nullable Slot copyOf(Key key) {
    Slot copy = copies.get(key);
    return copy != null || outer == null ? copy : outer.copyOf(key);
  }
}
