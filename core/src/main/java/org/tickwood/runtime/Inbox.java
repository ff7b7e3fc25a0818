package org.tickwood.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Key;
import org.tickwood.plan.ValueType;

/**
 * What other threads have posted for one agent since its last tick. Writes to one key replace each
 * other, so it never holds more than one value a key however long the tick is in coming.
 */
public final class Inbox {
  private final Context owner;
  private final Map<String, Object> writes = new LinkedHashMap<>();
  private final Set<String> events = new LinkedHashSet<>();
  private final Set<String> invalidated = new LinkedHashSet<>();
  private final List<Consumer<Context>> landings = new ArrayList<>();

  /** Signals that are up and that no tick has seen, and whether each is to drop afterwards. */
  private final Map<String, Boolean> latched = new LinkedHashMap<>();

  private volatile @Nullable Thread sleeper;

  Inbox(Context owner) {
    this.owner = owner;
  }

  /** Posts writes and events that one tick sees together. */
  public void post(Map<String, Object> values, Collection<String> raised) {
    values.forEach(this::check);
    synchronized (this) {
      writes.putAll(values);
      events.addAll(raised);
    }
    wake();
  }

  public void signal(String key, boolean up) {
    check(key, up);
    synchronized (this) {
      if (up || latched.containsKey(key)) {
        latched.put(key, !up);
      } else {
        writes.put(key, false);
      }
    }
    wake();
  }

  public void raise(String event) {
    post(Map.of(), List.of(event));
  }

  public void invalidate(String condition) {
    owner.machine.requireCondition(condition);
    synchronized (this) {
      invalidated.add(condition);
    }
    wake();
  }

  /** Has the tick thread take in the result of background work. */
  void land(Consumer<Context> landing) {
    synchronized (this) {
      landings.add(landing);
    }
    wake();
  }

  public void wake() {
    owner.hasMail = true;
    LockSupport.unpark(sleeper);
  }

  /** The thread to unpark when mail comes; null for none. */
  public void wakes(@Nullable Thread thread) {
    sleeper = thread;
  }

  /** A value of the wrong type is the sender's mistake, so the sender hears of it. */
  private void check(String name, Object value) {
    Objects.requireNonNull(value, "an entry cannot hold null");
    Key key = owner.machine.rootKey(name);
    try {
      Outlet.fit(ValueType.toStored(value), owner.machine.types().ofValue(value), key.type(), key);
    } catch (Fault mismatch) {
      throw new IllegalArgumentException(mismatch.getMessage(), mismatch);
    }
  }

  /** Applies everything, on the owner's thread. One bad write does not lose the others. */
  void deliver() {
    owner.hasMail = false;
    List<Consumer<Context>> steps = take();
    Fault first = null;
    for (Consumer<Context> step : steps) {
      try {
        step.accept(owner);
      } catch (Fault mismatch) {
        first = first == null ? mismatch : first;
      }
    }
    if (first != null) {
      throw new Fault("from the mailbox: " + first.getMessage());
    }
  }

  /** Observers are called outside the lock, so that a breakpoint cannot block the senders. */
  private synchronized List<Consumer<Context>> take() {
    List<Consumer<Context>> steps = new ArrayList<>(landings);
    latched.keySet().forEach(key -> writes.put(key, true));
    writes.forEach(
        (key, value) ->
            steps.add(context -> context.machine.outlet(context, key).set(context, value)));
    events.forEach(event -> steps.add(context -> context.machine.raise(context, event)));
    invalidated.forEach(name -> steps.add(context -> context.machine.invalidate(context, name)));
    landings.clear();
    writes.clear();
    events.clear();
    invalidated.clear();
    latched.forEach(
        (key, drops) -> {
          if (drops) {
            writes.put(key, false);
            owner.hasMail = true;
          }
        });
    latched.clear();
    return steps;
  }
}
