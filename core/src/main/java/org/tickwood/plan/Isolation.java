package org.tickwood.plan;

import java.util.Map;
import java.util.Set;

/**
 * What a Parallel says about keys that its children share.
 *
 * @param merges the name of the merge function for each key
 */
public record Isolation(Isolation.Policy policy, Map<Key, String> merges) {
  public static final Set<String> STANDARD_MERGES = Set.of("min", "max", "mean", "equal");

  static final Isolation UNSTATED = new Isolation(Policy.CONFLICT_FREE, Map.of());

  public boolean isSnapshot() {
    return policy == Policy.SNAPSHOT;
  }

  /** The values of {@code _isolation}. */
  public enum Policy {
    /** None is given, so no key may be shared. */
    CONFLICT_FREE,
    SNAPSHOT,
    ORDERED
  }
}
