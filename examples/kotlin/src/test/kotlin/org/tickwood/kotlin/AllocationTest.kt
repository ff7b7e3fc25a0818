package org.tickwood.kotlin

import com.sun.management.ThreadMXBean
import java.lang.management.ManagementFactory
import org.assertj.core.api.Assertions.assertThat
import org.tickwood.AsAction
import org.tickwood.AsCondition
import org.tickwood.Engine
import org.tickwood.Nodes
import org.tickwood.model.Status

class AllocationTest {
  @JvmInline value class Meters(val value: Double)

  @JvmInline value class Health(val value: Float)

  object Leaves {
    @AsAction(output = "left")
    fun hurt(health: Health, by: Float = 0.1f, armor: Float = by / 2) =
      Health(health.value - by + armor)

    @AsCondition fun above(value: Double, limit: Double = -1.5) = value > limit

    @AsCondition fun within(value: Meters, limit: Double = value.value + 1) = value.value < limit

    @AsCondition fun given(a: Double?, b: Int?, c: String?) = a != null && b == null && c == null

    @AsAction(output = "sum") fun add(value: Meters) = Meters(value.value + 1000.5)
  }

  /** Most of these ticks come before the JIT, so escape analysis cannot be what passes the test. */
  @OnBothEngines
  fun `a steady tick allocates nothing`(engine: Engine) {
    val tree =
      """<Above value="{x}"/><Within value="{x}"/><Given a="1000.5" b="{none}" c="{nothing}"/>
        <Add value="{x}" sum="{sum}"/><Hurt health="{health}" left="{health}"/>"""
    val instance = Nodes().scan(Leaves).start(engine, tree)
    val x = instance.program().entry("x")
    instance.set("health", Health(100f))
    val threads = ManagementFactory.getThreadMXBean() as ThreadMXBean
    val least =
      (1..5).minOf {
        val before = threads.currentThreadAllocatedBytes
        repeat(1000) { i ->
          instance.set(x, i * 1.5)
          check(instance.tick() == Status.SUCCESS)
        }
        threads.currentThreadAllocatedBytes - before
      }
    assertThat(least).`as`("bytes in 1,000 ticks").isLessThan(1000)
  }
}
