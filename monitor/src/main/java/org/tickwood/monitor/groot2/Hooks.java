package org.tickwood.monitor.groot2;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;

/**
 * The hooks of one tree. They act only while a client keeps asking, so a client that vanishes frees
 * a tick that waits at its breakpoint.
 */
final class Hooks {
  private final Map<Hook.Place, Hook> hooks = new ConcurrentHashMap<>();
  private final long patienceNanos;
  private final IntConsumer announcer;
  private long lastRequest;
  private Hook.@Nullable Place waitingAt;

  /** The announcer is given the uid of each hook that fires, on the tick thread. */
  Hooks(Duration patience, IntConsumer announcer) {
    this.patienceNanos = patience.toNanos();
    this.announcer = announcer;
  }

  synchronized void heardFromClient() {
    lastRequest = System.nanoTime();
  }

  synchronized void put(Hook hook) {
    hooks.put(hook.place(), hook);
    notifyAll();
  }

  synchronized void remove(Hook.Place place) {
    hooks.remove(existing(place).place());
    notifyAll();
  }

  synchronized void resume(Hook.Place place, @Nullable Status desired, boolean removes) {
    Hook hook = existing(place);
    put(new Hook(place, hook.blocks(), desired, hook.enabled(), hook.once() || removes));
    if (place.equals(waitingAt)) {
      waitingAt = null;
    }
  }

  synchronized void removeAll() {
    hooks.clear();
    notifyAll();
  }

  synchronized void disableAll() {
    hooks.replaceAll((place, hook) -> hook.disabled());
    notifyAll();
  }

  List<Hook> all() {
    return hooks.values().stream()
        .sorted(
            Comparator.comparingInt((Hook hook) -> hook.place().position())
                .thenComparingInt(hook -> hook.place().uid()))
        .toList();
  }

  /** On the tick thread: waits at a breakpoint, and gives the result to force, if any. */
  @Nullable Status fire(int uid, int position) {
    if (hooks.isEmpty()) {
      return null;
    }
    Hook.Place place = new Hook.Place(uid, position);
    return hooks.containsKey(place) ? fire(place) : null;
  }

  private synchronized @Nullable Status fire(Hook.Place place) {
    Hook hook = active(place);
    if (hook == null) {
      return null;
    }
    announcer.accept(place.uid());
    waitingAt = place;
    try {
      while (hook != null && hook.blocks() && waitingAt != null) {
        TimeUnit.NANOSECONDS.timedWait(this, patienceLeft());
        hook = active(place);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    } finally {
      waitingAt = null;
    }
    if (hook != null && hook.once()) {
      hooks.remove(place);
    }
    return hook == null ? null : hook.desired();
  }

  private @Nullable Hook active(Hook.Place place) {
    Hook hook = hooks.get(place);
    return hook != null && hook.enabled() && patienceLeft() > 0 ? hook : null;
  }

  private long patienceLeft() {
    return patienceNanos - (System.nanoTime() - lastRequest);
  }

  private Hook existing(Hook.Place place) {
    Hook hook = hooks.get(place);
    if (hook == null) {
      throw new IllegalArgumentException("Node ID not found");
    }
    return hook;
  }
}
