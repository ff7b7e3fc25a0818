package org.tickwood;

import java.util.List;
import java.util.Map;
import org.tickwood.engine.ticking.Inbox;

/**
 * Takes writes and events for one instance from any thread. They are applied at the start of its
 * next tick, so that a tick sees one world, and they wake its runner. Of several writes to one key
 * between two ticks, the last counts.
 */
public final class Mailbox {
  private final Inbox inbox;
  private final Clock clock;

  Mailbox(Inbox inbox, Clock clock) {
    this.inbox = inbox;
    this.clock = clock;
  }

  /** The time on the instance's clock, for stamping a value so that a tick can tell its age. */
  public long nanoTime() {
    return clock.nanoTime();
  }

  /**
   * Writes a root entry.
   *
   * @throws IllegalArgumentException if the entry's declared type cannot hold the value
   */
  public void set(String key, Object value) {
    inbox.post(key, value);
  }

  /**
   * Writes entries and raises events as one batch: a tick sees all of them or none. A value that
   * does not fit a type which its entry got at run time fails that tick, and only it is left out.
   */
  public void setAll(Map<String, ?> values, String... events) {
    inbox.post(values, List.of(events));
  }

  /**
   * Writes a bool entry so that no pulse is lost: after {@code true}, one tick sees true even if
   * {@code false} has followed. It stays up until a tick ends without an error. Use it for an
   * emergency stop.
   */
  public void signal(String key, boolean up) {
    inbox.signal(key, up);
  }

  /** Ends the results that are cached with {@code _cache_on} and this event. */
  public void raise(String event) {
    inbox.raise(event);
  }

  /** Ends the kept results of the conditions with this name or ID, and of those being evaluated. */
  public void invalidate(String condition) {
    inbox.invalidate(condition);
  }

  /** Has the runner tick at once. */
  public void wake() {
    inbox.wake();
  }
}
