package org.tickwood.cpp;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tickwood.cpp.eval.Call;
import org.tickwood.cpp.eval.Listener;
import org.tickwood.cpp.eval.Value;
import org.tickwood.cpp.eval.Write;
import org.tickwood.source.Span;
import org.tickwood.workspace.cpp.Effect;
import org.tickwood.workspace.cpp.Effect.What;

/** Notes the keys that a node's code uses without a port, and the effects that it has. */
final class Conduct implements Listener {
  private static final Set<String> PUBLISHING =
      Set.of("publish", "sendTransform", "unlockAndPublish");
  private static final Pattern REQUESTING =
      Pattern.compile(
          "async_send_(request|goal)|async_cancel_\\w+|send_?[gG]oal\\w*|cancel_?([gG]oal|AllGoals)|call_?[sS]ervice|async_call|set_parameters?");
  private static final Pattern WAITING =
      Pattern.compile(
          "[um]?sleep|nanosleep|sleep_(for|until)|wait|wait_(for|until)\\w*|waitFor\\w+|spin|spin_(once|until_\\w+)|getchar");

  /** These run the callbacks that are due, and do not wait for more. */
  private static final Set<String> POLLING =
      Set.of("spin_some", "spin_all", "spinOnce", "spin_node_some", "spin_node_all");

  private static final Set<String> TRANSFORMING = Set.of("lookupTransform", "canTransform");
  private static final Pattern DURATION =
      Pattern.compile("(?is).*(duration|timeout|tolerance|seconds|\\dm?s$).*");
  private static final Pattern NO_TIME =
      Pattern.compile("(?s)(.*[({])?\\s*0(\\.0*)?[mnu]?s?\\s*[)}]*|.*[zZ]ero(\\(\\))?");
  private static final Pattern HANDLE_TYPE =
      Pattern.compile("(?s).*(Ptr|_ptr|\\*|chrono|NodeHandle).*");

  final Set<String> reads = new LinkedHashSet<>();
  final Set<String> writes = new LinkedHashSet<>();

  /** The keys among the reads that hold the host's objects and settings. */
  final Set<String> handles = new HashSet<>();

  boolean givesRunning;

  private final Span home;
  private final boolean isTick;
  private final List<Effect> outward = new ArrayList<>();
  private final StateChanges changes = new StateChanges();

  /**
   * @param home where an effect of a library's code is reported
   * @param isTick whether only what a tick runs is followed, and no callback
   */
  Conduct(Span home, boolean isTick) {
    this.home = home;
    this.isTick = isTick;
  }

  @Override
  public boolean followsCallbacks() {
    return !isTick;
  }

  @Override
  public boolean followsObject(Call call) {
    return isTick || call.arguments().contains(Value.Plain.BLACKBOARD);
  }

  @Override
  public void running() {
    givesRunning = true;
  }

  @Override
  public @Nullable Value call(Call call) {
    String name = call.name().simple();
    if (call.receiver() == Value.Plain.BLACKBOARD) {
      return call.arguments().isEmpty() && name.equals("get") ? call.receiver() : blackboard(call);
    }
    switch (name) {
      case "getInput", "getInputStamped" -> {
        return input(call, 1);
      }
      case "getInputOrBlackboard" -> {
        return readKey(call, 0);
      }
      case "getInputPortOrBlackboard" -> {
        return readKey(call, 2);
      }
      case "setOutput" -> {
        String port = call.argument(0).string();
        return effect(
            What.OUTPUT,
            call,
            port == null ? "sets an output" : "sets its output '" + port + "'",
            false);
      }
      case "setStatusRunningAndYield" -> running();
      default -> {
        return name.startsWith("create_") ? Value.Plain.HANDLE : outward(call, name);
      }
    }
    return Value.Plain.UNKNOWN;
  }

  private @Nullable Value outward(Call call, String name) {
    boolean onObject = call.receiver() != null;
    String last =
        call.written().isEmpty() ? "" : call.written().get(call.written().size() - 1).text();
    if (onObject && PUBLISHING.contains(name)) {
      return effect(What.PUBLISH, call, "publishes", false);
    }
    boolean isRequest =
        onObject
            ? REQUESTING.matcher(name).matches() || name.equals("invoke") || name.equals("call")
            : call.name().qualified().matches("(ros::)?service::call|(std::)?system|popen");
    if (isRequest) {
      return effect(What.CALL, call, "sends a request with " + name, false);
    }
    if (POLLING.contains(name)) {
      return effect(What.BLOCK, call, "spins an executor with " + name, true);
    }
    boolean waits =
        WAITING.matcher(name).matches()
            || (onObject && name.equals("join") && last.isEmpty())
            || (name.equals("getline") && call.syntax().text().contains("cin"));
    if (waits && !NO_TIME.matcher(last).matches()) {
      return effect(What.BLOCK, call, "waits in " + name, false);
    }
    if (TRANSFORMING.contains(name)
        && call.written().size() > 3
        && call.frame().context().owner() != null
        && DURATION.matcher(last).matches()
        && !NO_TIME.matcher(last).matches()) {
      return effect(What.BLOCK, call, "may wait in " + name, true);
    }
    return null;
  }

  private @Nullable Value blackboard(Call call) {
    String key = call.argument(0).string();
    return switch (call.name().simple()) {
      case "get", "getAny", "getAnyLocked", "getEntry", "getStamped" -> readKey(call, 0);
      case "set", "unset" -> {
        if (key != null) {
          writes.add(key);
        }
        yield effect(
            What.BLACKBOARD,
            call,
            key == null ? "writes the blackboard" : "writes the key '" + key + "'",
            false);
      }
      default -> null;
    };
  }

  private Value readKey(Call call, int index) {
    String key = call.argument(index).string();
    if (key != null) {
      reads.add(key);
      String type = call.argument(index + 1) instanceof Value.Instance target ? target.type() : "";
      if (HANDLE_TYPE.matcher(call.name().arguments() + type).matches()) {
        handles.add(key);
      }
    }
    return input(call, index + 1);
  }

  private Value input(Call call, int target) {
    String state = call.argument(target).state();
    if (state != null) {
      changes.filled(state);
    }
    List<String> types = call.name().arguments();
    String name = Objects.requireNonNullElse(call.argument(target - 1).string(), "input");
    Value.Instance pointer =
        new Value.Instance(
            types.isEmpty() ? "" : types.get(0), call.frame().context(), "{" + name + "}");
    // Through a pointer, a node can change what all the others see.
    Value value = pointer.isPointer() ? pointer : Value.Plain.INPUT;
    call.store(target, value);
    return value;
  }

  @Override
  public void read(String state, boolean isForLog) {
    changes.read(state, isForLog);
  }

  @Override
  public void write(Write write) {
    changes.add(write);
  }

  /** One of each sort for a line, with the changes of state last. */
  List<Effect> effects() {
    Set<List<Object>> seen = new HashSet<>();
    return Stream.concat(outward.stream(), changes.effects().stream())
        .filter(
            effect -> seen.add(List.of(effect.what(), effect.span().file(), effect.span().line())))
        .toList();
  }

  private Value effect(What what, Call call, String description, boolean isMild) {
    call.arguments().stream()
        .map(Value::state)
        .filter(Objects::nonNull)
        .forEach(state -> read(state, false));
    Span span = call.frame().context().file().isLibrary() ? home : call.syntax().span();
    outward.add(new Effect(what, span, description, isMild));
    return Value.Plain.UNKNOWN;
  }
}
