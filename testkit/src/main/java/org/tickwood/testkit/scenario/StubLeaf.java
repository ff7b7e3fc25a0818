package org.tickwood.testkit.scenario;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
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
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.source.Span;
import org.tickwood.tree.TreeNode;

/** Plays back a {@link LeafScript} for one node, and reports each call. */
final class StubLeaf implements LongAction {
  private final String name;
  private final LeafScript script;
  private final Calls calls;
  private final Map<String, Input<Object>> inputs = new TreeMap<>();
  private final Consumer<Tick> write;
  private long activation = -1;
  private long call;
  private int haltedIn;

  private StubLeaf(
      TreeNode node,
      NodeModel model,
      LeafScript script,
      Calls calls,
      Declarations ports,
      Consumer<Tick> write) {
    name = node.name();
    this.script = script;
    this.calls = calls;
    this.write = write;
    for (PortModel port : model.ports()) {
      // A model that no file gave knows no defaults, so its unwired ports would only be noise.
      boolean isShown = !model.span().equals(Span.NOWHERE) || node.attribute(port.name()) != null;
      if (isShown && port.direction() != PortModel.Direction.OUTPUT) {
        inputs.put(port.name(), ports.input(port.name(), Object.class));
      }
    }
  }

  static Implementation of(TreeNode node, NodeModel model, LeafScript script, Calls calls) {
    // BehaviorTree.CPP lets a condition write, and only an action can do that here.
    if (model.category() == Category.CONDITION && script.writtenPorts().isEmpty()) {
      return new Implementation.OfCondition(
          ports -> {
            StubLeaf stub = new StubLeaf(node, model, script, calls, ports, tick -> {});
            return view -> stub.begin(view) == Status.SUCCESS;
          });
    }
    return new Implementation.OfLongAction(
        ports -> new StubLeaf(node, model, script, calls, ports, writer(model, script, ports)));
  }

  /** Sets the script's outputs. One that the model lacks is reported once the tree is loaded. */
  static Consumer<Tick> writer(NodeModel model, LeafScript script, Ports ports) {
    Map<String, Output<Object>> outputs = new HashMap<>();
    for (String name : script.writtenPorts()) {
      if (outputsOf(model).contains(name)) {
        outputs.put(name, ports.output(name, Object.class));
      }
    }
    AtomicLong calls = new AtomicLong();
    return tick ->
        script
            .writesIn(calls.getAndIncrement())
            .forEach(
                (name, value) -> outputs.getOrDefault(name, (at, lost) -> {}).set(tick, value));
  }

  static List<String> outputsOf(NodeModel model) {
    return model.ports().stream()
        .filter(port -> port.direction().writes())
        .map(PortModel::name)
        .toList();
  }

  @Override
  public Status start(Tick tick) {
    Status status = begin(tick);
    write.accept(tick);
    return status;
  }

  @Override
  public Status running(Tick tick) {
    Status status = answer(tick);
    write.accept(tick);
    return status;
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

  private Status begin(View view) {
    activation++;
    call = 0;
    return answer(view);
  }

  private Status answer(View view) {
    Status status = script.answer(calls.ticksDone(), activation, call++);
    calls.add(() -> describe(status, view));
    return status;
  }

  private String describe(Status status, View view) {
    StringBuilder text = new StringBuilder(name).append(' ').append(status);
    inputs.forEach(
        (port, input) ->
            text.append(' ').append(port).append('=').append(show(input.orNull(view))));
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
