package org.tickwood.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Kind;
import org.tickwood.model.Status;

/**
 * What a tree says about when a condition is evaluated. Times are in milliseconds.
 *
 * @param kind the model's kind, as tightened by this use
 * @param cacheMillis {@code _cache_ms}, or {@link #NONE}
 * @param cacheEvents the events of {@code _cache_on}
 * @param cacheKeys its keys
 * @param async null unless there is an {@code _async_ms}
 */
public record Evaluation(
    Kind kind,
    long cacheMillis,
    List<String> cacheEvents,
    List<Key> cacheKeys,
    @Nullable Async async) {
  public static final long NONE = -1;

  static final Evaluation PLAIN =
      new Evaluation(Kind.UNSPECIFIED, NONE, List.of(), List.of(), null);

  /**
   * Evaluation off the tick thread.
   *
   * @param drifting the inputs of {@code _may_drift}, whose change does not end a result
   */
  public record Async(long periodMillis, long maxAgeMillis, Status ifStale, List<Key> drifting) {}

  Evaluation withDrifting(List<Key> keys) {
    return async == null
        ? this
        : new Evaluation(
            kind,
            cacheMillis,
            cacheEvents,
            cacheKeys,
            new Async(async.periodMillis, async.maxAgeMillis, async.ifStale, keys));
  }

  /** Whether {@code _cache_ms} or {@code _cache_on} is given. */
  public boolean hasCacheAttribute() {
    return cacheMillis != NONE || !cacheEvents.isEmpty() || !cacheKeys.isEmpty();
  }
}
