package org.tickwood.kotlin

import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import org.junit.jupiter.api.Test
import org.tickwood.Agent
import org.tickwood.AsAction
import org.tickwood.AsCondition
import org.tickwood.Engine
import org.tickwood.Loader
import org.tickwood.Nodes
import org.tickwood.Service
import org.tickwood.model.Status
import org.tickwood.node.Action
import org.tickwood.node.Output
import org.tickwood.node.Tick

class ValueClassesTest {
  @JvmInline
  value class Meters(val value: Double) {
    init {
      require(value > 0) { "a length is positive" }
    }
  }

  @JvmInline value class Room(val name: String)

  @JvmInline value class Entity(val id: Int)

  @JvmInline value class Route(val rooms: List<Room>)

  class Skills {
    val log = mutableListOf<String>()

    @AsAction internal fun go(far: Meters, to: Room) = log.add("${far.value} ${to.name}")

    @AsAction
    fun maybe(far: Meters?, to: Room?, by: Meters = Meters(2.0), more: Meters = twice(by)) =
      log.add("${far?.value} ${to?.name} ${by.value} ${more.value}")

    @AsAction(output = "twice") fun twice(of: Meters) = Meters(of.value * 2)

    @AsAction fun pick(tick: Tick, room: Output<Room>) = room.set(tick, Room("lab"))

    @AsAction fun rest(time: Duration = 2.seconds, laps: UInt?) = log.add("$time $laps")

    @AsAction(output = "time") fun estimate(far: Meters) = far.value.seconds

    @AsAction(output = "route") fun plan(to: Room?) = to?.let { Route(listOf(it)) }

    @AsAction fun follow(route: Route) = log.add(route.rooms.single().name)

    @AsCondition fun isMe(@Agent me: Entity, @Service boss: Entity) = me == boss
  }

  private val skills = Skills()
  private val nodes = Nodes().service(Entity::class.java, Entity(7))

  private fun start(engine: Engine, tree: String) =
    nodes.scan(skills).start(engine, tree, Entity(7))

  private fun run(engine: Engine, tree: String): List<String> {
    assertThat(start(engine, tree).tick()).isEqualTo(Status.SUCCESS)
    return skills.log
  }

  @Test
  fun `a port has the type of what the class wraps`() {
    nodes.scan(skills)
    assertThat(nodes.ports("Go").map { it.type() }).containsExactly("double", "std::string")
    assertThat(nodes.ports("Maybe").map { it.type() + " " + it.defaultValue() })
      .containsExactly("double null", "std::string null", "double 2.0", "double null")
    assertThat(nodes.ports("Rest").map { it.type() })
      .containsExactly("kotlin.time.Duration", "kotlin.UInt")
  }

  @OnBothEngines
  fun `literals, scripts and outputs all give the content`(engine: Engine) {
    val tree =
      """<Twice of="1.5" twice="{d}"/><Script code="d += 1"/><Pick room="{r}"/>
        <Go far="{d}" to="{r}"/><Maybe/><Maybe far="{d}" to="hall" by="3"/><IsMe/>"""
    assertThat(run(engine, tree))
      .containsExactly("4.0 lab", "null null 2.0 4.0", "4.0 hall 3.0 6.0")
  }

  @OnBothEngines
  fun `the host may write the class or its content`(engine: Engine) {
    val instance =
      Loader(nodes.scan(skills))
        .engine(engine)
        .entry("d", Meters(1.0))
        .entry("r", Room("dock"))
        .load(inSequence("<Go far='{d}' to='{r}'/>"))
        .newInstance()
    instance.tick()
    instance.set("d", Meters(2.0))
    instance.mailbox().set("r", Room("lab"))
    instance.tick()
    instance.set("d", 3.0)
    instance.tick()
    assertThat(skills.log).containsExactly("1.0 dock", "2.0 lab", "3.0 lab")
    assertThat(instance.entries()).isEqualTo(mapOf("d" to 3.0, "r" to "lab"))
  }

  @OnBothEngines
  fun `the init block checks what a port reads`(engine: Engine) {
    assertThatThrownBy { run(engine, "<Go far='-1' to='lab'/>") }
      .hasMessageContaining("a length is positive")
  }

  @OnBothEngines
  fun `a class whose content is an encoding is a port type of its own`(engine: Engine) {
    nodes.type(Duration::class.java, Duration::parse).type(UInt::class.java, String::toUInt)
    val tree =
      """<Rest/><Rest time="1m 30s" laps="4000000000"/>
        <Estimate far="5" time="{t}"/><Rest time="{t}"/>
        <Inverter><Plan route="{r}"/></Inverter><Plan to="lab" route="{r}"/><Follow route="{r}"/>"""
    assertThat(run(engine, tree)).containsExactly("2s null", "1m 30s 4000000000", "5s null", "lab")
  }

  @OnBothEngines
  fun `a number is never taken for the encoding`(engine: Engine) {
    assertThatThrownBy { start(engine, "<Rest time='500'/>") }
      .hasMessageContaining("kotlin.time.Duration has no converter")
  }

  @OnBothEngines
  fun `a converter reads the literals of a class that has one`(engine: Engine) {
    nodes.type(Meters::class.java) { Meters(it.removeSuffix("km").toDouble() * 1000) }
    nodes.type(Room::class.java) { Room("room $it") }
    assertThat(run(engine, "<Twice of='2km' twice='{d}'/><Go far='{d}' to='9'/><Maybe/>"))
      .containsExactly("4000.0 room 9", "null null 2.0 4.0")
  }

  @OnBothEngines
  fun `a factory's ports take value classes too`(engine: Engine) {
    nodes.action("Measure") { ports ->
      val far = ports.input("far", Meters::class.java)
      Action { Status.of(skills.log.add("${far.get(it).value}")) }
    }
    assertThat(run(engine, "<Measure far='2'/><Twice of='2' twice='{d}'/><Measure far='{d}'/>"))
      .containsExactly("2.0", "4.0")
  }
}
