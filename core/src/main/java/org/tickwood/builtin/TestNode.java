package org.tickwood.builtin;

import java.util.List;
import org.tickwood.model.PortModel.Role;
import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.Move;
import org.tickwood.node.Rule;
import org.tickwood.node.Tick;
import org.tickwood.wiring.Fault;
import org.tickwood.wiring.ScriptPort;
import org.tickwood.wiring.Wiring;

/**
 * The stand-in of substitution rules: waits, picks a status, and runs the scripts that go with it.
 */
record TestNode(
    Waiting delay,
    Input<Status> status,
    ScriptPort statusScript,
    ScriptPort onSuccess,
    ScriptPort onFailure,
    ScriptPort post)
    implements Rule {
  /** In the order of BehaviorTree.CPP's numbers, from 1. */
  private static final List<Status> NUMBERED =
      List.of(Status.RUNNING, Status.SUCCESS, Status.FAILURE, Status.SKIPPED);

  static TestNode of(Wiring setup) {
    return new TestNode(
        new Waiting(setup.duration("async_delay", "0"), setup.timer(), Move.SUCCESS),
        setup.input("return_status", Status.class, "SUCCESS"),
        setup.script("return_status_script", Role.OPTIONAL_SCRIPT),
        setup.script("success_script", Role.OPTIONAL_SCRIPT),
        setup.script("failure_script", Role.OPTIONAL_SCRIPT),
        setup.script("post_script", Role.OPTIONAL_SCRIPT));
  }

  @Override
  public int start(Tick tick) {
    return delay.start(tick) == Move.RUNNING ? Move.RUNNING : complete(tick);
  }

  @Override
  public int resume(Tick tick, int last) {
    return delay.resume(tick, last) == Move.RUNNING ? Move.RUNNING : complete(tick);
  }

  private int complete(Tick tick) {
    Status result = statusScript.isGiven() ? statusOf(statusScript.value(tick)) : status.get(tick);
    if (result == Status.SUCCESS) {
      onSuccess.run(tick);
    } else if (result == Status.FAILURE) {
      onFailure.run(tick);
    }
    post.run(tick);
    return Move.give(result);
  }

  private static Status statusOf(Object value) {
    for (int i = 0; i < NUMBERED.size(); i++) {
      if (value.equals(NUMBERED.get(i).name())
          || (value instanceof Number number && number.doubleValue() == i + 1)) {
        return NUMBERED.get(i);
      }
    }
    throw new Fault("return_status_script gave '" + value + "', which is not a status");
  }

  @Override
  public int after(Tick tick, int child, Status childStatus) {
    throw new IllegalStateException("a leaf has no children");
  }
}
