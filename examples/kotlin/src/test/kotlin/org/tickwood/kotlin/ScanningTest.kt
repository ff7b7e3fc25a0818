package org.tickwood.kotlin

import java.lang.invoke.MethodHandles
import java.util.concurrent.CompletableFuture
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatIllegalArgumentException
import org.junit.jupiter.api.Test
import org.tickwood.AsAction
import org.tickwood.AsCondition
import org.tickwood.Engine
import org.tickwood.Nodes
import org.tickwood.Service
import org.tickwood.model.Status
import org.tickwood.node.Action
import org.tickwood.node.Condition
import org.tickwood.purity.Verdict.Level

@AsCondition fun isEven(number: Int, modulus: Int = minOf(number, 2)) = number % modulus == 0

@AsCondition internal fun isSmall(number: Int) = number < 10

private fun thisFile() = MethodHandles.lookup().lookupClass()

/** Where nodes may stand in Kotlin, and what they are called. */
class ScanningTest {
  object Rules {
    @AsCondition fun isLow(level: Int) = level < 3

    @JvmStatic @AsCondition fun isHigh(level: Int, above: Int = level - 1) = level > above
  }

  class Robot {
    var tool: StringBuilder? = null

    @AsCondition internal fun isIdle() = tool == null

    @get:AsCondition
    internal val isReady
      get() = tool == null

    @AsAction fun clean() = tool?.setLength(0)

    @AsAction fun dock() = CompletableFuture.completedFuture(Unit)

    companion object {
      @AsCondition fun isLegal(speed: Int) = speed < 30

      @JvmStatic @AsCondition fun isSlow(speed: Int?) = speed == null
    }
  }

  @AsAction
  class Charge(@Service private val socket: StringBuilder) {
    var isStopping = false

    internal fun running() = Status.of(socket.isEmpty())

    fun halted() = socket.append("off")
  }

  private fun Nodes.succeeds(engine: Engine, tree: String) {
    assertThat(start(engine, tree).tick()).isEqualTo(Status.SUCCESS)
  }

  @OnBothEngines
  fun `an object is scanned as itself or by its class`(engine: Engine) {
    for (owner in listOf(Rules, Rules::class, Rules::class.java)) {
      Nodes().scan(owner).succeeds(engine, "<IsLow level='1'/><IsHigh level='1'/>")
    }
  }

  @OnBothEngines
  fun `a class brings its companion, and names are those of the source`(engine: Engine) {
    val nodes = Nodes().scan(Robot()).scan(Robot)
    assertThat(nodes.ids)
      .containsExactlyInAnyOrder("IsIdle", "IsReady", "Clean", "Dock", "IsLegal", "IsSlow")
    nodes.succeeds(engine, "<IsIdle/><IsReady/><Clean/><Dock/><IsLegal speed='5'/><IsSlow/>")
    assertThat(Nodes().scan(Robot).ids).containsExactly("IsLegal", "IsSlow")
  }

  @OnBothEngines
  fun `top-level functions are scanned one by one or as a file`(engine: Engine) {
    assertThat(Nodes().scan(::isSmall).ids).containsExactly("IsSmall")
    for (nodes in listOf(Nodes().scan(::isEven).scan(::isSmall), Nodes().scan(thisFile()))) {
      nodes.succeeds(engine, "<IsEven number='4'/><IsSmall number='4'/>")
    }
    Nodes().scan(Robot()::isIdle).succeeds(engine, "<IsIdle/>")
  }

  @OnBothEngines
  fun `a class is a long action`(engine: Engine) {
    val nodes = Nodes().service(StringBuilder::class.java, StringBuilder())
    nodes.scan(Charge::class).succeeds(engine, "<Charge/>")
  }

  @OnBothEngines
  fun `lambdas are conditions and actions`(engine: Engine) {
    val log = mutableListOf<Double>()
    val nodes = Nodes()
    nodes.condition("Above") { ports ->
      val value = ports.inputDouble("value")
      Condition { view -> value.get(view) > 1 }
    }
    nodes.action("Note") { ports ->
      val value = ports.inputDouble("value")
      Action { tick -> Status.of(log.add(value.get(tick))) }
    }
    nodes.succeeds(engine, "<Above value='2'/><Note value='3'/>")
    assertThat(log).containsExactly(3.0)
    assertThat(nodes.verdicts().getValue("Above").level()).isEqualTo(Level.PURE)
  }

  class Suspending {
    @AsAction suspend fun fetch() = Unit
  }

  class Extending {
    @AsCondition fun Robot.isBusy() = tool != null
  }

  @AsAction
  object Lonely {
    fun running() = Status.RUNNING
  }

  @Test
  fun `mistakes are refused with the remedy`() {
    val mistakes =
      mapOf(
        Suspending() to "Suspending.fetch is a suspend function",
        Extending() to "@receiver:Agent",
        Lonely to "each agent can be given a new object",
        Robot::class to "is not static, so scan an object",
        ::thisFile to "thisFile is not marked",
      )
    for ((owner, message) in mistakes) {
      assertThatIllegalArgumentException()
        .isThrownBy { Nodes().scan(owner) }
        .withMessageContaining(message)
    }
  }
}
