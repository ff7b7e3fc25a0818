package org.tickwood.node;

/**
 * A {@link LongAction} that also implements this is saved with its instance, and goes on from where
 * it was. Any other action that was running starts again.
 */
public interface Resumable {

  /** Writes what the action's fields hold. It is called while the action is running or stopping. */
  void save(SavedFields state);

  /**
   * Reads that back into a new object, whose {@code start} is not called. Only set fields here,
   * since the file may yet be refused. Anything in the world that must be commanded again belongs
   * in the next call of {@code running}.
   */
  void restore(SavedFields state);
}
