package org.tickwood.examples.nav2;

/** A simulated base, which a phantom obstacle can stop until its costmap is cleared. */
public final class Rover {
  Pose pose = new Pose(0, 0);
  boolean seesPhantom;
  int plans;

  public Rover() {}
}
