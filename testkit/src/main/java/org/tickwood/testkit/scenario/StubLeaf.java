package org.tickwood.testkit.scenario;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.Category;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Declarations;
import org.tickwood.node.Implementation;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Output;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.source.Span;
import org.tickwood.tree.TreeNode;

/** Plays back a {@link LeafScript} for one node, and reports each call. */
final class StubLeaf implements LongAction {
  private final String name;
  private final LeafScript script;
  private final Calls calls;
  private final ScriptPlayer player;
  private final Map<String, Input<Object>> inputs = new HashMap<>();
  private final List<String> shownInputs;
  private final Map<String, Output<Object>> outputs;
  private int haltedIn;

  private StubLeaf(
      TreeNode node,
      NodeModel model,
      LeafScript script,
      Calls calls,
      Declarations ports,
      Map<String, Output<Object>> outputs) {
    name = node.name();
    this.script = script;
    this.calls = calls;
    this.outputs = outputs;
    player = new ScriptPlayer(script);
    shownInputs = shownInputsOf(node, model);
    for (String port : inputsOf(model)) {
      if (shownInputs.contains(port)
          || script.cases().stream().anyMatch(each -> each.inputs().containsKey(port))) {
        inputs.put(port, ports.input(port, Object.class));
      }
    }
  }

  static Implementation of(TreeNode node, NodeModel model, LeafScript script, Calls calls) {
    // BehaviorTree.CPP lets a condition write, and only an action can do that here.
    if (model.category() == Category.CONDITION && script.writtenPorts().isEmpty()) {
      return new Implementation.OfCondition(
          ports -> {
            StubLeaf stub = new StubLeaf(node, model, script, calls, ports, Map.of());
            return view -> stub.answer(view, true) == Status.SUCCESS;
          });
    }
    return new Implementation.OfLongAction(
        ports ->
            new StubLeaf(
                node, model, script, calls, ports, ScriptPlayer.outputs(model, script, ports)));
  }

  static List<String> inputsOf(NodeModel model) {
    return model.ports().stream()
        .filter(port -> port.direction() != PortModel.Direction.OUTPUT)
        .map(PortModel::name)
        .toList();
  }

  /** A model that no file gave knows no defaults, so its unwired ports would only be noise. */
  static List<String> shownInputsOf(TreeNode node, NodeModel model) {
    return inputsOf(model).stream()
        .filter(port -> !model.span().equals(Span.NOWHERE) || node.attribute(port) != null)
        .distinct()
        .sorted()
        .toList();
  }

  static List<String> outputsOf(NodeModel model) {
    return model.ports().stream()
        .filter(port -> port.direction().writes())
        .map(PortModel::name)
        .toList();
  }

  @Override
  public Status start(Tick tick) {
    return act(tick, true);
  }

  @Override
  public Status running(Tick tick) {
    return act(tick, false);
  }

  @Override
  public void halted(Tick tick) {
    haltedIn = calls.ticksDone();
    calls.add(() -> name + " HALTED");
  }

  /** It is also asked in the tick that shows its halt, and that tick is not one of its stop's. */
  @Override
  public boolean isStopping(View view) {
    int ticks = calls.ticksDone() - haltedIn;
    boolean isStopping = calls.stopsTakeTime() && ticks < script.stopsIn();
    if (ticks > 0) {
      calls.add(() -> name + (isStopping ? " STOPPING" : " STOPPED"));
    }
    return isStopping;
  }

  private Status act(Tick tick, boolean starts) {
    Status status = answer(tick, starts);
    player.write(tick, outputs);
    return status;
  }

  private Status answer(View view, boolean starts) {
    Status status = player.answer(calls.ticksDone(), starts, fittingCase(view));
    calls.add(() -> describe(status, view));
    return status;
  }

  private int fittingCase(View view) {
    for (int i = 0; i < script.cases().size(); i++) {
      if (script.cases().get(i).inputs().entrySet().stream()
          .allMatch(wanted -> wanted.getValue().matchesInput(read(wanted.getKey(), view)))) {
        return i;
      }
    }
    return -1;
  }

  private @Nullable Object read(String port, View view) {
    Input<Object> input = inputs.get(port);
    return input == null ? null : input.orNull(view);
  }

  private String describe(Status status, View view) {
    StringBuilder text = new StringBuilder(name).append(' ').append(status);
    for (String port : shownInputs) {
      text.append(' ').append(port).append('=').append(show(read(port, view)));
    }
    return text.toString();
  }

  /** Reals in their shortest form, which is the same on every Java version: 2, not 2.0. */
  private static String show(@Nullable Object value) {
    if (value == null) {
      return "<missing>";
    }
    return OutcomeJson.plain(value) instanceof Double real
        ? new BigDecimal(NumberOutput.toString(real, true)).stripTrailingZeros().toPlainString()
        : value.toString();
  }
}
