package org.tickwood.examples.kotlin.conditions

import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.DynamicTest
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.TestFactory
import org.tickwood.Loader
import org.tickwood.Nodes
import org.tickwood.model.NodeModel
import org.tickwood.purity.Verdict
import org.tickwood.purity.Verdict.Level
import org.tickwood.xml.XmlReader

/**
 * The verifier on what Kotlin compiles to. A condition with an effect must be refused and a
 * harmless one must pass, unless it is named here as unproven. The labels are model-labelled.
 */
class ConditionsTest {
  @TestFactory fun farm() = cases(FarmConditions.nodes(), FarmConditions.agent(), "OkCached")

  @TestFactory
  fun dungeon() =
    cases(DungeonConditions.nodes(), DungeonConditions.agent(), "OkFoeNear", "OkLucky", "OkSees")

  @TestFactory fun forecasts() = cases(Nodes().refuseAtLoad().scan(Forecasts()), Any())

  @Test
  fun everyKotlinTypeInTheVerifiersTableExists() {
    val table = checkNotNull(Verdict::class.java.getResource("bytecode/library.txt")).readText()
    val types = table.lines().filter { it.startsWith("kotlin.") }.flatMap { it.split(" ") }

    assertThat(types.map { Class.forName(it).name }).isNotEmpty().isEqualTo(types)
  }

  private fun cases(nodes: Nodes, agent: Any, vararg unproven: String) =
    nodes.models().map { model ->
      val id = model.id()
      val expected =
        when {
          id in unproven -> setOf(Level.UNPROVEN)
          id.startsWith("Bad") -> setOf(Level.EFFECT)
          else -> setOf(Level.PURE, Level.READS_OUTSIDE_STATE)
        }
      DynamicTest.dynamicTest(id) {
        val verdict = nodes.verdicts().getValue(id)
        val isRefused = verdict.level() == Level.EFFECT || refuses(nodes, model, agent)
        assertThat(if (isRefused) Level.EFFECT else verdict.level())
          .describedAs("%s %s", id, verdict.summary())
          .isIn(expected)
      }
    }

  private fun refuses(nodes: Nodes, model: NodeModel, agent: Any): Boolean {
    val ports = model.ports().joinToString("") { " ${it.name()}='{${it.name()}}'" }
    val program = Loader(nodes).quiet().load(XmlReader.read("t.xml", "<${model.id()}$ports/>"))
    return try {
      program.newInstance(agent)
      false
    } catch (_: IllegalArgumentException) {
      true
    }
  }
}
