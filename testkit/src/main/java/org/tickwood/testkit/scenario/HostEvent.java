package org.tickwood.testkit.scenario;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.Instance;
import org.tickwood.event.TickException;
import org.tickwood.source.Span;

/** What the host does before one tick: it sets entries, then raises an event, then halts. */
record HostEvent(
    int tick, Map<String, Object> set, @Nullable String raise, boolean halt, Span span) {
  static HostEvent of(Json json) {
    json.allow("tick", "set", "raise", "halt");
    return new HostEvent(
        json.require("tick").map(tick -> tick.whole(1, Scenario.MOST_TICKS)).orElse(1),
        json.get("set").map(Json::scalars).orElse(Map.of()),
        json.get("raise").map(Json::text).orElse(null),
        json.get("halt").map(Json::flag).orElse(false),
        json.span());
  }

  void applyTo(Instance instance) {
    try {
      set.forEach(instance::set);
    } catch (IllegalArgumentException unfit) {
      throw new TickException(null, span + ": " + unfit.getMessage(), null);
    }
    if (raise != null) {
      instance.raise(raise);
    }
    if (halt) {
      instance.halt();
    }
  }
}
