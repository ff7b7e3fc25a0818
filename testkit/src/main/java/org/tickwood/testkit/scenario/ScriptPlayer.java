package org.tickwood.testkit.scenario;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tickwood.model.NodeModel;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Output;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;

/** How far one node has come in its script. Each case counts its own activations and calls. */
final class ScriptPlayer {
  private static final class Progress {
    final Replies replies;
    long activation = -1;
    long callInActivation;
    long calls;

    Progress(Replies replies) {
      this.replies = replies;
    }
  }

  private final Progress usual;
  private final List<Progress> cases;
  private final Map<String, Object> toWrite = new LinkedHashMap<>();
  private @Nullable Progress answering;

  ScriptPlayer(LeafScript script) {
    usual = new Progress(script.usual());
    cases = script.cases().stream().map(each -> new Progress(each.replies())).toList();
  }

  /**
   * Takes the next call.
   *
   * @param caseIndex the case that fits the inputs; -1 if none does
   */
  Status answer(long tick, boolean starts, int caseIndex) {
    Progress fitting = caseIndex < 0 ? null : cases.get(caseIndex);
    Progress now = fitting != null && fitting.replies.givesAnswers() ? fitting : usual;
    if (starts || !now.equals(answering)) {
      now.activation++;
      now.callInActivation = 0;
    }
    answering = now;
    Status answer = now.replies.answer(tick, now.activation, now.callInActivation++);
    toWrite.clear();
    usual.replies.addWrites(usual.calls++, answer, toWrite);
    if (fitting != null) {
      fitting.replies.addWrites(fitting.calls++, answer, toWrite);
    }
    return answer;
  }

  /** Sets the outputs of the latest call. */
  void write(Tick tick, Map<String, Output<Object>> outputs) {
    toWrite.forEach((port, value) -> outputs.getOrDefault(port, (at, lost) -> {}).set(tick, value));
  }

  /** The ports that a script writes. One that the model lacks is reported after the load. */
  static Map<String, Output<Object>> outputs(NodeModel model, LeafScript script, Ports ports) {
    Set<String> written = script.writtenPorts();
    Map<String, Output<Object>> outputs = new HashMap<>();
    for (PortModel port : model.ports()) {
      if (port.direction().writes() && written.contains(port.name())) {
        outputs.put(port.name(), ports.output(port.name(), Object.class));
      }
    }
    return outputs;
  }
}
