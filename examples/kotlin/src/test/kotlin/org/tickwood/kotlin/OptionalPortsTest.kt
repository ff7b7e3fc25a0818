package org.tickwood.kotlin

import java.util.concurrent.CompletableFuture
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.jupiter.api.Test
import org.tickwood.Agent
import org.tickwood.AsAction
import org.tickwood.AsCondition
import org.tickwood.Engine
import org.tickwood.Nodes
import org.tickwood.Port
import org.tickwood.model.Status

/** Default arguments and nullable parameters. */
class OptionalPortsTest {
  data class Pose(val x: Int)

  enum class Gear {
    LOW,
    HIGH,
  }

  class Robot(var reach: Double)

  interface Horn {
    fun heard(what: String)

    @AsAction fun honk(times: Int = "twice".length - 3) = heard("honk $times")

    @AsAction fun blink(color: String = "RED".lowercase())
  }

  class Skills : Horn {
    val log = mutableListOf<String>()

    override fun heard(what: String) {
      log += what
    }

    @AsAction override fun blink(color: String) = heard("blink $color")

    @AsAction
    fun constants(
      d: Double = 2.5,
      i: Int = -1,
      l: Long = 5_000_000_000,
      f: Float = 0.1f,
      b: Boolean = true,
      s: String = "hi",
      e: String = "",
      n: Int? = 400,
      none: Pose? = null,
    ) = heard("$d $i $l $f $b $s [$e] $n $none")

    @AsAction
    private fun computed(
      @Agent robot: Robot,
      near: Double = robot.reach,
      far: Double = near * 2,
      gear: Gear = Gear.HIGH,
      text: String = "{x}",
      limit: Double = Double.POSITIVE_INFINITY,
      side: Int = if (near > 1) 1 else 2,
    ) = heard("$near $far $gear $text $limit $side")

    @AsAction fun maybe(i: Int?, d: Double?, b: Boolean?, p: Pose?) = heard("$i $d $b $p")

    @AsAction fun @receiver:Agent Robot.extend(by: Double = reach + 1) = heard("extend $by")

    @AsAction @JvmOverloads fun overloaded(a: Int = 1, b: Int = a + 1) = heard("$a $b")

    @AsAction("NearPose") fun near(to: Pose, within: Int = to.x) = heard("pose $within")

    @AsAction("NearText") fun near(what: String, by: Int = what.length) = heard("text $by")

    @AsAction fun named(@Port("n", byDefault = ["7"]) number: Int = 3) = heard("$number")

    @AsCondition fun isNear(@Agent robot: Robot, d: Double, reach: Double = robot.reach) = d < reach

    @AsAction(output = "sum")
    fun later(a: Int, b: Int = a * 10): CompletableFuture<Int> =
      CompletableFuture.completedFuture(a + b)

    @AsAction
    inner class Walk {
      fun running(steps: Int = log.size + 1, pace: Int?): Status {
        heard("walk $steps $pace")
        return Status.SUCCESS
      }
    }
  }

  private val skills = Skills()
  private val robot = Robot(3.0)
  private val nodes = Nodes().type(Pose::class.java) { Pose(it.toInt()) }.scan(skills)

  private fun run(engine: Engine, tree: String): List<String> {
    assertThat(nodes.start(engine, tree, robot).tick()).isEqualTo(Status.SUCCESS)
    return skills.log
  }

  @OnBothEngines
  fun `a port that is left out has its constant default`(engine: Engine) {
    assertThat(run(engine, "<Constants/><Constants d='1' b='false' n='2' none='3'/><Named/>"))
      .containsExactly(
        "2.5 -1 5000000000 0.1 true hi [] 400 null",
        "1.0 -1 5000000000 0.1 false hi [] 2 Pose(x=3)",
        "7",
      )
  }

  @Test
  fun `the model has the ports in order, with the defaults that are constants`() {
    assertThat(nodes.ports("Constants").map { it.defaultValue() })
      .containsExactly("2.5", "-1", "5000000000", "0.1", "true", "hi", "", "400", null)
    assertThat(nodes.ports("Computed").map { it.name() + (it.defaultValue() ?: "") })
      .containsExactly("near", "far", "gear", "text", "limit", "side")
  }

  @OnBothEngines
  fun `any other default is computed in each call`(engine: Engine) {
    val instance = nodes.start(engine, "<Computed/><Computed near='1' gear='LOW'/>", robot)
    instance.tick()
    robot.reach = 0.5
    instance.tick()
    assertThat(skills.log.take(3))
      .containsExactly(
        "3.0 6.0 HIGH {x} Infinity 1",
        "1.0 2.0 LOW {x} Infinity 2",
        "0.5 1.0 HIGH {x} Infinity 2",
      )
  }

  @OnBothEngines
  fun `defaults work in each sort of function`(engine: Engine) {
    val tree =
      """<Honk/><Blink/><Extend/><Overloaded a="4"/><NearPose to="6"/><NearText what="abc"/>
        <IsNear d="2"/><Inverter><IsNear d="2" reach="1"/></Inverter>
        <Later a="2" sum="{sum}"/><Walk pace="{sum}"/><Walk steps="1"/>"""
    assertThat(run(engine, tree))
      .containsExactly(
        "honk 2",
        "blink red",
        "extend 4.0",
        "4 5",
        "pose 6",
        "text 3",
        "walk 7 22",
        "walk 1 null",
      )
  }

  @OnBothEngines
  fun `a default does not stand in for a key without a value`(engine: Engine) {
    for (tree in listOf("<Constants d='{typo}'/>", "<Computed far='{typo}'/>")) {
      assertThatThrownBy { run(engine, tree) }.hasMessageContaining("'typo', which has no value")
    }
  }

  @OnBothEngines
  fun `a nullable parameter is null while its port has no value`(engine: Engine) {
    val instance =
      nodes.start(engine, "<Maybe/><Maybe i='1' d='2'/><Maybe i='{i}' d='{d}' b='{b}' p='{p}'/>")
    instance.tick()
    mapOf("i" to 1000, "d" to 0.5, "b" to false, "p" to Pose(1)).forEach(instance::set)
    instance.tick()
    assertThat(skills.log.take(3))
      .containsExactly("null null null null", "1 2.0 null null", "null null null null")
    assertThat(skills.log.last()).isEqualTo("1000 0.5 false Pose(x=1)")
  }

  @OnBothEngines
  fun `a value of the wrong type is not taken for null`(engine: Engine) {
    assertThatThrownBy { run(engine, "<Script code=\"n := 'many'\"/><Maybe i='{n}'/>") }
      .hasMessageContaining("many")
    assertThat(skills.log).isEmpty()
  }
}
