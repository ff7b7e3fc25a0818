package org.tickwood.examples.kotlin.conditions

import com.google.common.collect.HashMultiset
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.locks.ReentrantLock
import kotlin.concurrent.withLock
import kotlin.reflect.KProperty
import kotlin.time.TimeSource
import org.joml.Vector2f

// The application code that the second suite's conditions call.

@JvmInline
value class Health(val points: Int) {
  val isLow
    get() = points < 10
}

data class Tile(val x: Int, val y: Int) : Comparable<Tile> {
  val around
    get() = sequence {
      yield(Tile(x + 1, y))
      yield(Tile(x, y + 1))
    }

  override fun compareTo(other: Tile) = compareValuesBy(this, other, Tile::x, Tile::y)
}

sealed class Curse(var turns: Int) {
  abstract val harm: Int

  class Poison : Curse(3) {
    override val harm
      get() = turns * 2
  }

  object Sleep : Curse(1) {
    override val harm = 0
  }
}

enum class Side(val foes: () -> Set<Side>) {
  HERO({ setOf(MONSTER) }),
  MONSTER({ setOf(HERO) }),
}

interface Purse {
  val gold: Int

  fun pay(price: Int): Boolean
}

class Pouch : Purse {
  override var gold = 0
    private set

  override fun pay(price: Int) = (gold >= price).also { if (it) gold -= price }
}

class CountedReads<T>(private val value: T) {
  var reads = 0

  operator fun getValue(owner: Any?, property: KProperty<*>): T = value.also { reads++ }
}

abstract class Creature(val side: Side) {
  val at = Vector2f()
  var health = Health(50)
  abstract val reach: Float
}

class Rat : Creature(Side.MONSTER) {
  override val reach = 1f
}

class Hero(private val purse: Purse, val canSee: (Creature) -> Boolean) :
  Creature(Side.HERO), Purse by purse {
  private val lock = ReentrantLock()
  private val traits = mutableMapOf<String, Any?>("luck" to 3)
  private val _curses = mutableListOf<Curse>()
  private var _map: Set<Tile>? = null
  private var steps = 0
  override val reach
    get() = 2f

  val curses: List<Curse>
    get() = _curses

  val luck: Int by traits
  val secret by CountedReads(7)
  val others = arrayListOf<Creature>()
  val cooldowns = ConcurrentHashMap<String, Long>()
  val visited = hashSetOf<Tile>()
  val walls = Array(9) { BooleanArray(9) }
  val loot: HashMultiset<String> = HashMultiset.create()
  val born = TimeSource.Monotonic.markNow()
  val patrol = generateSequence(0) { it + 1 }.iterator()
  val watchers = mutableListOf<(String) -> Unit>()
  val nearestFirst = compareBy<Creature> { it.at.distance(at) }.thenBy { it.reach }
  val armour by lazy(LazyThreadSafetyMode.NONE) { listOf(1, 2, 3).sum() * reach }
  val map: Set<Tile>
    get() {
      if (_map == null) _map = (0..3).map { Tile(it, it) }.toSet()
      return _map!!
    }

  val nextStep
    get() = steps++

  fun stepsTaken() = lock.withLock { steps }

  fun wearOff() = _curses.onEach { it.turns-- }.isEmpty()
}

fun Creature.isNear(other: Creature, slack: Float = 0.5f) = at.distance(other.at) < reach + slack

inline fun <reified T : Curse> Hero.suffers() = curses.any { it is T }

tailrec fun gcd(a: Int, b: Int): Int = if (b == 0) a else gcd(b, a % b)

val PRICES = mapOf("sword" to 30, "bread" to 1)
val chronicle = StringBuilder()
var turn = 0
