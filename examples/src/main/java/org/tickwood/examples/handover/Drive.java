package org.tickwood.examples.handover;

import org.tickwood.model.Status;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** Drives at one speed until it is halted, and has stopped once the wheels stand still. */
public record Drive(int speed) implements LongAction {
  public static Drive of(Ports ports, int speed) {
    ports.claims("wheels");
    return new Drive(speed);
  }

  @Override
  public Status start(Tick tick) {
    tick.agent(Wheels.class).command(speed);
    return Status.RUNNING;
  }

  @Override
  public Status running(Tick tick) {
    return Status.RUNNING;
  }

  @Override
  public void halted(Tick tick) {
    tick.agent(Wheels.class).command(0);
  }

  @Override
  public boolean isStopping(View view) {
    return view.agent(Wheels.class).speed() != 0;
  }
}
