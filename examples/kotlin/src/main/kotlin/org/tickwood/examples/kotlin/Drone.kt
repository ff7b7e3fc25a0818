package org.tickwood.examples.kotlin

import org.tickwood.AsAction
import org.tickwood.AsCondition
import org.tickwood.Port

/** A simulated delivery drone, with its leaves. */
class Drone {
  var battery = 100.0
  var parcels = 1

  @AsCondition fun isCharged(@Port("above") above: Double) = battery > above

  @AsAction
  fun drop() {
    parcels--
  }
}
