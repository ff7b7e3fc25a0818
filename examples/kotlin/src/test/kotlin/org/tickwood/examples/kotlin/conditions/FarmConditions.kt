package org.tickwood.examples.kotlin.conditions

import com.google.common.collect.Range
import java.io.File
import kotlin.math.abs
import kotlin.random.Random
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics
import org.joml.Vector3f
import org.slf4j.LoggerFactory
import org.tickwood.Agent
import org.tickwood.AsCondition
import org.tickwood.Nodes
import org.tickwood.node.Condition
import org.tickwood.node.View

private val log = LoggerFactory.getLogger("farm")

/** A tractor's conditions. Those named ok only read, and those named bad have an effect. */
class FarmConditions {
  private var wasLow = false
  private var origin: Spot? = null

  @AsCondition fun okFuel(@Agent t: Tractor) = !t.fuel.isLow()

  @AsCondition fun okNear(@Agent t: Tractor, goal: Spot) = (goal - t.spot).length < 1

  @AsCondition fun okSame(@Agent t: Tractor, goal: Spot) = t.spot == goal.copy(y = 0.0)

  @AsCondition
  fun okBusy(@Agent t: Tractor) =
    when (t.job) {
      Job.IDLE -> false
      Job.SOWING,
      Job.REAPING -> true
    }

  @AsCondition
  fun okOrdered(@Agent t: Tractor) =
    when (val o = t.order) {
      is Order.Go -> o.to.length > 1
      Order.Stop,
      null -> false
    }

  @AsCondition fun okTargetRipe(@Agent t: Tractor) = t.target?.isRipe() ?: false

  @AsCondition fun okDriven(@Agent t: Tractor) = t.driver.isNotBlank() && t.target!!.kind != ""

  @AsCondition fun okAnyRipe(@Agent t: Tractor) = t.crops.any { it.isRipe() }

  @AsCondition
  fun okRipest(@Agent t: Tractor) =
    t.crops.sortedByDescending { it.ripeness }.take(3).map { it.ripeness }.average() > 0.5

  @AsCondition
  fun okGrouped(@Agent t: Tractor) =
    t.crops.groupBy { it.kind }.mapValues { it.value.size }.values.maxOrNull() == 3

  @AsCondition
  fun okCounted(@Agent t: Tractor) = t.crops.groupingBy { it.kind }.eachCount().size > 1

  @AsCondition
  fun okSequence(@Agent t: Tractor) =
    t.crops.asSequence().filter(t.isWorth).map { it.kind }.distinct().count() > 1

  @AsCondition
  fun okRouteShort(@Agent t: Tractor) =
    t.route.zipWithNext { a, b -> (a - b).length }.sum() < 9 && t.route.firstOrNull() != null

  @AsCondition
  fun okStocked(@Agent t: Tractor, item: String) =
    (t.stock[item] ?: 0) > 0 || t.stock.getValue("seed") > 2

  @AsCondition
  fun okScan(@Agent t: Tractor) =
    t.scan.sorted()[4] > 1 && t.scan.slice(1..3).all { it in 0.5..9.0 }

  @AsCondition fun okWindows(@Agent t: Tractor) = t.scan.toList().windowed(3).none { it.sum() < 1 }

  @AsCondition
  fun okRanges(n: Int) =
    (0 until n step 2).sumOf { it } > n.coerceIn(1..5) && (n downTo 0).toSet().size > 1

  @AsCondition
  fun okText(text: String) =
    text.trim().lowercase().split(",", ";").any { it.startsWith("a") } || text.toIntOrNull() == 1

  @AsCondition
  fun okPlate(text: String) = Tractor.PLATE.matches(text) || Tractor.PLATE.find(text)?.value == "A1"

  @AsCondition
  fun okJoined(@Agent t: Tractor) =
    buildString { append(t.crops.joinToString { it.kind }) }.length > 3

  @AsCondition
  fun okBuilt(@Agent t: Tractor) =
    buildList {
      add(t.spot)
      addAll(t.route)
    }
      .size > 2

  @AsCondition fun okObject(field: String) = !Weather.isStormy() && field !in Weather.closedFields

  @AsCondition fun okCompanion(@Agent t: Tractor) = Tractor.isHome(t.spot)

  @AsCondition fun okDefault(@Agent t: Tractor) = t.odometer.read() > 1

  @AsCondition
  fun okDefaultReplaced(@Agent t: Tractor) =
    t.odometer.take(reset = false) > 1 && t.offset(Vector3f()).x > 0

  @AsCondition fun okLazy(@Agent t: Tractor) = t.table[2] > 1

  @AsCondition fun okLazyByHand(@Agent t: Tractor) = t.name().length > 1

  @AsCondition fun okCached(@Agent t: Tractor) = t.cost(t.spot) > 1

  @AsCondition fun okFenced(@Agent t: Tractor) = t.fence.allows(t.spot)

  @AsCondition fun okObservable(@Agent t: Tractor) = abs(t.speed) < 0.1

  @AsCondition fun okEntries(text: String) = Job.entries.any { it.name == text }

  @AsCondition fun okDuration(view: View) = view.nanoTime().nanoseconds > 3.seconds

  @AsCondition fun okChance() = Random.nextDouble() < 0.5

  @AsCondition
  fun okRequires(x: Double): Boolean {
    require(x >= 0) { "x is $x" }
    return runCatching { 1 / x }.getOrDefault(0.0) > 1
  }

  @AsCondition fun okJoml(@Agent t: Tractor) = Vector3f(t.heading).apply { normalize() }.y > 0.5f

  @AsCondition
  fun okStatistics(@Agent t: Tractor) = DescriptiveStatistics(t.scan).mean in Range.open(0.0, 1.0)

  @AsCondition
  fun okDebug(@Agent t: Tractor): Boolean {
    log.debug("at ${t.spot} with {}", t.stock)
    return true
  }

  @AsCondition fun badOverride(@Agent t: Tractor) = t.isReady()

  @AsCondition
  fun badSorts(@Agent t: Tractor): Boolean {
    t.crops.sortBy { it.ripeness }
    return true
  }

  @AsCondition fun badCulls(@Agent t: Tractor) = t.crops.removeAll { it is Weed }

  @AsCondition fun badPops(@Agent t: Tractor) = t.route.removeFirstOrNull() != null

  @AsCondition
  fun badAppends(@Agent t: Tractor): Boolean {
    t.route += t.spot
    return true
  }

  @AsCondition
  fun badRipens(@Agent t: Tractor) = t.crops.asSequence().onEach { it.ripeness += 0.1 }.count() > 0

  @AsCondition fun badStocks(@Agent t: Tractor) = t.stock.getOrPut("seed") { 0 } > 1

  @AsCondition fun badSortsScan(@Agent t: Tractor) = t.scan.apply { sort() }[0] > 1

  @AsCondition
  fun badFiltersInto(@Agent t: Tractor) =
    t.crops.toList().filterTo(t.crops) { it.isRipe() }.isEmpty()

  @AsCondition
  fun badAcquires(@Agent t: Tractor) = t.crops.firstOrNull()?.also { t.target = it } != null

  @AsCondition fun badObject() = Weather.isStormyCounted()

  @AsCondition fun badCompanion() = Tractor.checks++ > 0

  @AsCondition fun badDefault(@Agent t: Tractor) = t.odometer.take() > 1

  @AsCondition fun badDefaultScratch(@Agent t: Tractor) = t.offset().x > 1

  @AsCondition fun badLazyCounts(@Agent t: Tractor) = t.manual.isEmpty()

  @AsCondition fun badLazyTime(@Agent t: Tractor) = System.nanoTime() - t.started > 5

  @AsCondition fun badAddsToLazy(@Agent t: Tractor) = t.notes.add("asked")

  @AsCondition
  fun badObservable(@Agent t: Tractor): Boolean {
    t.speed = 0.0
    return true
  }

  @AsCondition
  fun badCallsBack(@Agent t: Tractor): Boolean {
    t.onAsked("x")
    return true
  }

  @AsCondition fun badRolls(@Agent t: Tractor) = t.dice.nextInt(6) == 0

  @AsCondition fun badPicks(@Agent t: Tractor) = t.crops.random(t.dice).isRipe()

  @AsCondition fun badEdge(low: Boolean) = (low && !wasLow).also { wasLow = low }

  @AsCondition fun badOrigin(at: Spot) = (at - (origin ?: at.also { origin = it })).length > 5

  @AsCondition fun badReadsFile() = File("/sys/fuel").readText().isEmpty()

  @AsCondition
  fun badWarns(): Boolean {
    log.warn("low")
    return true
  }

  @AsCondition fun badJoml(@Agent t: Tractor) = t.heading.normalize().y > 0.5f

  companion object {
    @JvmStatic fun agent(): Any = NoisyTractor()

    @JvmStatic
    fun nodes(): Nodes {
      val nodes = Nodes().refuseAtLoad().scan(FarmConditions())
      val limits = mapOf("a" to 1.0, "b" to 2.0)
      val squares by lazy { List(9) { it * it } }
      val isFar = { spot: Spot -> spot.length > 9 }
      var calls = 0
      val counts = { spot: Spot -> spot.length > calls++ }
      nodes.condition("OkLambda") { ports ->
        val level = ports.inputDouble("level")
        Condition { view -> level.get(view) > (limits["a"] ?: 0.0) }
      }
      nodes.condition("OkLocalLazy") { Condition { squares[2] > 1 } }
      nodes.condition("OkCapturedFunction") {
        Condition { isFar(it.agent(Tractor::class.java).spot) }
      }
      nodes.condition("BadCapturedFunction") {
        Condition { counts(it.agent(Tractor::class.java).spot) }
      }
      nodes.condition("BadCapturedVariable") { Condition { ++calls > 3 } }
      return nodes
    }
  }
}
