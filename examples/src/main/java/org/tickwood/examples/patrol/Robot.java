package org.tickwood.examples.patrol;

import java.util.ArrayList;
import java.util.List;

/** A simulated robot. */
public final class Robot {
  final List<String> log = new ArrayList<>();
  volatile double battery = 100;
  boolean calibrated = true;
  boolean pathBlocked;

  public Robot() {}
}
