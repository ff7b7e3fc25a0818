package org.tickwood.examples.kotlin.conditions

import kotlin.math.hypot
import kotlin.properties.Delegates
import kotlin.random.Random
import org.joml.Vector3f

// The application code that the first suite's conditions call.

data class Spot(val x: Double, val y: Double) {
  operator fun minus(other: Spot) = Spot(x - other.x, y - other.y)

  val length: Double
    get() = hypot(x, y)
}

enum class Job {
  IDLE,
  SOWING,
  REAPING,
}

sealed interface Order {
  data object Stop : Order

  data class Go(val to: Spot) : Order
}

interface Gauge {
  val level: Double

  fun isLow(limit: Double = 0.2) = level < limit
}

class Tank(override var level: Double = 1.0) : Gauge

fun interface Rule {
  fun allows(spot: Spot): Boolean
}

class Odometer {
  private var metres = 0.0

  fun read(reset: Boolean = false): Double = metres.also { if (reset) metres = 0.0 }

  fun take(reset: Boolean = true): Double = read(reset)
}

object Weather {
  var wind = 0.0
  var asked = 0
  val closedFields = setOf("north", "east")

  fun isStormy() = wind > 20

  fun isStormyCounted() = ++asked > 0 && isStormy()
}

open class Crop(val kind: String, var ripeness: Double) {
  open fun isRipe() = ripeness > 0.9
}

class Weed : Crop("weed", 1.0) {
  override fun isRipe() = false
}

open class Tractor(val fuel: Gauge = Tank()) {
  var spot = Spot(0.0, 0.0)
  var job = Job.IDLE
  var order: Order? = null
  var target: Crop? = null
  lateinit var driver: String
  val heading = Vector3f()
  val crops = mutableListOf<Crop>()
  val stock = mutableMapOf<String, Int>()
  val route = ArrayDeque<Spot>()
  val scan = DoubleArray(8)
  val odometer = Odometer()
  val dice = Random(4)
  val isWorth: (Crop) -> Boolean = { it.ripeness > 0.5 }
  val fence = Rule { it.length < 100 }
  var onAsked: (String) -> Unit = {}
  var speed: Double by Delegates.observable(0.0) { _, _, _ -> }
  val costs = HashMap<Spot, Double>()
  var loads = 0
  val table by lazy { DoubleArray(9) { it * 2.0 } }
  val notes by lazy { mutableListOf<String>() }
  val manual by lazy {
    loads++
    "manual"
  }
  val started by lazy { System.nanoTime() }
  private var cachedName: String? = null

  fun name(): String = cachedName ?: "tractor $WIDTH".uppercase().also { cachedName = it }

  fun cost(to: Spot) = costs.getOrPut(to) { to.length * 2 }

  fun offset(out: Vector3f = heading): Vector3f = heading.mul(2f, out)

  open fun isReady() = job == Job.IDLE

  companion object {
    const val WIDTH = 3
    val DEPOT = Spot(1.0, 1.0)
    val PLATE = Regex("[A-Z]+\\d+")
    var checks = 0

    fun isHome(spot: Spot) = (spot - DEPOT).length < 1
  }
}

class NoisyTractor : Tractor() {
  override fun isReady(): Boolean {
    println("asked")
    return true
  }
}
