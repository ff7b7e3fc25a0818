package org.tickwood.examples.saving;

import org.tickwood.model.Status;
import org.tickwood.node.Input;
import org.tickwood.node.LongAction;
import org.tickwood.node.Ports;
import org.tickwood.node.Resumable;
import org.tickwood.node.SavedFields;
import org.tickwood.node.Tick;

/** Takes one step in each tick, and saves how many are left. */
final class Walk implements LongAction, Resumable {
  private final Input<Courier.Address> to;
  private int stepsLeft;

  Walk(Ports ports) {
    to = ports.input("to", Courier.Address.class);
  }

  @Override
  public Status start(Tick tick) {
    stepsLeft = to.get(tick).house();
    return running(tick);
  }

  @Override
  public Status running(Tick tick) {
    return --stepsLeft > 0 ? Status.RUNNING : Status.SUCCESS;
  }

  @Override
  public void save(SavedFields state) {
    state.put("steps_left", stepsLeft);
  }

  @Override
  public void restore(SavedFields state) {
    stepsLeft = state.getInt("steps_left");
  }
}
