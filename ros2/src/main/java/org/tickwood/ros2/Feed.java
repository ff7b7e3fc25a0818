package org.tickwood.ros2;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tickwood.Mailbox;

/**
 * Says what each message of a topic does to an instance. One message's writes and events are one
 * batch of the mailbox, so a tick sees all of them or none.
 */
public final class Feed<T extends Record> {
  private final Function<Consumer<T>, Subscription> subscribe;
  private final Map<String, BiFunction<T, Long, Object>> writes = new LinkedHashMap<>();
  private final Map<String, Predicate<? super T>> signals = new LinkedHashMap<>();
  private final List<String> events = new ArrayList<>();

  Feed(Function<Consumer<T>, Subscription> subscribe) {
    this.subscribe = subscribe;
  }

  /** Writes the message with its time of arrival, for a {@link TopicInput}. */
  public Feed<T> into(String key) {
    writes.put(key, Received::new);
    return this;
  }

  /** Writes a plain value, for scripts and ordinary ports. It has no age. */
  public Feed<T> into(String key, Function<? super T, ?> value) {
    writes.put(key, (message, now) -> value.apply(message));
    return this;
  }

  /** Writes a bool just before the batch, such that one tick sees even the shortest pulse. */
  public Feed<T> signalling(String key, Predicate<? super T> isUp) {
    signals.put(key, isUp);
    return this;
  }

  /** Ends the results that are cached with {@code _cache_on} and this event. */
  public Feed<T> raising(String event) {
    events.add(event);
    return this;
  }

  /**
   * Subscribes. Later calls on this feed do not change that subscription. Messages are ignored once
   * the instance is closed.
   *
   * @throws IllegalArgumentException if the tree does not know the key of a signal
   */
  public Subscription start(Mailbox mailbox) {
    signals.keySet().forEach(mailbox::checkSignal);
    var fixedWrites = new LinkedHashMap<>(writes);
    var fixedSignals = new LinkedHashMap<>(signals);
    String[] fixedEvents = events.toArray(String[]::new);
    return subscribe.apply(
        message -> {
          if (mailbox.isClosed()) {
            return;
          }
          try {
            long now = mailbox.nanoTime();
            fixedSignals.forEach((key, isUp) -> mailbox.signal(key, isUp.test(message)));
            Map<String, Object> batch = new LinkedHashMap<>();
            fixedWrites.forEach((key, value) -> batch.put(key, value.apply(message, now)));
            mailbox.setAll(batch, fixedEvents);
          } catch (IllegalStateException e) {
            // Another thread may have closed the instance since the check above.
            if (!mailbox.isClosed()) {
              throw e;
            }
          }
        });
  }
}
