package org.tickwood.monitor.groot2;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Status;

/**
 * A breakpoint, or a replaced result, as a client describes it.
 *
 * @param blocks true for a breakpoint
 * @param desired null to leave the node alone
 * @param once whether it is removed after it fires
 */
record Hook(
    Hook.Place place, boolean blocks, @Nullable Status desired, boolean enabled, boolean once) {
  /** Position 0 is before the node's tick, and 1 after it. */
  record Place(int uid, int position) {
    static Place of(JsonNode json) {
      return new Place(integer(json, "uid", Protocol.MOST_NODES), integer(json, "position", 1));
    }
  }

  /**
   * Reads a hook.
   *
   * @throws IllegalArgumentException if a field is missing or wrong
   */
  static Hook of(JsonNode json) {
    return new Hook(
        Place.of(json),
        integer(json, "mode", 1) == 0,
        desired(json),
        flag(json, "enabled"),
        flag(json, "once"));
  }

  static @Nullable Status desired(JsonNode json) {
    return switch (json.path("desired_status").asText()) {
      case "SUCCESS" -> Status.SUCCESS;
      case "FAILURE" -> Status.FAILURE;
      case "SKIPPED", "IDLE", "RUNNING" -> null;
      default -> throw new IllegalArgumentException("desired_status must name a status");
    };
  }

  static boolean flag(JsonNode json, String field) {
    if (!json.path(field).isBoolean()) {
      throw new IllegalArgumentException(field + " must be true or false");
    }
    return json.path(field).booleanValue();
  }

  private static int integer(JsonNode json, String field, int most) {
    JsonNode value = json.path(field);
    if (!value.isInt() || value.intValue() < 0 || value.intValue() > most) {
      throw new IllegalArgumentException(field + " must be a whole number from 0 to " + most);
    }
    return value.intValue();
  }

  Hook disabled() {
    return new Hook(place, blocks, desired, false, once);
  }

  JsonNode json() {
    return JsonNodeFactory.instance
        .objectNode()
        .put("uid", place.uid())
        .put("position", place.position())
        .put("mode", blocks ? 0 : 1)
        .put("desired_status", Objects.requireNonNullElse(desired, Status.SKIPPED).name())
        .put("enabled", enabled)
        .put("once", once);
  }
}
