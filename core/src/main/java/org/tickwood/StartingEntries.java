package org.tickwood;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.tickwood.engine.ticking.Log;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.plan.ValueTypes;
import org.tickwood.text.Typos;

/** What a loader puts in the root blackboard of each instance. */
final class StartingEntries {
  private record PerInstance(Class<?> type, Supplier<?> create) {}

  private final Map<String, Object> entries = new LinkedHashMap<>();

  void share(String key, Object value) {
    entries.put(key, Objects.requireNonNull(value, "an entry cannot hold null"));
  }

  void makeForEach(String key, Class<?> type, Supplier<?> create) {
    entries.put(key, new PerInstance(type, create));
  }

  /** As a plan takes them: a value, or just its type. */
  Map<String, Object> forPlan(ValueTypes types) {
    Map<String, Object> planned = new LinkedHashMap<>(entries);
    planned.replaceAll(
        (key, value) -> value instanceof PerInstance own ? types.of(own.type()) : value);
    return planned;
  }

  Map<String, Supplier<?>> suppliers() {
    Map<String, Supplier<?>> suppliers = new LinkedHashMap<>();
    entries.forEach(
        (key, value) -> {
          if (value instanceof PerInstance own) {
            suppliers.put(key, own.create());
          }
        });
    return Collections.unmodifiableMap(suppliers);
  }

  void requireImmutable(ValueTypes types) {
    entries.forEach(
        (key, value) -> {
          Object part =
              value instanceof PerInstance ? null : types.immutability().mutablePartOf(value);
          if (part != null) {
            throw new IllegalArgumentException(
                ("the entry '%s' would give one mutable %s to every instance; give each its own with"
                        + " Loader.entryPerInstance or, if objects of this class never change, say"
                        + " so with Nodes.immutable")
                    .formatted(key, part.getClass().getTypeName()));
          }
        });
  }

  /** Warns of each entry that the tree does not use, beside a like-named one without a value. */
  void warnOfTypos(Plan plan) {
    if (entries.isEmpty()) {
      return;
    }
    List<Key> keys = List.copyOf(plan.scopes().get(0).keys());
    Set<Key> unused = new HashSet<>(keys);
    plan.root().subtreeAccesses().forEach(access -> unused.remove(access.key()));
    Typos unset =
        new Typos(keys.stream().map(Key::name).filter(name -> !entries.containsKey(name)).toList());
    for (Key key : keys) {
      if (unused.contains(key) && entries.containsKey(key.name())) {
        unset
            .meantBy(key.name())
            .map(
                meant ->
                    "the tree does not use the entry '%s'; did you mean '%s'?"
                        .formatted(key, meant))
            .ifPresent(message -> Log.warn(message, null));
      }
    }
  }
}
