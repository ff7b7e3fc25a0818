package org.tickwood;

import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.IntInput;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Tick;
import org.tickwood.node.View;

/** A long action that runs until it is halted, and then takes a given time to stop. */
final class Motor implements LongAction {
  private final Rig rig;
  private final Input<String> name;
  private final IntInput stopMillis;
  private long haltedAt;

  Motor(Rig rig, Ports ports) {
    this.rig = rig;
    name = ports.input("as", String.class);
    stopMillis = ports.inputInt("coasts", 0);
  }

  static String motor(String name, int stopMillis, String attributes) {
    return "<Motor as='%s' coasts='%d' %s/>".formatted(name, stopMillis, attributes);
  }

  @Override
  public Status start(Tick tick) {
    rig.calls.add(name.get(tick) + ":on");
    return Status.RUNNING;
  }

  @Override
  public Status running(Tick tick) {
    return Status.RUNNING;
  }

  @Override
  public void halted(Tick tick) {
    rig.calls.add(name.get(tick) + ":off");
    haltedAt = tick.nanoTime();
  }

  @Override
  public boolean isStopping(View view) {
    return view.nanoTime() - haltedAt < stopMillis.get(view) * 1_000_000L;
  }
}
