package org.tickwood.examples.kotlin

import java.util.concurrent.CompletableFuture
import org.tickwood.AsAction
import org.tickwood.AsCondition
import org.tickwood.model.Habit
import org.tickwood.model.Kind
import org.tickwood.model.Status

data class Address(val street: String, val distance: Double)

@JvmInline value class Speed(val metersATick: Double)

/** A simulated delivery drone, with the leaves of `deliver.xml`. */
class Drone(private val directory: (String) -> CompletableFuture<Address>) {
  val log = mutableListOf<String>()
  var battery = 100.0

  @AsCondition(kind = Kind.SAFETY, habits = [Habit.SAFE_ON_SUCCESS])
  fun isCharged(above: Double = 20.0) = battery > above

  @AsAction
  fun drop(note: String?) {
    log += note ?: "dropped the parcel"
  }

  @AsAction(output = "address") fun findAddress(customer: String) = directory(customer)

  @AsAction(claims = ["rotors"])
  inner class FlyTo {
    private var left = 0.0

    fun start(address: Address) {
      left = address.distance
    }

    fun running(speed: Speed): Status {
      left -= speed.metersATick
      return if (left > 0) Status.RUNNING else Status.SUCCESS
    }

    fun halted(address: Address) {
      log += "landed $left m before ${address.street}"
    }
  }
}
