package org.tickwood.prove;

import java.util.Map;
import java.util.Set;
import org.tickwood.model.PortModel;
import org.tickwood.model.Status;
import org.tickwood.node.Tick;
import org.tickwood.node.View;
import org.tickwood.plan.PlannedScript;
import org.tickwood.plan.Wire;
import org.tickwood.wiring.Fault;
import org.tickwood.wiring.ScriptPort;

/** A rule's script port in a search. A script that an entry holds may do anything. */
record ScriptHandle(Stepper stepper, Part part, Wire wire) implements ScriptPort {
  @Override
  public boolean isGiven() {
    return wire.script() != null || wire.key() != null;
  }

  @Override
  public void run(Tick tick) {
    if (isGiven()) {
      evaluate();
    }
  }

  @Override
  public boolean truth(View view) {
    return model().truth(evaluate());
  }

  /** Its one use is to pick a status, by number. */
  @Override
  public Object value(Tick tick) {
    Object value = evaluate();
    if (ScriptModel.isKnown(value)) {
      return value;
    }
    stepper.guessed(ScriptModel.bounds(value).causes());
    return 1L + stepper.choose(Status.values().length);
  }

  private Object evaluate() {
    PlannedScript script = wire.script();
    if (script != null) {
      return model().run(script.script());
    }
    if (stepper.detail.samplesOnly) {
      throw new Fault("its script is not known");
    }
    stepper.guessed(Set.of());
    if (wire.port().role() != PortModel.Role.GUARD || !stepper.prover.keepsPromises()) {
      stepper.entries().mayHaveWrittenAny(part);
    }
    return ScriptModel.Vague.anything(Set.of());
  }

  private ScriptModel model() {
    PlannedScript script = wire.script();
    return new ScriptModel(
        stepper, part, part.node.scope(), script == null ? Map.of() : script.constants(), true);
  }
}
