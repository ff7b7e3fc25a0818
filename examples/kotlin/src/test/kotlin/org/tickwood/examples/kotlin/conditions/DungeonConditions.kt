package org.tickwood.examples.kotlin.conditions

import kotlin.concurrent.thread
import kotlin.math.roundToInt
import kotlin.time.Duration.Companion.minutes
import org.apache.commons.math3.stat.StatUtils
import org.joml.Vector2f
import org.slf4j.LoggerFactory
import org.tickwood.Agent
import org.tickwood.AsCondition
import org.tickwood.Nodes
import org.tickwood.node.View

/** A hero's conditions. Those named ok only read, and those named bad have an effect. */
object DungeonConditions {
  private val log by lazy { LoggerFactory.getLogger(javaClass) }
  private val scratch = Vector2f()

  @JvmStatic fun agent(): Any = Hero(Pouch()) { it.at.y > 0 }

  @JvmStatic fun nodes(): Nodes = Nodes().refuseAtLoad().scan(this)

  @AsCondition fun okHurt(@Agent h: Hero) = h.health.isLow

  @AsCondition
  fun okAffords(@Agent h: Hero, item: String) = PRICES[item]?.let { it <= h.gold } == true

  @AsCondition
  fun okFoeNear(@Agent h: Hero) = h.others.filter { it.side in h.side.foes() }.any(h::isNear)

  @AsCondition fun okSees(@Agent h: Hero) = h.others.count(h.canSee) > 0

  @AsCondition
  fun okPoisoned(@Agent h: Hero) = h.suffers<Curse.Poison>() && h.curses.sumOf(Curse::harm) > 3

  @AsCondition fun okRats(@Agent h: Hero) = h.others.filterIsInstance<Rat>().chunked(2).size > 1

  @AsCondition fun okNearest(@Agent h: Hero) = h.others.minWithOrNull(h.nearestFirst) is Rat

  @AsCondition
  fun okSorted(@Agent h: Hero) = h.visited.sorted().reversed().drop(1).firstOrNull()?.x == 0

  @AsCondition
  fun okPartition(@Agent h: Hero): Boolean {
    val (a, b) = h.others.partition { it.side == h.side }
    return a.size > b.size
  }

  @AsCondition fun okUnexplored(@Agent h: Hero, tile: Tile) = tile.around.any { it !in h.visited }

  @AsCondition
  fun okSets(@Agent h: Hero) = (h.map - h.visited + Tile(0, 0)).intersect(h.visited).isEmpty()

  @AsCondition
  fun okAssociate(@Agent h: Hero) =
    h.others.associateBy { it.side }.filterKeys { it != h.side }.toList().isNotEmpty()

  @AsCondition
  fun okCooled(@Agent h: Hero, view: View) =
    h.cooldowns.all { (_, until) -> until < view.nanoTime() }

  @AsCondition
  fun okWalls(@Agent h: Hero) =
    h.walls
      .withIndex()
      .flatMap { (y, row) -> row.indices.filter { row[it] }.map { it to y } }
      .size < 9

  @AsCondition
  fun okFold(@Agent h: Hero) =
    h.others.fold(Vector2f()) { sum, c -> sum.add(c.at) }.length().roundToInt() > 3

  @AsCondition fun okLucky(@Agent h: Hero) = h.luck > 2

  @AsCondition fun okLocked(@Agent h: Hero) = gcd(h.stepsTaken(), 4) == 4

  @AsCondition fun okOld(@Agent h: Hero) = h.born.elapsedNow() > 2.minutes

  @AsCondition fun okArmour(@Agent h: Hero) = h.armour > 5

  @AsCondition
  fun okLoot(@Agent h: Hero) = "key" in h.loot && h.loot.elementSet().none(String::isBlank)

  @AsCondition
  fun okFormat(x: Double) =
    "%.1f".format(x).padStart(5).removePrefix(" ").substringBefore('.').length > 2

  @AsCondition
  fun okWords(text: String) =
    text.lines().flatMap { it.split(Regex("\\s+")) }.contains("open") ||
      text.contains("x", ignoreCase = true)

  @AsCondition
  fun okShuffled(@Agent h: Hero) =
    h.others.shuffled().take(1).any { it is Rat } || (1..6).random() == 6

  @AsCondition
  fun okCopy(@Agent h: Hero) =
    h.others
      .toMutableList()
      .apply {
        removeAll { it is Rat }
        sortBy { it.reach }
      }
      .isEmpty()

  @AsCondition
  fun okSearch(@Agent h: Hero): Boolean {
    val open = ArrayDeque(h.visited)
    val seen = mutableSetOf<Tile>()
    while (open.isNotEmpty()) {
      val t = open.removeFirst()
      if (t.x < 9 && seen.add(t)) open.addAll(t.around)
    }
    return seen.size > 9
  }

  @AsCondition
  fun okPercentile(xs: DoubleArray) =
    StatUtils.percentile(xs.copyOf().also { it.reverse() }, 90.0) > xs.max()

  @AsCondition
  fun okLazyLogger(@Agent h: Hero): Boolean {
    log.trace("turn $turn, ${h.health}, ${h.visited}")
    return turn % 2 == 0
  }

  @AsCondition fun badPays(@Agent h: Hero) = h.pay(3)

  @AsCondition fun badDelegate(@Agent h: Hero) = h.secret > 1

  @AsCondition fun badGetter(@Agent h: Hero) = h.nextStep > 1

  @AsCondition fun badWearsOff(@Agent h: Hero) = h.wearOff()

  @AsCondition fun badCasts(@Agent h: Hero) = (h.curses as MutableList<Curse>).remove(Curse.Sleep)

  @AsCondition fun badVisits(@Agent h: Hero, tile: Tile) = tile.around.any(h.visited::add)

  @AsCondition
  fun badCoolsDown(@Agent h: Hero, view: View) = h.cooldowns.getOrPut("hit") { view.nanoTime() } > 0

  @AsCondition fun badExpires(@Agent h: Hero) = h.cooldowns.entries.removeAll { it.value < 0 }

  @AsCondition fun badBreaksWall(@Agent h: Hero) = h.walls.first().also { it.fill(false) }.any()

  @AsCondition
  fun badReduces(@Agent h: Hero) = h.others.map { it.at }.reduce { a, b -> a.add(b) }.length() > 3

  @AsCondition fun badScratch(@Agent h: Hero) = with(scratch) { set(h.at).length() > 1 }

  @AsCondition fun badPatrols(@Agent h: Hero) = h.patrol.next() > 3

  @AsCondition
  fun badNotifies(@Agent h: Hero): Boolean {
    h.watchers.forEach { it("asked") }
    return true
  }

  @AsCondition
  fun badShuffles(@Agent h: Hero): Boolean {
    h.others.shuffle()
    return true
  }

  @AsCondition fun badReversedView(@Agent h: Hero) = h.others.asReversed().removeAt(0) is Rat

  @AsCondition
  fun badLoots(@Agent h: Hero): Boolean {
    h.loot -= "key"
    return true
  }

  @AsCondition fun badChronicle(text: String) = chronicle.appendLine(text).isEmpty()

  @AsCondition fun badTurn() = ++turn > 3

  @AsCondition fun badThread() = thread {}.isAlive

  @AsCondition
  fun badHeals(@Agent h: Hero) =
    h.others.firstOrNull()?.run {
      health = Health(50)
      true
    } ?: false

  @AsCondition
  fun badLazyLogger(): Boolean {
    log.info("asked")
    return true
  }
}
