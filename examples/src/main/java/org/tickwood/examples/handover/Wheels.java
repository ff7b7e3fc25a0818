package org.tickwood.examples.handover;

/** A drive that reaches its commanded speed by one unit in each step. */
public final class Wheels {
  private int commanded;
  private int speed;

  public void command(int target) {
    commanded = target;
  }

  public void step() {
    speed += Integer.signum(commanded - speed);
  }

  public int commanded() {
    return commanded;
  }

  public int speed() {
    return speed;
  }
}
