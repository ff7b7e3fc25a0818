package org.tickwood.engine.ticking;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.tickwood.plan.Access;
import org.tickwood.plan.Key;
import org.tickwood.plan.Plan;
import org.tickwood.text.Nearest;
import org.tickwood.text.Typos;

/**
 * Judges the keys and events that a host names and the tree does not. Such a name is allowed, since
 * a script in an entry may read it, and one host may serve several trees. But one that is nearly a
 * known name is a mistake.
 */
public final class HostNames {
  /** A host that makes up names without end must not fill the heap. */
  private static final int MOST_JUDGED = 10_000;

  private final List<String> keys;
  private final Typos keyTypos;
  private final Set<String> events = new HashSet<>();
  private final Typos eventTypos;

  /** By name, the keys of subtrees that are read but that nothing gives a value. */
  private final Map<String, Key> notPassed = new HashMap<>();

  private final boolean readsAnyKey;
  private final Set<String> judgedKeys = ConcurrentHashMap.newKeySet();
  private final Set<String> judgedEvents = ConcurrentHashMap.newKeySet();

  HostNames(Plan plan) {
    keys = plan.scopes().get(0).keys().stream().map(Key::name).toList();
    keyTypos = new Typos(keys);
    plan.nodes().forEach(node -> events.addAll(node.evaluation().cacheEvents()));
    eventTypos = new Typos(events);
    List<Access> accesses = plan.root().subtreeAccesses();
    readsAnyKey = accesses.stream().anyMatch(access -> access.key() == null && access.reads());
    Set<Key> unwritten = new HashSet<>(plan.keys());
    accesses.stream().filter(Access::writes).map(Access::key).forEach(unwritten::remove);
    for (Key key : plan.keys()) {
      if (key.scope().owner() != null && key.initialValue() == null && unwritten.contains(key)) {
        notPassed.putIfAbsent(key.name(), key);
      }
    }
  }

  /** Warns, once for each program, if a write of a key that the plan lacks looks like a mistake. */
  void checkKey(String name) {
    if (isNew(judgedKeys, name)) {
      mistakeIn(name).ifPresent(advice -> Log.warn(unknown(name) + advice, null));
    }
  }

  /** The same for an event. */
  void checkEvent(String name) {
    if (!events.contains(name) && isNew(judgedEvents, name)) {
      eventTypos
          .meantBy(name)
          .ifPresent(
              meant ->
                  Log.warn("no _cache_on has the event '" + name + "'" + didYouMean(meant), null));
    }
  }

  /** A signal must not be lost, so it takes an unknown key only if a script may yet read it. */
  void requireSignal(String name) {
    if (!readsAnyKey || mistakeIn(name).isPresent()) {
      throw refusal(name);
    }
  }

  /** The error for a key that the root blackboard must have, and does not. */
  public IllegalArgumentException refusal(String name) {
    String advice =
        mistakeIn(name)
            .or(() -> Nearest.to(name, keys).map(HostNames::didYouMean))
            .orElse("; if the tree is not meant to use it, declare it with Loader.entry");
    return new IllegalArgumentException(unknown(name) + advice);
  }

  private Optional<String> mistakeIn(String name) {
    Key inner = notPassed.get(name);
    return inner == null
        ? keyTypos.meantBy(name).map(HostNames::didYouMean)
        : Optional.of(
            "; the subtree %s has its own, so pass it there with %s=\"{%s}\""
                .formatted(inner.scope().path(), name, name));
  }

  private static boolean isNew(Set<String> judged, String name) {
    return !judged.contains(name) && judged.size() < MOST_JUDGED && judged.add(name);
  }

  private static String unknown(String name) {
    return "the root blackboard has no key '" + name + "'";
  }

  private static String didYouMean(String meant) {
    return "; did you mean '" + meant + "'?";
  }
}
