package org.tickwood;

import java.util.List;
import java.util.Map;
import org.tickwood.engine.ticking.Inbox;

/**
 * Takes writes and events for one instance from any thread. They are applied at the start of its
 * next tick, so that a tick sees one world, and they wake its runner. Of several writes to one key
 * between two ticks, the last counts.
 *
 * <p>A key or event that is one slip from one that the tree uses is logged as a warning. Once the
 * instance is closed, mail throws {@link IllegalStateException}.
 */
public final class Mailbox {
  private final Instance instance;
  private final Inbox inbox;

  Mailbox(Instance instance) {
    this.instance = instance;
    this.inbox = instance.context().inbox();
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
   * Writes a root entry.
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

  /** Throws now if {@link #signal} would refuse this key, and not first in an emergency. */
  public void checkSignal(String key) {
    instance.program().machine().requireSignal(key);
  }

  /** Ends the results that are cached with {@code _cache_on} and this event. */
  public void raise(String event) {
    open().raise(event);
  }

  /** Ends the kept results of the conditions with this name or ID, and of those being evaluated. */
  public void invalidate(String condition) {
    open().invalidate(condition);
  }

  /** Has the runner tick at once. */
  public void wake() {
    inbox.wake();
  }

  private Inbox open() {
    instance.requireOpen();
    return inbox;
  }
}
