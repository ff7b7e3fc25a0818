package org.tickwood.monitor.groot2;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.plan.Plan;

/** What each request of the protocol does, apart from the sockets. */
final class Requests {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final UUID identity = UUID.randomUUID();
  private final byte[] xml;
  private final int nodes;
  private final Mirror mirror;
  private final Hooks hooks;

  Requests(Plan plan, Mirror mirror, Hooks hooks) {
    this.xml = TreeXml.of(plan);
    this.nodes = plan.nodes().size();
    this.mirror = mirror;
    this.hooks = hooks;
  }

  /** Every reply bears it. When it changes, a client knows that it must fetch the tree again. */
  UUID identity() {
    return identity;
  }

  /**
   * Carries out a request, and gives the body of the reply, if it has one.
   *
   * @throws IllegalArgumentException with the message for the client
   */
  byte @Nullable [] answer(List<byte[]> frames) {
    hooks.heardFromClient();
    if (frames.get(0).length != Protocol.REQUEST_HEADER) {
      throw new IllegalArgumentException("wrong request header");
    }
    return switch (frames.get(0)[1]) {
      case 'T' -> xml;
      case 'S' -> mirror.statuses();
      case 'B' -> mirror.blackboards(body(frames));
      case 'D' -> listHooks();
      case 'r' -> switchRecording(body(frames));
      case 't' -> mirror.takeRecorded();
      default -> {
        changeHooks(frames);
        yield null;
      }
    };
  }

  private void changeHooks(List<byte[]> frames) {
    switch (frames.get(0)[1]) {
      case 'I' -> insert(json(frames));
      case 'R' -> hooks.remove(Hook.Place.of(json(frames)));
      case 'U' -> {
        JsonNode json = json(frames);
        hooks.resume(Hook.Place.of(json), Hook.desired(json), Hook.flag(json, "remove_when_done"));
      }
      case 'A' -> hooks.removeAll();
      case 'X' -> hooks.disableAll();
      default -> throw new IllegalArgumentException("Request not recognized");
    }
  }

  private void insert(JsonNode json) {
    List<Hook> given =
        (json.isArray() ? json.valueStream() : Stream.of(json)).map(Hook::of).toList();
    for (Hook hook : given) {
      if (hook.place().uid() >= 1 && hook.place().uid() <= nodes) {
        hooks.put(hook);
      }
    }
  }

  private byte[] listHooks() {
    ArrayNode all = JSON.createArrayNode();
    hooks.all().forEach(hook -> all.add(hook.json()));
    return all.toString().getBytes(UTF_8);
  }

  private byte @Nullable [] switchRecording(String command) {
    if (command.equals("stop")) {
      mirror.stopRecording();
    }
    return command.equals("start") ? Long.toString(mirror.startRecording()).getBytes(UTF_8) : null;
  }

  private static JsonNode json(List<byte[]> frames) {
    try {
      return JSON.readTree(body(frames));
    } catch (JacksonException e) {
      throw new IllegalArgumentException("the body is not JSON: " + e.getOriginalMessage(), e);
    }
  }

  private static String body(List<byte[]> frames) {
    if (frames.size() != 2) {
      throw new IllegalArgumentException("must be 2 parts message");
    }
    return new String(frames.get(1), UTF_8);
  }
}
