package org.tickwood;

import java.util.List;
import java.util.Map;
import org.tickwood.engine.ticking.Inbox;

/**
 * Takes writes and events for one instance from any thread. They are applied at the start of its
 * next tick, so that nothing changes in the middle of a tick, and they wake its runner. Of several
 * writes to one key between two ticks, the last counts.
 *
 * <p>A key or event that differs by a typo from one that the tree uses is logged as a warning. Once
 * the instance is closed, mail throws {@link IllegalStateException}.
 */
public final class Mailbox {
  private final Instance instance;
  private final Inbox inbox;

  Mailbox(Instance instance) {
    this.instance = instance;
    this.inbox = instance.inbox();
  }

  /** Whether the instance has been closed, so that a sender should stop. */
  public boolean isClosed() {
    return instance.isClosed();
  }

  /** The time on the instance's clock, for stamping a value so that a tick can tell its age. */
  public long nanoTime() {
    return instance.clock().nanoTime();
  }

  /**
   * Writes a key of the main tree's blackboard.
   *
   * @throws IllegalArgumentException if the entry's declared type cannot hold the value
   */
  public void set(String key, Object value) {
    open().post(key, value);
  }

  /** As {@link #set}, but it boxes nothing, and so makes no garbage. */
  public void setDouble(String key, double value) {
    open().postDouble(key, value);
  }

  /**
   * Writes entries and raises events as one batch: a tick sees all of them or none. A value that
   * does not fit a type which its entry got at run time fails that tick, and only it is left out.
   */
  public void setAll(Map<String, ?> values, String... events) {
    open().post(values, List.of(events));
  }

  /**
   * Writes a bool entry so that no pulse is lost: after {@code true}, one tick sees true even if
   * {@code false} has followed. It stays up until a tick ends without an error. Use it for an
   * emergency stop.
   *
   * @throws IllegalArgumentException if the tree does not know the key, since the signal would be
   *     lost
   */
  public void signal(String key, boolean up) {
    open().signal(key, up);
  }

  /**
   * Throws now if {@link #signal} would refuse this key, so that a mistake shows at start-up rather
   * than in an emergency.
   */
  public void checkSignal(String key) {
    inbox.requireSignal(key);
  }

  /**
   * Signals an event: each condition that lists it in {@code _cache_on} drops its cached result.
   */
  public void raise(String event) {
    open().raise(event);
  }

  /**
   * Drops the cached results of the conditions with this name or ID, and the results of evaluations
   * that are under way.
   */
  public void invalidate(String condition) {
    open().invalidate(condition);
  }

  /** Makes the instance's runner tick at once, instead of at its next period. */
  public void wake() {
    inbox.wake();
  }

  private Inbox open() {
    instance.requireOpen();
    return inbox;
  }
}
