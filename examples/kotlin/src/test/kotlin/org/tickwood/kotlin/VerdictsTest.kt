package org.tickwood.kotlin

import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatIllegalArgumentException
import org.junit.jupiter.api.Test
import org.tickwood.AsCondition
import org.tickwood.Nodes
import org.tickwood.node.Condition
import org.tickwood.purity.Verdict.Level

/** The verifier must see all the code that a tick calls for a Kotlin condition. */
class VerdictsTest {
  @Test
  fun `the verifier finds the body of a lambda`() {
    var calls = 0
    assertThatIllegalArgumentException()
      .isThrownBy { Nodes().condition("Counts") { Condition { ++calls > 1 } } }
      .withMessageContaining("is refused")
  }

  class Tally {
    var asked = 0

    @AsCondition fun isOften(times: Int = asked++) = times > 3
  }

  class Gauge {
    var limit = 3

    @AsCondition fun isOver(level: Int, above: Int = limit) = level > above

    @AsCondition fun isDouble(level: Int, of: Int = level / 2) = level == of * 2
  }

  @Test
  fun `the verifier reads the defaults of a condition`() {
    assertThatIllegalArgumentException()
      .isThrownBy { Nodes().scan(Tally()) }
      .withMessageContaining("asked")
    assertThat(Nodes().scan(Gauge()).verdicts().mapValues { it.value.level() })
      .isEqualTo(mapOf("IsOver" to Level.READS_OUTSIDE_STATE, "IsDouble" to Level.PURE))
  }
}
